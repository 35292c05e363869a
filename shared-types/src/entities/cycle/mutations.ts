import { z } from 'zod';
import { can } from '../../access/permissions';
import { todayIn } from '../../calendar';
import { id } from '../../fields';
import { clashingField, invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { deletePlan, undoDeletion } from '../plan/plan-deletion';
import {
  newPlanFields,
  otherPlans,
  placePlan,
  setArchived,
  undoArchiving,
  undoPlacing,
} from '../plan/plan-rules';
import { Project } from '../project/project';
import { demandFeature } from '../project/project-features';
import { readDeleted, takeFromTrash } from '../trash/trash';
import { Cycle, cycleFields, statusOfCycle, type CycleStatus } from './cycle';
import { clashingCycle, clashSentence, lastDayOf } from './cycle-dates';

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
  const other = clashingCycle(otherPlans(tx, Cycle, cycle), { start_date, end_date }, timezone);
  if (other) throw clashingField('start_date', clashSentence(other, timezone));
}

export const createCycle = defineMutation({
  name: 'cycle.create',
  args: newCycle.extend({ id, project_id: id }),
  policy: (tx, args) => demandCycleWork(tx, args.project_id),
  run(tx, args) {
    const cycle = tx.create(Cycle, {
      ...newPlanFields(tx, Cycle, args),
      start_date: null,
      end_date: null,
      ...args,
      owned_by: tx.context.actor_id,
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
  run: (tx, args) => placePlan(tx, Cycle, args.id, args.next_cycle_id),
  undo: undoPlacing(Cycle),
});

export const archiveCycle = defineMutation({
  name: 'cycle.archive',
  args: z.strictObject({ id, archived: z.boolean() }),
  policy: onCycle,
  run(tx, args) {
    const cycle = tx.read(Cycle, args.id);
    if (args.archived && !cycle.archived_at && cycleStatusIn(tx, cycle) === 'current') {
      throw new Refusal(
        'invalid',
        `The cycle “${cycle.name}” is running. End it before archiving it.`,
      );
    }
    setArchived(tx, Cycle, args);
  },
  undo: undoArchiving(Cycle),
});

export const deleteCycle = defineMutation({
  name: 'cycle.delete',
  args: z.strictObject({ id, expected: cyclePatch.optional() }),
  policy: onCycle,
  run: (tx, args) => deletePlan(tx, Cycle, 'cycle', args),
  undo: undoDeletion('cycle'),
});

/** Takes back a deletion. The cycle's figures and updates have waited for it. */
export const restoreCycle = defineMutation({
  name: 'cycle.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandCycleWork(tx, readDeleted(tx, Cycle, args.id).project_id),
  run: (tx, args) => checkDates(tx, tx.create(Cycle, takeFromTrash(tx, Cycle, args.id))),
  undo: (_done, args): MutationCall[] => [callOf(deleteCycle, args)],
});
