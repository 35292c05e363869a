import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, name, optionalName, sortOrder, summary } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema, type Row } from '../../sync/entity';
import { compareByAge, type RowSource } from '../../sync/row-source';
import { logoProps } from '../project/project-look';

export const propertyType = z.enum([
  'TEXT',
  'DECIMAL',
  'OPTION',
  'BOOLEAN',
  'DATETIME',
  'RELATION',
]);
export type PropertyType = z.infer<typeof propertyType>;

/** Every value is held as text: an id, `true` or `false`, a number, a day, or the text itself. */
export const valueList = z
  .array(
    z.preprocess(
      (given) => (typeof given === 'number' || typeof given === 'boolean' ? String(given) : given),
      summary,
    ),
  )
  .max(LIMITS.propertyValues, `can hold at most ${LIMITS.propertyValues} values`);

/** Values by the id of their property. */
export const customValues = z.record(id, valueList);
export type CustomValues = z.infer<typeof customValues>;

/** What a property holds, which cannot change once it exists. */
export const propertyKindFields = {
  property_type: propertyType,
  relation_type: z.enum(['ISSUE', 'USER']).nullable(),
};

export const propertyFields = {
  name,
  display_name: name,
  description: summary,
  logo_props: logoProps.nullable(),
  sort_order: sortOrder,
  is_required: z.boolean(),
  default_value: valueList.describe('Of a dropdown, the options marked is_default come first'),
  settings: z
    .strictObject({ display_format: optionalName.describe('“multi-line”, for text') })
    .partial(),
  is_active: z.boolean().describe('An inactive property keeps its values, but is not offered'),
  is_multi: z.boolean(),
};

export const issuePropertySchema = rowSchema({
  project_id: id,
  issue_type: id,
  ...propertyKindFields,
  ...propertyFields,
});

export type IssueProperty = z.infer<typeof issuePropertySchema>;

export const IssueProperty = defineEntity<IssueProperty>({
  name: 'issue_property',
  noun: 'Property',
  schema: issuePropertySchema,
  set: inReferenceSet,
  audiences: (property) => [audience.project(property.project_id)],
});

export const optionFields = {
  name,
  description: summary,
  logo_props: logoProps.nullable(),
  sort_order: sortOrder,
  is_active: z.boolean().describe('An inactive option stays on its issues, but is not offered'),
  is_default: z.boolean(),
  parent: id.nullable().describe('Another option of the property'),
};

export const propertyOptionSchema = rowSchema({ project_id: id, property: id, ...optionFields });

export type PropertyOption = z.infer<typeof propertyOptionSchema>;

export const PropertyOption = defineEntity<PropertyOption>({
  name: 'property_option',
  noun: 'Option',
  schema: propertyOptionSchema,
  set: inReferenceSet,
  audiences: (option) => [audience.project(option.project_id)],
});

/** The six types, with a relation told apart by what it points at. */
export type PropertyKind = Exclude<PropertyType, 'RELATION'> | 'ISSUE' | 'USER';

export function kindOf(
  property: Pick<IssueProperty, 'property_type' | 'relation_type'>,
): PropertyKind {
  const { property_type, relation_type } = property;
  return property_type === 'RELATION' ? (relation_type ?? 'USER') : property_type;
}

export function bySortOrder(a: Row & { sort_order: number }, b: typeof a): number {
  return a.sort_order - b.sort_order || compareByAge(a, b);
}

/** The active properties of a type, in order. */
export function propertiesOf(
  rows: RowSource,
  project_id: string,
  typeId: string | null,
): IssueProperty[] {
  if (!typeId) return [];
  return rows
    .list(IssueProperty, { where: { project_id } })
    .filter((property) => property.issue_type === typeId && property.is_active)
    .sort(bySortOrder);
}

export function optionsOf(rows: RowSource, property: IssueProperty): PropertyOption[] {
  const where = { project_id: property.project_id, property: property.id };
  return rows.list(PropertyOption, { where }).toSorted(bySortOrder);
}

/** The condition that finds issues by a property's value. */
export function valuePath(propertyId: string): `property_values.${string}` {
  return `property_values.${propertyId}`;
}

/** Without empty lists, and in one order, so that two can be compared as JSON. */
export function tidyValues(values: CustomValues): CustomValues {
  const held = Object.entries(values).filter(([, list]) => list.length > 0);
  return Object.fromEntries(held.sort(([a], [b]) => (a < b ? -1 : 1)));
}
