import { calendarDate, isSameName } from '../../fields';
import type { RowSource } from '../../sync/row-source';
import { Issue } from '../issue/issue';
import { membershipId, ProjectMember } from '../project-member/project-member';
import { kindOf, optionsOf, type IssueProperty, type PropertyKind } from './issue-property';

/** A number in the one spelling that is stored. Undefined for anything else. */
export function readNumber(text: string): string | undefined {
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Math.abs(+text) <= 1e15;
  return isNumber ? String(Number(text)) : undefined;
}

type Reader = (text: string, rows: RowSource, property: IssueProperty) => string | undefined;

const READERS: Record<PropertyKind, [wanted: string, read: Reader]> = {
  TEXT: ['text', (text) => text],
  DECIMAL: ['a number, such as 2.5', readNumber],
  BOOLEAN: ['true or false', (text) => ['true', 'false'].find((one) => one === text.toLowerCase())],
  DATETIME: [
    'a date written as yyyy-MM-dd',
    (text) => calendarDate.safeParse(text.replace(/T\d\d:\d\d[\d:.Z+-]*$/, '')).data,
  ],
  OPTION: [
    'one of its active options',
    (text, rows, property) =>
      optionsOf(rows, property).find(
        ({ id, name, is_active }) => is_active && (id === text || isSameName(name, text)),
      )?.id,
  ],
  USER: [
    'a member of this project',
    (text, rows, { project_id }) => rows.get(ProjectMember, membershipId(project_id, text)) && text,
  ],
  ISSUE: [
    'an issue of this project',
    (text, rows, { project_id }) =>
      rows.get(Issue, text)?.project_id === project_id ? text : undefined,
  ],
};

/** The value as it is stored, if the property can be given it now. An option may go by its name. */
export function readValue(
  rows: RowSource,
  property: IssueProperty,
  text: string,
): string | undefined {
  return READERS[kindOf(property)][1](text.trim(), rows, property) || undefined;
}

/** Those of some values that the property can be given now. */
export function fittingList(
  rows: RowSource,
  property: IssueProperty,
  values: readonly string[],
): string[] {
  const fitting = new Set(values.flatMap((text) => readValue(rows, property, text) ?? []));
  return [...fitting].slice(0, property.is_multi ? undefined : 1);
}

export function whyUnfit(property: IssueProperty, text: string): string {
  const [wanted] = READERS[kindOf(property)];
  return `“${property.display_name}” must be ${wanted}, and “${text.slice(0, 40)}” is not.`;
}

export function defaultsOf(rows: RowSource, property: IssueProperty): string[] {
  const options = property.property_type === 'OPTION' ? optionsOf(rows, property) : [];
  const marked = options.filter((option) => option.is_default).map((option) => option.id);
  return fittingList(rows, property, [...marked, ...property.default_value]);
}
