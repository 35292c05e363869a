import type { Issue } from '../entities/issue/issue';
import { compareText } from '../sync/row-source';
import { priorityRank } from './issue-fields';

const AFTER_EVERY_DATE = '9999-99-99';

/** An issue that the server has not numbered yet is the newest. */
function numberOf(issue: Issue): number {
  return issue.sequence_id || Number.MAX_SAFE_INTEGER;
}

export const SORT_KEYS = {
  sort_order: (issue) => issue.sort_order,
  created_at: (issue) => issue.created_at,
  updated_at: (issue) => issue.updated_at,
  start_date: (issue) => issue.start_date ?? AFTER_EVERY_DATE,
  target_date: (issue) => issue.target_date ?? AFTER_EVERY_DATE,
  priority: priorityRank,
  sequence_id: numberOf,
} satisfies Record<string, (issue: Issue) => string | number>;

export type SortField = keyof typeof SORT_KEYS;
/** A leading minus reverses the order. */
export type IssueOrder = SortField | `-${SortField}`;

export const ISSUE_ORDERS = (Object.keys(SORT_KEYS) as SortField[]).flatMap(
  (field): IssueOrder[] => [field, `-${field}`],
);

/** The orders that screens offer. */
export const ORDER_CHOICES: { order: IssueOrder; label: string }[] = [
  { order: 'sort_order', label: 'Manual' },
  { order: '-created_at', label: 'Last created' },
  { order: '-updated_at', label: 'Last updated' },
  { order: 'start_date', label: 'Start date' },
  { order: 'target_date', label: 'Due date' },
  { order: '-priority', label: 'Priority' },
];

export function parseOrder(order: IssueOrder): { field: SortField; direction: 1 | -1 } {
  const isDescending = order.startsWith('-');
  return {
    field: order.slice(isDescending ? 1 : 0) as SortField,
    direction: isDescending ? -1 : 1,
  };
}

/** Ties fall back to the issue's number, as they do in the database. */
export function comparatorOf(order: IssueOrder): (a: Issue, b: Issue) => number {
  const { field, direction } = parseOrder(order);
  const keyOf = SORT_KEYS[field];
  const breakTie = (a: Issue, b: Issue): number =>
    numberOf(a) - numberOf(b) || compareText(a.id, b.id);
  // The usual order, without two indirect calls for each comparison.
  if (field === 'sort_order')
    return (a, b) => direction * (a.sort_order - b.sort_order || breakTie(a, b));
  return (a, b) => {
    const first = keyOf(a);
    const second = keyOf(b);
    if (first !== second) return first < second ? -direction : direction;
    return direction * breakTie(a, b);
  };
}
