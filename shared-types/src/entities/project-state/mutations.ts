import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { clashingField, invalidField, Refusal } from '../../refusal';
import { demandExpected, pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Project } from '../project/project';
import { demandProjectStates } from './lifecycle';
import {
  PROJECT_STATE_GROUPS,
  PROJECT_STATE_STEP,
  ProjectState,
  projectStateFields,
} from './project-state';

export const projectStatePatch = z.strictObject(projectStateFields).partial();
export const newProjectState = projectStatePatch.required({ name: true });

function managesStates(tx: Transaction): void {
  can.manageWorkspace.demand(tx.rights);
  demandProjectStates(tx);
}

function projectsIn(tx: Transaction, stateId: string): Project[] {
  return tx.list(Project, { where: {} }).filter((project) => project.state_id === stateId);
}

/** Keeps names distinct, and exactly one state the default. */
function settle(tx: Transaction, state: ProjectState): void {
  const others = tx.list(ProjectState, { where: {} }).filter((other) => other.id !== state.id);
  if (others.some((other) => isSameName(other.name, state.name))) {
    throw clashingField('name', `There already is a project state named “${state.name}”.`);
  }
  if (state.default) {
    for (const other of others) tx.update(ProjectState, other, { default: false });
  } else if (!others.some((other) => other.default)) {
    throw invalidField('default', 'Make another state the default instead.');
  }
}

/** `take_back` undoes a deletion: those of the projects that are still where it sent them return. */
export const createProjectState = defineMutation({
  name: 'project_state.create',
  args: newProjectState.extend({
    id,
    take_back: z.strictObject({ project_state_id: id, project_ids: z.array(id) }).optional(),
  }),
  policy: managesStates,
  needs: () => 'PROJECT_GROUPING',
  run(tx, { take_back, group = 'draft', ...given }) {
    const last = Math.max(0, ...tx.list(ProjectState, { where: {} }).map((row) => row.sequence));
    const state = tx.create(ProjectState, {
      color: PROJECT_STATE_GROUPS[group].color,
      description: '',
      sequence: last + PROJECT_STATE_STEP,
      default: false,
      external_source: null,
      external_id: null,
      ...given,
      group,
    });
    settle(tx, state);
    if (!take_back) return;
    for (const project of projectsIn(tx, take_back.project_state_id)) {
      if (take_back.project_ids.includes(project.id))
        tx.update(Project, project, { state_id: state.id });
    }
  },
  undo: (_done, { id: stateId, name, take_back }): MutationCall[] => [
    callOf(deleteProjectState, {
      id: stateId,
      expected: { name },
      move_to: take_back?.project_state_id,
    }),
  ],
});

export const updateProjectState = defineMutation({
  name: 'project_state.update',
  args: z.strictObject({ id, patch: projectStatePatch, expected: projectStatePatch.optional() }),
  policy: managesStates,
  needs: () => 'PROJECT_GROUPING',
  run(tx, args) {
    const state = tx.read(ProjectState, args.id);
    settle(tx, tx.update(ProjectState, state, unlessChanged(state, args.patch, args.expected)));
  },
  undo(done, args): MutationCall[] {
    const { default: _isDefault, ...patch } = args.patch;
    const calls =
      Object.keys(patch).length > 0 ? undoUpdate(ProjectState)(done, { ...args, patch }) : [];
    const former = done.changes().find((change) => change.id !== args.id);
    if (!former) return calls;
    return [...calls, callOf(updateProjectState, { id: former.id, patch: { default: true } })];
  },
});

export const deleteProjectState = defineMutation({
  name: 'project_state.delete',
  args: z.strictObject({ id, move_to: id.optional(), expected: projectStatePatch.optional() }),
  policy: managesStates,
  run(tx, { id: stateId, move_to, expected }) {
    const state = tx.read(ProjectState, stateId);
    demandExpected(state, expected);
    if (state.default) {
      throw new Refusal('invalid', 'Make another state the default before deleting this one.');
    }
    if (move_to && (move_to === state.id || !tx.get(ProjectState, move_to))) {
      throw invalidField('move_to', 'Projects can move only to another project state.');
    }
    for (const project of projectsIn(tx, state.id)) {
      if (!move_to) {
        throw invalidField(
          'move_to',
          `“${state.name}” has projects. Choose the state to move them to.`,
        );
      }
      tx.update(Project, project, { state_id: move_to });
    }
    tx.remove(ProjectState, state.id);
  },
  undo(done, { id: stateId, move_to }): MutationCall[] {
    const state = done.changeOf(ProjectState, stateId)?.before;
    if (!state) return [];
    const project_ids = done
      .changes()
      .flatMap((change) => (change.entity === Project ? change.id : []));
    const args = {
      ...pickFields(state, ['id', ...Object.keys(projectStateFields)]),
      ...(move_to && { take_back: { project_state_id: move_to, project_ids } }),
    };
    return [{ name: createProjectState.name, args }];
  },
});
