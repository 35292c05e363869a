import { z } from 'zod';
import type { Issue } from '../entities/issue/issue';

/** The name of a custom property wherever a field is named: in a filter, a grouping or an order. */
export type PropertyField = `property_${string}`;

const PREFIX = 'property_';
const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const NAME = new RegExp(`^${PREFIX}${ID}$`);
const NO_VALUES: readonly string[] = [];

export const propertyField = z.string().regex(NAME) as z.ZodType<PropertyField, PropertyField>;

export const propertyOrder = z.string().regex(new RegExp(`^-?${PREFIX}${ID}$`)) as z.ZodType<
  PropertyField | `-${PropertyField}`,
  PropertyField | `-${PropertyField}`
>;

export function isPropertyField(name: string | null | undefined): name is PropertyField {
  return name?.length === PREFIX.length + 36 && NAME.test(name);
}

export function fieldOfProperty(property: { id: string }): PropertyField {
  return `${PREFIX}${property.id}`;
}

export function propertyIdOf(field: PropertyField): string {
  return field.slice(PREFIX.length);
}

export function propertyFieldsIn(keyed: object): PropertyField[] {
  return Object.keys(keyed).filter(isPropertyField).sort();
}

export function valuesReader(field: PropertyField): (issue: Issue) => readonly string[] {
  const propertyId = propertyIdOf(field);
  return (issue) => issue.property_values[propertyId] ?? NO_VALUES;
}

/** An object that takes any property's name as a further key, and no other. */
export function withPropertyKeys<Schema extends z.ZodObject>(
  schema: Schema,
  value: z.ZodType,
): Schema {
  const checked = schema.catchall(value).superRefine((input, context) => {
    const keys = Object.keys(input).filter(
      (key) => !Object.hasOwn(schema.shape, key) && !isPropertyField(key),
    );
    if (keys.length > 0) context.addIssue({ code: 'unrecognized_keys', keys, input });
  });
  return checked as unknown as Schema;
}

/** The key of a value's group. Free text is marked and escaped, so that it is no other key. */
export function groupKeyOfValue(value: string): string {
  if (/^(?:[\d.a-f+-]+|true|false)$/.test(value)) return value;
  return `=${value.replaceAll('%', '%25').replaceAll('/', '%2F')}`;
}

export function valueOfGroupKey(key: string): string {
  return key.startsWith('=') ? key.slice(1).replaceAll('%2F', '/').replaceAll('%25', '%') : key;
}
