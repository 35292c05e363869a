import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { LIMITS } from '../../limits';
import { invalidField } from '../../refusal';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { inProject } from '../project/project-policy';
import { State } from '../state/state';
import { moverOf, transitionSchema, Workflow, type Transition } from './workflow';

export const workflowPatch = z
  .strictObject({
    is_enabled: z.boolean(),
    transitions: z.array(transitionSchema).max(LIMITS.bulk).describe('The others stay as they are'),
  })
  .partial();

const keyOf = (one: Transition): string => `${one.from_state_id} ${one.to_state_id}`;

export const updateWorkflow = defineMutation({
  name: 'workflow.update',
  args: workflowPatch.extend({ project_id: id }),
  policy: inProject(can.manageProject),
  needs: ({ is_enabled, transitions }) => (is_enabled || Boolean(transitions)) && 'WORKFLOWS',
  run(tx, { project_id, is_enabled, transitions: given = [] }) {
    const isKnown = (one: Transition): boolean =>
      one.from_state_id !== one.to_state_id &&
      [one.from_state_id, one.to_state_id].every(
        (stateId) => tx.get(State, stateId)?.project_id === project_id,
      );
    if (!given.every(isKnown)) {
      throw invalidField('transitions', 'A move goes from one state of this project to another.');
    }
    const workflow =
      tx.get(Workflow, project_id) ??
      tx.create(Workflow, { id: project_id, project_id, is_enabled: true, transitions: [] });
    const all = new Map([...workflow.transitions, ...given].map((one) => [keyOf(one), one]));
    const transitions = [...all.values()].filter(
      (one) => one.allowed !== 'members' && isKnown(one),
    );
    tx.update(Workflow, workflow, { is_enabled, transitions });
  },
  undo(done, { project_id, is_enabled, transitions }): MutationCall[] {
    const change = done.changeOf(Workflow, project_id);
    if (!change) return [];
    const back = transitions?.map((one) => ({
      ...one,
      allowed: moverOf(change.before, one.from_state_id, one.to_state_id),
    }));
    const wasEnabled = is_enabled === undefined ? undefined : Boolean(change.before?.is_enabled);
    return [callOf(updateWorkflow, { project_id, is_enabled: wasEnabled, transitions: back })];
  },
});
