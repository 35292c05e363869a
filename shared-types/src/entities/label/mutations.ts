import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { LIMITS } from '../../limits';
import { clashingField, invalidField } from '../../refusal';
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
import { undoEdits } from '../issue/issue-edit';
import { startIssueSweep } from '../issue/issue-sweeps';
import { undoPageLabels } from '../page/mutations';
import { inProject, inProjectOf } from '../project/project-policy';
import { hasQueuedSweep } from '../sweep/sweep';
import { Label, labelFields } from './label';

export const FIRST_LABEL_ORDER = 65_535;
export const LABEL_ORDER_STEP = 10_000;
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

function checkLabel(tx: Transaction, label: Label): void {
  const labels = tx.list(Label, { where: { project_id: label.project_id } });
  if (labels.some((other) => other.id !== label.id && isSameName(other.name, label.name))) {
    throw clashingField('name', `This project already has a label named “${label.name}”.`);
  }
  const byId = new Map(labels.map((other) => [other.id, other]));
  for (let above = label.parent, depth = 1; above !== null; depth += 1) {
    const parent = byId.get(above);
    if (!parent) throw invalidField('parent', 'That label is not one of this project’s.');
    if (above === label.id) throw invalidField('parent', 'A label cannot be inside itself.');
    if (depth >= LIMITS.nesting) {
      throw invalidField('parent', `Labels can be nested at most ${LIMITS.nesting} levels deep.`);
    }
    above = parent.parent;
  }
}

export const createLabel = defineMutation({
  name: 'label.create',
  args: newLabel.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const labels = tx.list(Label, { where: { project_id: args.project_id } });
    const after = labels.map((label) => label.sort_order + LABEL_ORDER_STEP);
    const label = tx.create(Label, {
      color: COLORS[labels.length % COLORS.length] ?? COLORS[0],
      parent: null,
      sort_order: Math.max(FIRST_LABEL_ORDER, ...after),
      ...args,
    });
    checkLabel(tx, label);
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
    checkLabel(tx, tx.update(Label, label, unlessChanged(label, args.patch, args.expected)));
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
    for (const child of tx.list(Label, { where: { project_id, parent: label.id } })) {
      tx.update(Label, child, { parent: label.parent });
    }
    startIssueSweep(tx, { kind: 'label', project_id, subject_id: label.id });
  },
  undo(done, args): MutationCall[] {
    const label = done.changeOf(Label, args.id)?.before;
    if (!label || hasQueuedSweep(done)) return [];
    const fields = pickFields(label, ['id', 'project_id', ...Object.keys(labelFields)]);
    const children = done
      .changes()
      .filter((change) => change.entity === Label && change.after)
      .flatMap((change) => undoUpdate(Label)(done, { id: change.id, patch: { parent: null } }));
    const uses = [...undoEdits(done), ...undoPageLabels(done)];
    return [{ name: createLabel.name, args: fields }, ...children, ...uses];
  },
});
