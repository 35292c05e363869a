import type { CheckedRecord } from './checked-records';
import type { DateResolver } from './dates/date-resolver';
import { escapeHtml } from './escape-html';
import { shorten } from './excerpt';
import type { SourceIssue, SourceStatus } from './source';

export const MAX_NAME_LENGTH = 255;

/** What the first pass settled for the whole file. The maps are keyed by lower-case name. */
export interface FileConventions {
  statuses: Map<string, SourceStatus>;
  labels: Map<string, string>;
  dates: DateResolver;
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

export function toSourceIssue(record: CheckedRecord, file: FileConventions): SourceIssue {
  const { draft, dates } = record;
  const name = shorten(draft.title, MAX_NAME_LENGTH);
  const wholeTitle = name === draft.title ? '' : `<p>${escapeHtml(draft.title)}</p>`;
  const status = (draft.status && file.statuses.get(draft.status.name.toLowerCase())) ?? null;
  // A reopened issue can still carry the date of its earlier resolution.
  const isOpen = status !== null && status.group !== 'completed' && status.group !== 'cancelled';
  const labels = draft.labels.map((label) => file.labels.get(label.toLowerCase()) ?? label);
  const schedule = scheduleOf(record, file.dates);
  return {
    line: draft.line,
    external_id: record.externalId,
    number: record.key?.number ?? null,
    name,
    description_html: wholeTitle + draft.descriptionHtml(),
    status,
    priority: draft.priority.value ?? 'none',
    labels: [...new Set(labels)].sort(),
    start_date: schedule.start,
    target_date: schedule.target,
    created_at: file.dates.instant(dates.created),
    updated_at: file.dates.instant(dates.updated),
    completed_at: isOpen ? null : file.dates.instant(dates.completed),
  };
}
