import {
  fields,
  LIMITS,
  readNumber,
  type CustomValues,
  type ImportNote,
  type Issue,
} from '@slipway/shared-types';
import { shorten } from '../../../integrations/importers/excerpt';
import type {
  SourceField,
  SourceIssue,
  SourcePerson,
} from '../../../integrations/importers/source';
import type { Run } from '../import-step';
import type { Pulled } from '../read/pull-source';
import {
  estimateOf,
  fieldKeyOf,
  keyOf,
  keyOfName,
  nameFrom,
  titleOf,
  typeKeyOf,
} from '../read/source-keys';
import type { Survey } from '../read/survey';
import { dayOf } from '../terms/plain-terms';
import type { Terms } from '../terms/settle-terms';
import { optionKeyOf } from '../terms/type-terms';

/** A run that knows what its source's names stand for. */
export interface Push extends Run {
  pulled: Pulled;
  survey: Survey;
  terms: Terms;
}

/** The fields that a re-run brings up to date, as the report calls them. */
export const FIELD_NAMES = {
  name: 'title',
  state_id: 'state',
  priority: 'priority',
  assignee_ids: 'assignees',
  label_ids: 'labels',
  start_date: 'start date',
  target_date: 'due date',
  cycle_id: 'cycle',
  module_ids: 'modules',
  estimate_point: 'estimate',
  type_id: 'type',
  archived_at: 'archiving',
} as const;

/** What the source does not say is left out. */
export type GivenFields = Partial<Pick<Issue, keyof typeof FIELD_NAMES | 'property_values'>> & {
  name: string;
};

export function instantOf(text: string | null | undefined): string | null {
  return (text && new Date(text).toJSON()) || null;
}

export function idsOfPeople({ terms }: Push, people: readonly SourcePerson[]): string[] {
  return distinct(people.map((person) => terms.vocabulary.idOf('people', person.id)));
}

function distinct(ids: (string | undefined)[]): string[] {
  return [...new Set(ids.filter((id) => id !== undefined))].slice(0, LIMITS.bulk);
}

function valuesOf(push: Push, key: string, field: SourceField): (string | undefined)[] {
  const { vocabulary } = push.terms;
  switch (field.kind) {
    case 'option':
    case 'options':
      return [field.value].flat().map((name) => vocabulary.idOf('options', optionKeyOf(key, name)));
    case 'people':
      return idsOfPeople(push, field.value);
    case 'issues':
      return field.value.map((ref) => push.survey.issueIds.get(ref));
    case 'date':
      return [fields.calendarDate.safeParse(field.value.slice(0, 10)).data];
    case 'number':
      return [readNumber(String(field.value))];
    default:
      return [shorten(String(field.value), LIMITS.summary)];
  }
}

function propertyValuesOf(push: Push, issue: SourceIssue, notes: ImportNote[]): CustomValues {
  const values: CustomValues = {};
  for (const field of issue.fields ?? []) {
    const key = fieldKeyOf(issue, field);
    const propertyId = push.terms.vocabulary.idOf('properties', key);
    if (!propertyId) continue;
    const given = valuesOf(push, key, field);
    const held = distinct(given).slice(0, LIMITS.propertyValues);
    if (held.length > 0) values[propertyId] = held;
    const note = {
      outcome: 'changed',
      kind: 'properties',
      name: `${titleOf(issue)}: ${field.name}`,
    } as const;
    if (typeof field.value === 'string' && field.value.length > LIMITS.summary)
      notes.push({ ...note, reason: `Its text was cut to ${LIMITS.summary} characters.` });
    else if (given.includes(undefined) || given.length > LIMITS.propertyValues)
      notes.push({ ...note, reason: 'A value that the property cannot hold was left out.' });
  }
  return values;
}

/** Adds to `notes` what does not fit. */
export function translateFields(push: Push, issue: SourceIssue, notes: ImportNote[]): GivenFields {
  const { vocabulary, defaultTypeId } = push.terms;
  const { status, assignees, cycles, modules, archived_at } = issue;
  const [start, target_date] = [dayOf(issue.start_date), dayOf(issue.target_date)];
  const cycle = cycles?.at(-1);
  const estimate = estimateOf(issue);
  const point = estimate && vocabulary.idOf('estimates', estimate);
  if (estimate && !point) {
    const reason = `The project’s estimates have no value “${estimate}”, and cannot take it.`;
    notes.push({ outcome: 'skipped', kind: 'estimates', name: titleOf(issue), reason });
  }
  const mapped = push.job.mappings?.priorities?.find(({ source }) => source === issue.priority_id);
  const usualType = issue.fields?.length ? defaultTypeId : undefined;
  return {
    name: nameFrom(issue.name),
    state_id: status ? vocabulary.idOf('states', keyOf(status)) : undefined,
    priority: mapped?.target ?? issue.priority,
    assignee_ids: assignees && idsOfPeople(push, assignees),
    label_ids: distinct(issue.labels.map((name) => vocabulary.idOf('labels', keyOfName(name)))),
    start_date: start && target_date && start > target_date ? null : start,
    target_date,
    cycle_id: cycles && ((cycle && vocabulary.idOf('cycles', keyOf(cycle))) ?? null),
    module_ids:
      modules && distinct(modules.map((module) => vocabulary.idOf('modules', keyOf(module)))),
    estimate_point: issue.estimate === null ? null : point || undefined,
    type_id: vocabulary.idOf('types', typeKeyOf(issue)) ?? usualType,
    archived_at: archived_at === undefined ? undefined : instantOf(archived_at),
    property_values: issue.fields && propertyValuesOf(push, issue, notes),
  };
}
