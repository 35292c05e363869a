import { z } from 'zod';
import { jiraField as fieldMeaning } from '../../formats/jira-vocabulary';
import type { SourceField, SourceGroup, SourceSkip } from '../../source';
import { plainTextOf, readAdf } from '../adf/adf-node';
import { dayOf } from '../translation';
import { personOf } from './jira-people';
import { jiraUser, type JiraField, type JiraIssue } from './jira-shapes';
import { isJavaSprintList, sprintsIn } from './jira-sprints';

/** Jira's own fields that an issue here has no place for. */
const KEPT_SYSTEM_FIELDS = new Map([
  ['fixVersions', 'Fix versions'],
  ['versions', 'Affects versions'],
  ['environment', 'Environment'],
  ['resolution', 'Resolution'],
]);

/** What Jira keeps for its own screens. */
const INTERNAL =
  /:(gh-lexo-rank|gh-global-rank|gh-epic-(color|status)|jsw-issue-color|devsummary\w*|timeinstatus|firstresponsedate)$/;
const POINTS =
  /^(story ?points?( estimate)?|points d.histoire|puntos de historia|pontos de história)$/i;

const option = z.union([
  z.string(),
  z
    .object({ value: z.string(), child: z.object({ value: z.string() }).optional() })
    .transform(({ value, child }) => (child ? `${value} / ${child.value}` : value)),
  z.object({ name: z.string() }).transform(({ name }) => name),
]);

export interface FieldValues {
  cycles: SourceGroup[];
  estimate: number | null;
  epic: string | null;
  start: string | null;
  fields: SourceField[];
  skips: SourceSkip[];
}

function isEmpty(value: unknown): boolean {
  if (value === null || value === undefined || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function propertyOf({ name, schema }: JiraField, value: unknown): SourceField | undefined {
  if (typeof value === 'number') return { name, kind: 'number', value };
  if (typeof value === 'boolean') return { name, kind: 'boolean', value };
  if (typeof value === 'string') {
    const day = schema?.type === 'date' && dayOf(value);
    if (day) return { name, kind: 'date', value: day };
    return { name, kind: schema?.custom?.endsWith(':url') ? 'url' : 'text', value };
  }
  if (schema?.type === 'user' || schema?.items === 'user') {
    const users = z.array(jiraUser).safeParse([value].flat()).data ?? [];
    return { name, kind: 'people', value: users.flatMap((user) => personOf(user) ?? []) };
  }
  if (Array.isArray(value)) {
    const options = z.array(option).safeParse(value).data;
    return options && { name, kind: 'options', value: options };
  }
  const document = readAdf(value);
  if (document.type === 'doc') return { name, kind: 'text', value: plainTextOf(document).trim() };
  // A service level has a name too, but it is the field's own.
  const chosen =
    schema?.type === 'sd-servicelevelagreement' ? undefined : option.safeParse(value).data;
  return chosen === undefined ? undefined : { name, kind: 'option', value: chosen };
}

/** Sorts out the fields whose ids differ from site to site. */
export function readFields(
  { key, fields }: JiraIssue,
  known: ReadonlyMap<string, JiraField>,
): FieldValues {
  const found: FieldValues = {
    cycles: [],
    estimate: null,
    epic: null,
    start: null,
    fields: [],
    skips: [],
  };
  for (const [id, value] of Object.entries(fields)) {
    const kept = KEPT_SYSTEM_FIELDS.get(id);
    const field = kept ? { id, name: kept } : id.startsWith('customfield_') && known.get(id);
    if (isJavaSprintList(value)) found.cycles = sprintsIn(value);
    if (!field || isEmpty(value) || isJavaSprintList(value)) continue;
    const type = field.schema?.custom ?? '';
    const isPoints = type.endsWith(':jsw-story-points') || POINTS.test(field.name);
    const isStart = fieldMeaning(field.name) === 'start' || type.endsWith('-baseline-start');

    if (type.endsWith(':gh-sprint')) found.cycles = sprintsIn(value);
    else if (type.endsWith(':gh-epic-link') && typeof value === 'string') found.epic = value;
    else if (isPoints && typeof value === 'number' && found.estimate === null)
      found.estimate = value;
    else if (isStart && dayOf(value) && !found.start) found.start = dayOf(value);
    else if (!INTERNAL.test(type)) {
      const property = propertyOf(field, value);
      const reason = 'No kind of property can hold this field.';
      if (property) found.fields.push(property);
      else found.skips.push({ kind: 'properties', name: `${field.name} of ${key}`, reason });
    }
  }
  if (fields.timeoriginalestimate) {
    const hours = Math.round(fields.timeoriginalestimate / 36) / 100;
    found.fields.push({ name: 'Original estimate (hours)', kind: 'number', value: hours });
  }
  return found;
}
