import { fields, LIMITS, type PropertyKind } from '@slipway/shared-types';
import { shorten } from '../../../integrations/importers/excerpt';
import type { SourceField, SourceIssue } from '../../../integrations/importers/source';

const BREAK = /[\t-\r\u2028\u2029]/;

/** One line that fits a name. Spaces within a line stay as they were typed. */
export function nameFrom(text: string): string {
  const line = text.replaceAll(/\s+/g, (gap) => (BREAK.test(gap) ? ' ' : gap));
  return shorten(line.trim(), LIMITS.name) || 'Untitled';
}

/** Alike for names that the project would take for one, or that differ only in their spacing. */
export function keyOfName(name: string): string {
  return fields.nameKey(nameFrom(name.replaceAll(/\s+/g, ' ')));
}

/** Of a status, a sprint or a component. */
export function keyOf({ id, name }: { id?: string; name: string }): string {
  return id ?? keyOfName(name);
}

export const PROPERTY_KINDS = {
  text: 'TEXT',
  url: 'TEXT',
  date: 'DATETIME',
  number: 'DECIMAL',
  boolean: 'BOOLEAN',
  option: 'OPTION',
  options: 'OPTION',
  people: 'USER',
  issues: 'ISSUE',
} as const;

/** Empty for the project's default type. */
export function typeKeyOf({ type }: SourceIssue): string {
  return type?.trim() ? keyOfName(type) : '';
}

/** Each type has properties of its own. */
export function fieldKeyOf(issue: SourceIssue, { kind, name }: SourceField): string {
  return propertyKeyOf(typeKeyOf(issue), PROPERTY_KINDS[kind], name);
}

export function propertyKeyOf(typeKey: string, kind: PropertyKind, name: string): string {
  return JSON.stringify([typeKey, kind, keyOfName(name)]);
}

export function estimateOf({ estimate }: SourceIssue): string | undefined {
  return String(estimate ?? '').trim() || undefined;
}

/** As the report names it. */
export function titleOf({ key, name }: SourceIssue): string {
  return shorten(key ? `${key} ${name}` : name, 100);
}
