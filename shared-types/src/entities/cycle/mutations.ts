import { z } from 'zod';
import { can } from '../../access/permissions';
import { todayIn } from '../../calendar';
import { id } from '../../fields';
import { clashingField, invalidField, Refusal } from '../../refusal';
import {
  changedSince,
  demandExpected,
  undoUpdate,
  unlessChanged,
} from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { undoEdits } from '../issue/issue-edit';
import { startIssueSweep } from '../issue/issue-sweeps';
import { Project } from '../project/project';
import { demandFeature } from '../project/project-features';
import { hasQueuedSweep } from '../sweep/sweep';
import { moveToTrash, takeFromTrash, Trash } from '../trash/trash';
import { Cycle, cycleFields, statusOfCycle, type CycleStatus } from './cycle';
import { clashingCycle, clashSentence, compareCyclesManually, lastDayOf } from './cycle-dates';

const ORDER_STEP = 10_000;
const SMALLEST_GAP = 0.001;

export const cyclePatch = z.strictObject(cycleFields).partial();
export const newCycle = cyclePatch.required({ name: true });

export function demandCycleWork(tx: Transaction, projectId: string): void {
  can.editProjectWork.demand(tx.rights, tx.read(Project, projectId).id);
  demandFeature(tx, projectId, 'cycle_view');
}

/** The policy of a mutation whose `id` names a cycle. */
export function onCycle(tx: Transaction, args: { id: string }): void {
  demandCycleWork(tx, tx.read(Cycle, args.id).project_id);
}

export function cycleStatusIn(tx: Transaction, cycle: Cycle): CycleStatus {
  return statusOfCycle(cycle, todayIn(tx.read(Project, cycle.project_id).timezone, tx.context.now));
}

function othersOf(
  tx: Transaction,
  { id: own, project_id }: Pick<Cycle, 'id' | 'project_id'>,
): Cycle[] {
  return tx.list(Cycle, { where: { project_id } }).filter((other) => other.id !== own);
}

function checkDates(tx: Transaction, cycle: Cycle): void {
  const { timezone } = tx.read(Project, cycle.project_id);
  const { start_date } = cycle;
  const end_date = lastDayOf(cycle, timezone);
  if (!start_date && !end_date) return;
  if (!start_date || !end_date) {
    throw invalidField(
      start_date ? 'end_date' : 'start_date',
      'A cycle has both a start and an end date, or neither.',
    );
  }
  if (start_date > end_date) throw invalidField('end_date', 'A cycle cannot end before it starts.');
  const other = clashingCycle(othersOf(tx, cycle), { start_date, end_date }, timezone);
  if (other) throw clashingField('start_date', clashSentence(other, timezone));
}

export const createCycle = defineMutation({
  name: 'cycle.create',
  args: newCycle.extend({ id, project_id: id }),
  policy: (tx, args) => demandCycleWork(tx, args.project_id),
  run(tx, args) {
    if (tx.get(Trash, args.id))
      throw new Refusal('conflict', `Cycle id ${args.id} is already in use.`);
    const last = Math.max(0, ...othersOf(tx, args).map((other) => other.sort_order));
    const cycle = tx.create(Cycle, {
      description: '',
      start_date: null,
      end_date: null,
      sort_order: last + ORDER_STEP,
      ...args,
      owned_by: tx.context.actor_id,
      archived_at: null,
      ended_at: null,
    });
    checkDates(tx, cycle);
  },
  undo: (_done, args): MutationCall[] => [
    callOf(deleteCycle, { id: args.id, expected: { name: args.name } }),
  ],
});

/** Dates that lie in the past end the cycle there and then, which cannot be undone. */
export const updateCycle = defineMutation({
  name: 'cycle.update',
  args: z.strictObject({ id, patch: cyclePatch, expected: cyclePatch.optional() }),
  policy: onCycle,
  run(tx, args) {
    const before = tx.read(Cycle, args.id);
    const cycle = tx.update(Cycle, before, unlessChanged(before, args.patch, args.expected));
    if (cycle.start_date === before.start_date && cycle.end_date === before.end_date) return;
    if (cycleStatusIn(tx, before) === 'completed') {
      const field = cycle.end_date === before.end_date ? 'start_date' : 'end_date';
      throw invalidField(field, 'The dates of a completed cycle cannot change.');
    }
    checkDates(tx, cycle);
    if (cycleStatusIn(tx, cycle) === 'completed')
      tx.update(Cycle, cycle, { ended_at: tx.context.now });
  },
  undo(done, args): MutationCall[] {
    const { before, after } = done.changeOf(Cycle, args.id) ?? {};
    return before?.ended_at === after?.ended_at ? undoUpdate(Cycle)(done, args) : [];
  },
});

/** Puts a cycle before another in the manual order, or with null, last. */
export const reorderCycle = defineMutation({
  name: 'cycle.reorder',
  args: z.strictObject({ id, next_cycle_id: id.nullable() }),
  policy: onCycle,
  run(tx, args) {
    const cycle = tx.read(Cycle, args.id);
    const others = othersOf(tx, cycle).sort(compareCyclesManually);
    const at = args.next_cycle_id
      ? others.findIndex((other) => other.id === args.next_cycle_id)
      : others.length;
    if (at < 0) throw invalidField('next_cycle_id', 'Name another cycle of this project.');
    const [previous, next] = [others[at - 1]?.sort_order, others[at]?.sort_order];
    const low = previous ?? (next ?? 0) - 2 * ORDER_STEP;
    const high = next ?? low + 2 * ORDER_STEP;
    if (high - low > SMALLEST_GAP)
      return void tx.update(Cycle, cycle, { sort_order: (low + high) / 2 });
    for (const [index, one] of others.toSpliced(at, 0, cycle).entries()) {
      tx.update(Cycle, one, { sort_order: (index + 1) * ORDER_STEP });
    }
  },
  undo: (done) =>
    done
      .changes()
      .flatMap((change) => undoUpdate(Cycle)(done, { id: change.id, patch: { sort_order: 0 } })),
});

export const archiveCycle = defineMutation({
  name: 'cycle.archive',
  args: z.strictObject({ id, archived: z.boolean() }),
  policy: onCycle,
  run(tx, args) {
    const cycle = tx.read(Cycle, args.id);
    if (args.archived === (cycle.archived_at !== null)) return;
    if (args.archived && cycleStatusIn(tx, cycle) === 'current') {
      throw new Refusal(
        'invalid',
        `The cycle “${cycle.name}” is running. End it before archiving it.`,
      );
    }
    tx.update(Cycle, cycle, { archived_at: args.archived ? tx.context.now : null });
  },
  undo: (done, args): MutationCall[] =>
    done.changes().length > 0
      ? [callOf(archiveCycle, { id: args.id, archived: !args.archived })]
      : [],
});

/** With `expected`, as an undo sends it, a cycle that has been given issues is left alone. */
export const deleteCycle = defineMutation({
  name: 'cycle.delete',
  args: z.strictObject({ id, expected: cyclePatch.optional() }),
  policy: onCycle,
  run(tx, args) {
    const cycle = tx.read(Cycle, args.id);
    const { project_id } = cycle;
    demandExpected(cycle, args.expected);
    const inUse = { where: { project_id, cycle_id: cycle.id }, limit: 1 };
    if (args.expected && tx.list(Issue, inUse).length > 0) throw changedSince();
    moveToTrash(tx, Cycle, cycle);
    startIssueSweep(tx, { kind: 'cycle', project_id, subject_id: cycle.id });
  },
  undo: (done, args): MutationCall[] =>
    hasQueuedSweep(done) ? [] : [callOf(restoreCycle, { id: args.id }), ...undoEdits(done)],
});

/** Takes back a deletion. The cycle's figures and updates have waited for it. */
export const restoreCycle = defineMutation({
  name: 'cycle.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandCycleWork(tx, tx.read(Trash, args.id).project_id),
  run: (tx, args) => checkDates(tx, tx.create(Cycle, takeFromTrash(tx, Cycle, args.id))),
  undo: (_done, args): MutationCall[] => [callOf(deleteCycle, args)],
});
