import { foldText } from '../../fold-text';
import type { FieldCatalog } from '../field-catalog';
import { CURRENT, ME, NONE, type FieldName, type IssueField } from '../issue-fields';

export interface Choice {
  value: string;
  label: string;
  /** Other names that it answers to, such as a project's identifier. */
  keywords?: readonly string[];
}

export interface Vocabulary {
  fields: FieldCatalog;
  /** What a field of the kind `choice` can be, by name. Several values may have one name. */
  choicesOf(field: FieldName): readonly Choice[];
}

/** Stands for a value that the reader does not know, and matches no issue. */
export const UNKNOWN_ID = '00000000-0000-0000-0000-000000000000';

/** The words that have a meaning of their own unless they are in quotes. */
export function keywordsOf(field: IssueField): Map<string, string> {
  const { holdsPeople, canBeEmpty, kind, value, filterKey } = field;
  const keywords = new Map<string, string>();
  if (holdsPeople) keywords.set('me', ME);
  if (filterKey === 'cycle') keywords.set('current', CURRENT);
  if (canBeEmpty || filterKey === 'issue_type') keywords.set('none', NONE);
  if (kind === 'choice' && value.safeParse(UNKNOWN_ID).success) keywords.set('unknown', UNKNOWN_ID);
  return keywords;
}

/** Several, if properties of several types have this name. */
export function fieldsNamed(fields: FieldCatalog, text: string): FieldName[] {
  const wanted = foldText(text);
  return fields.names.filter((field) => {
    const { word, filterKey, aliases = [] } = fields.of(field);
    return [word, filterKey, ...aliases].includes(wanted);
  });
}

/** The choices of exactly this name; failing that, those that answer to it in another way. */
export function choicesNamed(choices: readonly Choice[], name: string): Choice[] {
  const wanted = foldText(name);
  const tests: ((choice: Choice) => boolean)[] = [
    ({ label }) => label === name,
    ({ label }) => foldText(label) === wanted,
    ({ value, keywords = [] }) => [value, ...keywords].some((word) => foldText(word) === wanted),
  ];
  return tests.map((test) => choices.filter(test)).find((found) => found.length > 0) ?? [];
}

/** In quotes, if it would otherwise be read as something else. */
export function quoted(text: string, isReserved = false): string {
  const isPlain = /^[^\s,:()"-][^\s,:()"]*$/.test(text) && text !== 'OR' && !isReserved;
  return isPlain ? text : `"${text.replaceAll('"', '""')}"`;
}
