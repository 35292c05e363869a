import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { clashingField, invalidField, notFound, Refusal } from '../../refusal';
import { demandExpected, pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { undoEdits } from '../issue/issue-edit';
import { startIssueSweep } from '../issue/issue-sweeps';
import { inProject, inProjectOf } from '../project/project-policy';
import { hasQueuedSweep } from '../sweep/sweep';
import { STATE_SEQUENCE_STEP } from './default-states';
import { State, STATE_GROUPS, stateFields } from './state';

export const statePatch = z.strictObject(stateFields).partial();
export const newState = statePatch.required({ name: true });

function statesOf(tx: Transaction, projectId: string): State[] {
  return tx.list(State, { where: { project_id: projectId } }).filter((row) => !row.replaced_by);
}

function liveState(tx: Transaction, stateId: string): State {
  const state = tx.read(State, stateId);
  if (state.replaced_by) throw notFound(State.noun);
  return state;
}

/** Keeps names distinct, and exactly one state the default. */
function settle(tx: Transaction, state: State): void {
  const others = statesOf(tx, state.project_id).filter((other) => other.id !== state.id);
  if (others.some((other) => isSameName(other.name, state.name))) {
    throw clashingField('name', `This project already has a state named “${state.name}”.`);
  }
  if (state.default) {
    for (const other of others) tx.update(State, other, { default: false });
  } else if (!others.some((other) => other.default)) {
    throw invalidField('default', 'Make another state the default instead.');
  }
}

function hasIssues(tx: Transaction, { project_id, id: state_id }: State): boolean {
  return tx.list(Issue, { where: { project_id, state_id }, limit: 1 }).length > 0;
}

export const createState = defineMutation({
  name: 'state.create',
  args: newState.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const group = args.group ?? 'backlog';
    const last = Math.max(0, ...statesOf(tx, args.project_id).map((state) => state.sequence));
    const state = tx.create(State, {
      color: STATE_GROUPS[group].color,
      description: '',
      sequence: last + STATE_SEQUENCE_STEP,
      default: false,
      replaced_by: null,
      ...args,
      group,
    });
    settle(tx, state);
  },
  undo: (_done, args): MutationCall[] => [
    callOf(deleteState, { id: args.id, expected: { name: args.name } }),
  ],
});

export const updateState = defineMutation({
  name: 'state.update',
  args: z.strictObject({ id, patch: statePatch, expected: statePatch.optional() }),
  policy: inProjectOf(State, can.editProjectWork),
  run(tx, args) {
    const state = liveState(tx, args.id);
    const updated = tx.update(State, state, unlessChanged(state, args.patch, args.expected));
    settle(tx, updated);
    if ((updated.group === 'completed') !== (state.group === 'completed')) {
      startIssueSweep(tx, {
        kind: 'completion',
        project_id: state.project_id,
        subject_id: state.id,
      });
    }
  },
  undo(done, args) {
    const { default: _isDefault, ...patch } = args.patch;
    const formerDefault = done
      .changes()
      .find((change) => change.id !== args.id && change.entity === State);
    const calls = Object.keys(patch).length > 0 ? undoUpdate(State)(done, { ...args, patch }) : [];
    if (!formerDefault) return calls;
    const restoreDefault = { id: formerDefault.id, patch: { default: true } };
    return [...calls, { name: 'state.update', args: restoreDefault }];
  },
});

export const deleteState = defineMutation({
  name: 'state.delete',
  args: z.strictObject({ id, move_to: id.optional(), expected: statePatch.optional() }),
  policy: inProjectOf(State, can.editProjectWork),
  run(tx, args) {
    const state = liveState(tx, args.id);
    demandExpected(state, args.expected);
    if (state.default) {
      throw new Refusal('invalid', 'Make another state the default before deleting this one.');
    }
    const others = statesOf(tx, state.project_id).filter((other) => other.id !== state.id);
    if (args.move_to && !others.some((other) => other.id === args.move_to)) {
      throw invalidField('move_to', 'Issues can move only to another state of this project.');
    }
    const draining = tx.list(State, { where: { project_id: state.project_id } });
    if (draining.some((other) => other.replaced_by === state.id)) {
      throw new Refusal('conflict', 'Issues are still moving into this state. Try again shortly.');
    }
    if (!hasIssues(tx, state)) return tx.remove(State, state.id);
    if (!args.move_to) {
      throw invalidField(
        'move_to',
        `“${state.name}” has issues. Choose the state to move them to.`,
      );
    }
    tx.update(State, state, { replaced_by: args.move_to });
    startIssueSweep(tx, { kind: 'state', project_id: state.project_id, subject_id: state.id });
  },
  undo(done, args): MutationCall[] {
    const state = done.changeOf(State, args.id)?.before;
    if (!state || hasQueuedSweep(done)) return [];
    const fields = pickFields(state, ['id', 'project_id', ...Object.keys(stateFields)]);
    return [{ name: createState.name, args: fields }, ...undoEdits(done)];
  },
});
