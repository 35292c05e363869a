import type { DateResolver } from '../dates/date-resolver';
import { escapeHtml } from '../escape-html';
import { shorten } from '../excerpt';
import type { FileKnowledge } from '../formats/file-format';
import type { Priority, SourceIssue } from '../source';
import type { CheckedRecord } from './checked-records';
import type { PropertySurvey } from './property-survey';
import type { ReferenceResolver } from './reference-index';
import { isOpen, type StatusSurvey } from './status-survey';

export const MAX_NAME_LENGTH = 255;

/** What the first pass settled for the whole file. */
export interface FileConventions {
  statuses: StatusSurvey;
  properties: PropertySurvey;
  /** By lower-case name. */
  labels: Map<string, string>;
  dates: DateResolver;
  knowledge: FileKnowledge;
  priorityOf(name: string): Priority | undefined;
}

interface Schedule {
  start: string | null;
  target: string | null;
  droppedStart: string | null;
}

export function scheduleOf(record: CheckedRecord, dates: DateResolver): Schedule {
  const start = dates.day(record.dates.start);
  const target = dates.day(record.dates.target);
  if (start && target && start > target) return { start: null, target, droppedStart: start };
  return { start, target, droppedStart: null };
}

export function numberOf({ draft, key }: CheckedRecord): number | null {
  const number = key?.number ?? draft.number ?? 0;
  return Number.isInteger(number) && number > 0 && number < 1e9 ? number : null;
}

export function toSourceIssue(
  record: CheckedRecord,
  file: FileConventions,
  references: ReferenceResolver,
): SourceIssue {
  const { draft, dates } = record;
  const { description_html: description, fields = [], ...details } = draft.details(file.knowledge);
  const name = shorten(draft.title, MAX_NAME_LENGTH);
  const wholeTitle = name === draft.title ? '' : `<p>${escapeHtml(draft.title)}</p>`;
  const status = file.statuses.statusOf(draft.status?.name, draft.outcome);
  const labels = draft.labels.map((label) => file.labels.get(label.toLowerCase()) ?? label);
  const schedule = scheduleOf(record, file.dates);
  return {
    line: draft.line,
    external_id: record.externalId,
    key: draft.key || null,
    number: numberOf(record),
    name,
    description_html: wholeTitle + description,
    status,
    priority: file.priorityOf(draft.priority ?? '') ?? 'none',
    labels: [...new Set(labels)].sort(),
    start_date: schedule.start,
    target_date: schedule.target,
    created_at: file.dates.instant(dates.created),
    updated_at: file.dates.instant(dates.updated),
    // A reopened issue can still carry the date of its earlier resolution.
    completed_at: status && isOpen(status) ? null : file.dates.instant(dates.completed),
    archived_at: file.dates.instant(dates.archived),
    parent: draft.parent ? references.one(draft.parent) : null,
    relations: (draft.relations ?? []).flatMap(({ type, issue: cell }) =>
      references.list(cell).map((issue) => ({ type, issue })),
    ),
    fields: [...fields, ...file.properties.fieldsOf(draft.looseCells ?? [], file.knowledge)],
    ...details,
  };
}
