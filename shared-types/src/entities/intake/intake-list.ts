import { z } from 'zod';
import { todayIn } from '../../calendar';
import { compareText } from '../../sync/row-source';
import { readDayTerm, spansOf } from '../../views/day-terms';
import { NONE } from '../../views/issue-fields';
import { statusOfRequest, type IntakeRequest } from './intake-request';

export const intakeOrder = z.enum([
  '-created_at',
  'created_at',
  '-updated_at',
  'updated_at',
  '-sequence_id',
  'sequence_id',
]);
export type IntakeOrder = z.infer<typeof intakeOrder>;

export const INTAKE_FILTERS = [
  'status',
  'priority',
  'labels',
  'assignees',
  'created_by',
  'created_at',
  'updated_at',
] as const;

/** For each key, values of which a request must have one. Dates take an issue filter's terms. */
export type IntakeFilter = Partial<Record<(typeof INTAKE_FILTERS)[number], readonly string[]>>;

/** The requests that a filter shows, in order. The app and the API both list by this. */
export function listRequests(
  requests: readonly IntakeRequest[],
  filter: IntakeFilter,
  order: IntakeOrder,
  { now, time_zone }: { now: string; time_zone: string },
): IntakeRequest[] {
  const has = (wanted: readonly string[] | undefined, values: string[]): boolean =>
    !wanted?.length ||
    (values.length > 0 ? values : [NONE]).some((value) => wanted.includes(value));
  function onDays(field: 'created_at' | 'updated_at'): (request: IntakeRequest) => boolean {
    const terms = filter[field]?.flatMap((term) => readDayTerm(term) ?? []) ?? [];
    const spans = spansOf(terms, todayIn(time_zone, now));
    return (request) => {
      if (terms.length === 0) return true;
      const day = todayIn(time_zone, request[field]);
      return spans.some(({ from = '', until = '~' }) => day >= from && day < until);
    };
  }
  const direction = order.startsWith('-') ? -1 : 1;
  const field = order.endsWith('updated_at') ? 'updated_at' : 'created_at';
  const numberOf = (request: IntakeRequest): number =>
    request.sequence_id || Number.MAX_SAFE_INTEGER;
  const byTime = (a: IntakeRequest, b: IntakeRequest): number =>
    order.endsWith('sequence_id') ? 0 : compareText(a[field], b[field]);
  return requests
    .filter(
      (request) =>
        has(filter.status, [String(statusOfRequest(request, now))]) &&
        has(filter.priority, [request.priority]) &&
        has(filter.labels, request.label_ids) &&
        has(filter.assignees, request.assignee_ids) &&
        has(filter.created_by, request.source === 'FORM' ? [] : [request.created_by]),
    )
    .filter(onDays('created_at'))
    .filter(onDays('updated_at'))
    .sort((a, b) => direction * (byTime(a, b) || numberOf(a) - numberOf(b)));
}
