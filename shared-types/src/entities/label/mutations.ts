import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { clashingField } from '../../refusal';
import {
  changedSince,
  demandExpected,
  pickFields,
  undoUpdate,
  unlessChanged,
} from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { startIssueSweep } from '../issue/issue-sweeps';
import { inProject, inProjectOf } from '../project/project-policy';
import { Label, labelFields } from './label';

const FIRST_SORT_ORDER = 65_535;
const SORT_ORDER_STEP = 10_000;
const COLORS = [
  '#ef4444',
  '#8b5cf6',
  '#0ea5e9',
  '#f59e0b',
  '#ec4899',
  '#22c55e',
  '#14b8a6',
] as const;

export const labelPatch = z.strictObject(labelFields).partial();
export const newLabel = labelPatch.required({ name: true });

function checkName(tx: Transaction, label: Label): void {
  const labels = tx.list(Label, { where: { project_id: label.project_id } });
  if (labels.some((other) => other.id !== label.id && isSameName(other.name, label.name))) {
    throw clashingField('name', `This project already has a label named “${label.name}”.`);
  }
}

export const createLabel = defineMutation({
  name: 'label.create',
  args: newLabel.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const labels = tx.list(Label, { where: { project_id: args.project_id } });
    const after = labels.map((label) => label.sort_order + SORT_ORDER_STEP);
    const label = tx.create(Label, {
      color: COLORS[labels.length % COLORS.length] ?? COLORS[0],
      sort_order: Math.max(FIRST_SORT_ORDER, ...after),
      ...args,
    });
    checkName(tx, label);
  },
  undo: (_done, args): MutationCall[] => [
    callOf(deleteLabel, { id: args.id, expected: { name: args.name } }),
  ],
});

export const updateLabel = defineMutation({
  name: 'label.update',
  args: z.strictObject({ id, patch: labelPatch, expected: labelPatch.optional() }),
  policy: inProjectOf(Label, can.editProjectWork),
  run(tx, args) {
    const label = tx.read(Label, args.id);
    checkName(tx, tx.update(Label, label, unlessChanged(label, args.patch, args.expected)));
  },
  undo: undoUpdate(Label),
});

/** With `expected`, as an undo sends it, a label that has come into use is left alone. */
export const deleteLabel = defineMutation({
  name: 'label.delete',
  args: z.strictObject({ id, expected: labelPatch.optional() }),
  policy: inProjectOf(Label, can.editProjectWork),
  run(tx, args) {
    const label = tx.read(Label, args.id);
    const { project_id } = label;
    demandExpected(label, args.expected);
    const inUse = { where: { project_id, label_ids: label.id }, limit: 1 };
    if (args.expected && tx.list(Issue, inUse).length > 0) throw changedSince();
    tx.remove(Label, label.id);
    startIssueSweep(tx, { kind: 'label', project_id, subject_id: label.id });
  },
  undo(done, args): MutationCall[] {
    const label = done.changeOf(Label, args.id)?.before;
    if (!label || done.changes().some((change) => change.entity === Issue)) return [];
    const fields = pickFields(label, ['id', 'project_id', ...Object.keys(labelFields)]);
    return [{ name: createLabel.name, args: fields }];
  },
});
