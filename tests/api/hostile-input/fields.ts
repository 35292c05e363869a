import { newId } from '@slipway/shared-types';
import fc from 'fast-check';
import { hostileText } from './values';

/** A step of a path that stands for any key of a record. */
const ANY_KEY = '*';
const DEEPEST = 5;

/** Text in such a field may be looked up as a host, or sent to a vendor. None is ever made up. */
export const DIALLED_FIELDS =
  /url|host|site|issuer|domain|address|token|secret|key|client|smtp|endpoint/i;

const choicesOf = (schema) => {
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  return choices ? choices.flatMap(choicesOf).filter(({ type }) => type !== 'null') : [schema];
};

/** Each place in a value of this JSON schema, with the schemas on the way to it. */
export function fieldsOf(whole, path = [], way = []) {
  if (path.length > DEEPEST) return [];
  return choicesOf(whole).flatMap((schema) => {
    const { properties = {}, items, additionalProperties: rest } = schema;
    const inner = [
      ...Object.entries(properties),
      ...(items ? [[0, items]] : []),
      ...(rest && Object.keys(properties).length === 0 ? [[ANY_KEY, rest]] : []),
    ];
    const name = path.findLast((step) => typeof step === 'string') ?? '';
    return [
      { name, path, way, schema },
      ...inner.flatMap(([step, one]) => fieldsOf(one, [...path, step], [...way, schema])),
    ];
  });
}

/** An id, a flag or a choice is settled by its schema. Free values reach the code behind it. */
function weightOf({ name, path, schema }) {
  const isClosed =
    schema.enum || 'const' in schema || schema.type === 'boolean' || schema.format === 'uuid';
  const isHolder = schema.properties || schema.items;
  const weight = name.endsWith('html') ? 40 : isClosed || isHolder ? 1 : 8;
  return Math.ceil((weight * 8) / Math.max(1, path.length - 1) ** 2);
}

/** A field and a value for it. `key` is used where its path leads through a record. */
export function hostileChange(fields, valueFor) {
  return fc.oneof(
    ...fields.map((field) => ({
      weight: weightOf(field),
      arbitrary: fc.record({ field: fc.constant(field), value: valueFor(field), key: hostileText }),
    })),
  );
}

function plainValueOf(whole, name) {
  const [schema = {}] = choicesOf(whole);
  if (schema.enum || 'const' in schema) return schema.const ?? schema.enum[0];
  if (schema.type === 'object') return withRequired({}, schema);
  if (schema.type === 'array') return schema.minItems ? [plainValueOf(schema.items, name)] : [];
  if (schema.type === 'boolean') return false;
  if (schema.type !== 'string') return 1;
  if (schema.format === 'date') return '2027-03-12';
  if (schema.format === 'uuid') return newId();
  return name === 'email' ? 'nobody@example.com' : `x${newId().slice(0, 8)}`;
}

function withRequired(given, { required = [], properties = {} }) {
  const missing = required.filter(
    (name) => given[name] === undefined && properties[name] && !DIALLED_FIELDS.test(name),
  );
  const filled = missing.map((name) => [name, plainValueOf(properties[name], name)]);
  return { ...given, ...Object.fromEntries(filled) };
}

/** A copy of a valid input with one hostile value, and whatever else is required around it. */
export function changed(given, change, depth = 0) {
  const { field, value, key } = change;
  if (depth === field.path.length) return value;
  const step = field.path[depth];
  if (step === 0) return [changed(given?.[0], change, depth + 1)];
  const holder = withRequired(typeof given === 'object' ? { ...given } : {}, field.way[depth]);
  const name = step === ANY_KEY ? key : step;
  const inner = Object.hasOwn(holder, name) ? holder[name] : undefined;
  return { ...holder, [name]: changed(inner, change, depth + 1) };
}
