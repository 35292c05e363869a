import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { invalidField } from '../../refusal';
import { pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { inProject, inProjectOf } from '../project/project-policy';
import { todayOf } from '../template/from-template';
import { Template } from '../template/template';
import { Recurrence, recurrenceFields } from './recurrence';

export const recurrencePatch = z.strictObject(recurrenceFields).partial();
export const newRecurrence = recurrencePatch.required({ template_id: true, unit: true });

function check(tx: Transaction, recurrence: Recurrence): void {
  const { project_id, template_id, start_date, end_date } = recurrence;
  if (tx.get(Template, template_id)?.project_id !== project_id) {
    throw invalidField('template_id', 'That template is not one of this project’s.');
  }
  if (start_date < '1970') throw invalidField('start_date', 'The start cannot be before 1970.');
  if (end_date && end_date < start_date) {
    throw invalidField('end_date', 'The end cannot be before the start.');
  }
}

/** Occurrences that are already past are not made up for. */
export const createRecurrence = defineMutation({
  name: 'recurrence.create',
  args: newRecurrence.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const recurrence = tx.create(Recurrence, {
      is_active: true,
      interval: 1,
      weekdays: [],
      start_date: todayOf(tx, args.project_id),
      end_date: null,
      time: '09:00',
      ...args,
      covered_until: tx.context.now,
    });
    check(tx, recurrence);
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteRecurrence, { id: args.id })],
});

/** A changed or resumed schedule counts from now. */
export const updateRecurrence = defineMutation({
  name: 'recurrence.update',
  args: z.strictObject({ id, patch: recurrencePatch, expected: recurrencePatch.optional() }),
  policy: inProjectOf(Recurrence, can.editProjectWork),
  run(tx, args) {
    const before = tx.read(Recurrence, args.id);
    const after = tx.update(Recurrence, before, unlessChanged(before, args.patch, args.expected));
    check(tx, after);
    if (after !== before) tx.put(Recurrence, { ...after, covered_until: tx.context.now });
  },
  undo: undoUpdate(Recurrence),
});

export const deleteRecurrence = defineMutation({
  name: 'recurrence.delete',
  args: z.strictObject({ id }),
  policy: inProjectOf(Recurrence, can.editProjectWork),
  run: (tx, args) => tx.remove(Recurrence, args.id),
  undo(done, args): MutationCall[] {
    const row = done.changeOf(Recurrence, args.id)?.before;
    const kept = ['id', 'project_id', ...Object.keys(recurrenceFields)];
    return row ? [{ name: createRecurrence.name, args: pickFields(row, kept) }] : [];
  },
});
