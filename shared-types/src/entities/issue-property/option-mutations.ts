import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { LIMITS } from '../../limits';
import { clashingField, invalidField, Refusal } from '../../refusal';
import { pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { undoEdits } from '../issue/issue-edit';
import { startIssueSweep } from '../issue/issue-sweeps';
import { inProjectOf } from '../project/project-policy';
import { hasQueuedSweep } from '../sweep/sweep';
import {
  IssueProperty,
  optionFields,
  optionsOf,
  PropertyOption,
  valuePath,
} from './issue-property';

export const PROPERTY_ORDER_STEP = 10_000;

export const optionPatch = z.strictObject(optionFields).partial();
export const newOption = optionPatch.required({ name: true });

export function orderAfter(rows: readonly { sort_order: number }[]): number {
  return Math.max(0, ...rows.map((row) => row.sort_order)) + PROPERTY_ORDER_STEP;
}

function settle(tx: Transaction, property: IssueProperty, option: PropertyOption): void {
  const others = optionsOf(tx, property).filter((other) => other.id !== option.id);
  if (others.length >= LIMITS.propertyOptions) {
    throw new Refusal(
      'too_large',
      `A property can have at most ${LIMITS.propertyOptions} options.`,
    );
  }
  if (others.some((other) => isSameName(other.name, option.name))) {
    const sentence = `“${property.display_name}” already has an option named “${option.name}”.`;
    throw clashingField('name', sentence);
  }
  if (option.parent && !others.some((other) => other.id === option.parent)) {
    throw invalidField('parent', 'The parent must be another option of this property.');
  }
  if (!option.is_default || property.is_multi) return;
  for (const other of others) tx.update(PropertyOption, other, { is_default: false });
}

export function addOption(
  tx: Transaction,
  property: IssueProperty,
  fields: z.infer<typeof newOption> & { id: string },
): void {
  if (property.property_type !== 'OPTION') {
    throw new Refusal(
      'invalid',
      `“${property.display_name}” is no dropdown, so it has no options.`,
    );
  }
  const option = tx.create(PropertyOption, {
    description: '',
    logo_props: null,
    sort_order: orderAfter(optionsOf(tx, property)),
    is_active: true,
    is_default: false,
    parent: null,
    ...fields,
    project_id: property.project_id,
    property: property.id,
  });
  settle(tx, property, option);
}

export const createOption = defineMutation({
  name: 'property_option.create',
  args: newOption.extend({ id, property: id }),
  policy: (tx, args) => inProjectOf(IssueProperty, can.manageProject)(tx, { id: args.property }),
  needs: () => 'ISSUE_TYPES',
  run: (tx, args) => addOption(tx, tx.read(IssueProperty, args.property), args),
  undo: (_done, args): MutationCall[] => [callOf(deleteOption, { id: args.id })],
});

export const updateOption = defineMutation({
  name: 'property_option.update',
  args: z.strictObject({ id, patch: optionPatch, expected: optionPatch.optional() }),
  policy: inProjectOf(PropertyOption, can.manageProject),
  needs: () => 'ISSUE_TYPES',
  run(tx, args) {
    const option = tx.read(PropertyOption, args.id);
    const patch = unlessChanged(option, args.patch, args.expected);
    settle(tx, tx.read(IssueProperty, option.property), tx.update(PropertyOption, option, patch));
  },
  undo(done, args): MutationCall[] {
    const formerDefaults = done
      .changes()
      .filter((change) => change.id !== args.id)
      .map((change) => callOf(updateOption, { id: change.id, patch: { is_default: true } }));
    return [...undoUpdate(PropertyOption)(done, args), ...formerDefaults];
  },
});

/** One that is in use goes only with `replacement_id`, or with `drop_values`. */
export const deleteOption = defineMutation({
  name: 'property_option.delete',
  args: z.strictObject({ id, replacement_id: id.optional(), drop_values: z.boolean().optional() }),
  policy: inProjectOf(PropertyOption, can.manageProject),
  run(tx, { id: subject_id, replacement_id, drop_values }) {
    const option = tx.read(PropertyOption, subject_id);
    const { project_id, property } = option;
    const others = optionsOf(tx, tx.read(IssueProperty, property)).filter(
      (one) => one.id !== option.id,
    );
    if (replacement_id && !others.some((one) => one.id === replacement_id && one.is_active)) {
      throw invalidField('replacement_id', 'Only another active option can take its place.');
    }
    const where = { project_id, [valuePath(property)]: subject_id };
    if (!replacement_id && !drop_values && tx.list(Issue, { where, limit: 1 }).length > 0) {
      const advice = 'Name a replacement, make it inactive, or delete it with its values.';
      throw new Refusal('conflict', `Some issues have the option “${option.name}”. ${advice}`);
    }
    for (const child of others.filter((other) => other.parent === subject_id)) {
      tx.update(PropertyOption, child, { parent: null });
    }
    // It stays until the sweep ends, so that each issue's history can name it.
    tx.update(PropertyOption, option, { is_active: false });
    startIssueSweep(tx, { kind: 'property_option', project_id, subject_id, replacement_id });
  },
  undo(done, args): MutationCall[] {
    const option = done.changeOf(PropertyOption, args.id)?.before;
    if (!option || hasQueuedSweep(done)) return [];
    const fields = pickFields(option, ['id', 'property', ...Object.keys(optionFields)]);
    return [{ name: createOption.name, args: fields }, ...undoEdits(done)];
  },
});
