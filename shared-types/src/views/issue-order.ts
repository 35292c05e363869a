import { z } from 'zod';
import { PRIORITIES, type Issue } from '../entities/issue/issue';
import { foldText } from '../fold-text';
import { compareText } from '../sync/row-source';
import { foldedTitle } from './issue-test';
import {
  isPropertyField,
  propertyOrder,
  valuesReader,
  type PropertyField,
} from './property-fields';

const AFTER_EVERY_DATE = '9999-99-99';

/** An issue that the server has not numbered yet is the newest. */
function numberOf(issue: Issue): number {
  return issue.sequence_id || Number.MAX_SAFE_INTEGER;
}

const titleKeys = new WeakMap<Issue, string>();

/** JavaScript and MongoDB order the characters beyond U+FFFF differently, so they all count as last. */
export function titleSortKey(folded: string): string {
  return folded.replaceAll(/[\u{10000}-\u{10ffff}]/gu, '\uffff');
}

function titleKey(issue: Issue): string {
  let key = titleKeys.get(issue);
  if (key === undefined) titleKeys.set(issue, (key = titleSortKey(foldedTitle(issue))));
  return key;
}

/** The orders that follow from an issue alone. */
export const SORT_KEYS = {
  sort_order: (issue) => issue.sort_order,
  created_at: (issue) => issue.created_at,
  updated_at: (issue) => issue.updated_at,
  start_date: (issue) => issue.start_date ?? AFTER_EVERY_DATE,
  target_date: (issue) => issue.target_date ?? AFTER_EVERY_DATE,
  priority: (issue) => PRIORITIES[issue.priority].rank,
  sequence_id: numberOf,
  name: titleKey,
  sub_issues_count: (issue) => issue.sub_issues_count,
  link_count: (issue) => issue.link_count,
  attachment_count: (issue) => issue.attachment_count,
} satisfies Record<string, (issue: Issue) => string | number>;

/** The orders that follow from the order of other rows, such as states or the names of people. */
export const RANKED_FIELDS = [
  'state_id',
  'assignee_ids',
  'label_ids',
  'cycle_id',
  'module_ids',
  'estimate_point',
  'type_id',
] as const;

export type RankedField = (typeof RANKED_FIELDS)[number];
export type BuiltInSortField = keyof typeof SORT_KEYS | RankedField;
export type SortField = BuiltInSortField | PropertyField;

export function isRanked(field: SortField): field is RankedField {
  return RANKED_FIELDS.some((ranked) => ranked === field);
}

export interface Ordering {
  order_by: IssueOrder;
  /** For a ranked field, its values in order. An issue goes by its first, or last if it has none. */
  ranking: readonly string[];
  /** How the values of a custom property compare. */
  sorts_as?: 'rank' | 'number' | 'text';
}

/** No more of a text is compared, as a cursor has to carry it. */
export function textSortKey(text: string): string {
  return titleSortKey(foldText(text)).slice(0, 100);
}

/** The key of an issue without a value for a custom property. It is last in either direction. */
export function blankSortKey({ order_by, sorts_as }: Ordering): string | number {
  const { direction } = parseOrder(order_by);
  if (sorts_as !== 'text') return direction * Number.MAX_SAFE_INTEGER;
  return direction > 0 ? '\uffff'.repeat(101) : '';
}

function propertyKeyOf(
  field: PropertyField,
  ordering: Ordering,
): (issue: Issue) => string | number {
  const valuesOf = valuesReader(field);
  const blank = blankSortKey(ordering);
  const ranks = new Map(ordering.ranking.map((value, index) => [value, index]));
  const keyOf = (issue: Issue): string | number => {
    const values = valuesOf(issue);
    const [first] = values;
    if (first === undefined) return blank;
    if (ordering.sorts_as === 'text') return textSortKey(first);
    if (ordering.sorts_as === 'number') return Number(first);
    const known = values.flatMap((value) => ranks.get(value) ?? []);
    return known.length > 0 ? Math.min(...known) : blank;
  };
  const keys = new WeakMap<Issue, string | number>();
  return (issue) => keys.get(issue) ?? keys.set(issue, keyOf(issue)).get(issue) ?? blank;
}

export function sortKeyOf(ordering: Ordering): (issue: Issue) => string | number {
  const { order_by, ranking } = ordering;
  const { field } = parseOrder(order_by);
  if (isPropertyField(field)) return propertyKeyOf(field, ordering);
  if (!isRanked(field)) return SORT_KEYS[field];
  const ranks = new Map(ranking.map((value, index) => [value, index]));
  const rankOf = (value: string): number => ranks.get(value) ?? ranking.length;
  return (issue) => {
    const held = issue[field];
    if (!Array.isArray(held)) return rankOf(held ?? '');
    return held.reduce((least, value) => Math.min(least, rankOf(value)), ranking.length);
  };
}

/** A leading minus reverses the order. */
export type IssueOrder = SortField | `-${SortField}`;

export const ISSUE_ORDERS = ([...Object.keys(SORT_KEYS), ...RANKED_FIELDS] as SortField[]).flatMap(
  (field): IssueOrder[] => [field, `-${field}`],
);

export const orderSchema: z.ZodType<IssueOrder, IssueOrder> = z.union(
  [z.enum(ISSUE_ORDERS), propertyOrder],
  `must be one of ${ISSUE_ORDERS.join(', ')}, or property_{id}`,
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
export function comparatorOf(ordering: Ordering): (a: Issue, b: Issue) => number {
  const { field, direction } = parseOrder(ordering.order_by);
  const keyOf = sortKeyOf(ordering);
  const breakTie = (a: Issue, b: Issue): number =>
    numberOf(a) - numberOf(b) || compareText(a.id, b.id);
  // The two usual orders, without two indirect calls for each comparison.
  if (field === 'sort_order')
    return (a, b) => direction * (a.sort_order - b.sort_order || breakTie(a, b));
  if (field === 'created_at')
    return (a, b) => direction * (compareText(a.created_at, b.created_at) || breakTie(a, b));
  return (a, b) => {
    const first = keyOf(a);
    const second = keyOf(b);
    if (first !== second) return first < second ? -direction : direction;
    return direction * breakTie(a, b);
  };
}
