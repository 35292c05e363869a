import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { derivedId } from '../../ids';
import { LIMITS } from '../../limits';
import { clashingField, invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { isSameValue, type Transaction } from '../../sync/transaction';
import { IssueType } from '../issue-type/issue-type';
import { Issue } from '../issue/issue';
import { startIssueSweep } from '../issue/issue-sweeps';
import { inProjectOf } from '../project/project-policy';
import {
  IssueProperty,
  optionsOf,
  propertyFields,
  propertyKindFields,
  PropertyOption,
  valuePath,
} from './issue-property';
import { addOption, newOption, orderAfter } from './option-mutations';
import { readValue, whyUnfit } from './read-value';
import { isSwitchingOff } from '../workspace-plan/workspace-plan';

export const propertyPatch = z.strictObject(propertyFields).partial();
export const newProperty = propertyPatch.required({ display_name: true }).extend({
  property_type: propertyKindFields.property_type,
  relation_type: propertyKindFields.relation_type.optional(),
  options: z.array(newOption).max(LIMITS.propertyOptions).optional(),
});

function siblingsOf(tx: Transaction, project_id: string, issue_type: string): IssueProperty[] {
  return tx
    .list(IssueProperty, { where: { project_id } })
    .filter((property) => property.issue_type === issue_type);
}

function settle(tx: Transaction, property: IssueProperty, before?: IssueProperty): void {
  const { display_name, property_type, is_multi } = property;
  const isTaken = siblingsOf(tx, property.project_id, property.issue_type).some(
    (other) => other.id !== property.id && isSameName(other.display_name, display_name),
  );
  if (isTaken) {
    throw clashingField(
      'display_name',
      `This type already has a property named “${display_name}”.`,
    );
  }
  if (is_multi && property_type !== 'OPTION' && property_type !== 'RELATION') {
    throw invalidField('is_multi', 'Only options, members and issues can be several at once.');
  }
  if (isSameValue(property.default_value, before?.default_value)) return;
  const default_value = property.default_value
    .filter((text) => text.trim())
    .map((text) => {
      const value = readValue(tx, property, text);
      if (value === undefined) throw invalidField('default_value', whyUnfit(property, text));
      return value;
    });
  if (default_value.length > 1 && !is_multi) {
    throw invalidField('default_value', `“${display_name}” holds one value.`);
  }
  tx.put(IssueProperty, { ...property, default_value });
}

export const createProperty = defineMutation({
  name: 'issue_property.create',
  args: newProperty.extend({ id, issue_type: id }),
  policy: (tx, args) => inProjectOf(IssueType, can.manageProject)(tx, { id: args.issue_type }),
  needs: () => 'ISSUE_TYPES',
  run(tx, { options = [], relation_type = null, ...args }) {
    const { project_id } = tx.read(IssueType, args.issue_type);
    const siblings = siblingsOf(tx, project_id, args.issue_type);
    if (siblings.length >= LIMITS.properties) {
      throw new Refusal('too_large', `A type can have at most ${LIMITS.properties} properties.`);
    }
    const isRelation = args.property_type === 'RELATION';
    if (isRelation && !relation_type) {
      throw invalidField('relation_type', 'Say whether it points at an ISSUE or a USER.');
    }
    const property = tx.create(IssueProperty, {
      name: args.display_name,
      description: '',
      logo_props: null,
      sort_order: orderAfter(siblings),
      is_required: false,
      default_value: [],
      settings: {},
      is_active: true,
      is_multi: false,
      ...args,
      relation_type: isRelation ? relation_type : null,
      project_id,
    });
    for (const [index, option] of options.entries()) {
      addOption(tx, property, { ...option, id: derivedId(property.id, index) });
    }
    settle(tx, property);
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteProperty, { id: args.id })],
});

export const updateProperty = defineMutation({
  name: 'issue_property.update',
  args: z.strictObject({ id, patch: propertyPatch, expected: propertyPatch.optional() }),
  policy: inProjectOf(IssueProperty, can.manageProject),
  needs: ({ patch }) => !isSwitchingOff(patch) && 'ISSUE_TYPES',
  run(tx, args) {
    const property = tx.read(IssueProperty, args.id);
    const patch = unlessChanged(property, args.patch, args.expected);
    settle(tx, tx.update(IssueProperty, property, patch), property);
  },
  undo: undoUpdate(IssueProperty),
});

export function removeProperty(
  tx: Transaction,
  property: IssueProperty,
  dropsValues: boolean,
): void {
  const { id: subject_id, project_id, display_name } = property;
  const where = { project_id, [valuePath(subject_id)]: { not: null } };
  if (!dropsValues && tx.list(Issue, { where, limit: 1 }).length > 0) {
    const advice = 'Make the property inactive to keep them, or delete it with its values.';
    throw new Refusal('conflict', `Some issues have a value for “${display_name}”. ${advice}`);
  }
  for (const option of optionsOf(tx, property)) tx.remove(PropertyOption, option.id);
  tx.remove(IssueProperty, subject_id);
  startIssueSweep(tx, { kind: 'property', project_id, subject_id });
}

/** One that holds values goes only with `drop_values`. */
export const deleteProperty = defineMutation({
  name: 'issue_property.delete',
  args: z.strictObject({ id, drop_values: z.boolean().optional() }),
  policy: inProjectOf(IssueProperty, can.manageProject),
  run: (tx, args) => removeProperty(tx, tx.read(IssueProperty, args.id), args.drop_values ?? false),
});
