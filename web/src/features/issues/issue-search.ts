import {
  fields,
  ISSUE_FIELD_NAMES,
  ISSUE_FIELDS,
  ISSUE_ORDERS,
  GROUP_FIELDS,
  type GroupField,
  type IssueFilter,
  type IssueOrder,
} from '@slipway/shared-types';

export const LAYOUTS = ['list', 'board'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const NO_GROUPS = 'none';

/** What the address of an issue list holds. */
export interface IssueSearch {
  layout?: Layout;
  group_by?: GroupField | typeof NO_GROUPS;
  order_by?: IssueOrder;
  show_empty_groups?: boolean;
  /** The id of the issue in the peek panel. */
  peek?: string;
  /** Filters, under the API's keys and comma-joined as it takes them. */
  [filterKey: string]: string | boolean | undefined;
}

function oneOf<Value>(choices: readonly Value[], value: unknown): Value | undefined {
  return choices.find((choice) => choice === value);
}

export function filterOf(search: Record<string, unknown>): IssueFilter {
  const filter: IssueFilter = {};
  for (const field of ISSUE_FIELD_NAMES) {
    const { filterKey, value } = ISSUE_FIELDS[field];
    const text = search[filterKey];
    if (typeof text !== 'string') continue;
    const values = text.split(',').flatMap((part) => value.safeParse(part).data ?? []);
    if (values.length > 0) filter[filterKey] = [...new Set(values)];
  }
  return filter;
}

/** Names every filter key, so that spreading it over an address also clears the unused ones. */
export function searchOf(filter: IssueFilter): IssueSearch {
  return Object.fromEntries(
    ISSUE_FIELD_NAMES.map((field) => [
      ISSUE_FIELDS[field].filterKey,
      filter[ISSUE_FIELDS[field].filterKey]?.join(',') || undefined,
    ]),
  );
}

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function validateIssueSearch(search: Record<string, unknown>): IssueSearch {
  return {
    layout: oneOf(LAYOUTS, search.layout),
    group_by: oneOf([...GROUP_FIELDS, NO_GROUPS] as const, search.group_by),
    order_by: oneOf(ISSUE_ORDERS, search.order_by),
    show_empty_groups: oneOf([true, false], search.show_empty_groups),
    ...searchOf(filterOf(search)),
    peek: fields.id.safeParse(search.peek).data,
  };
}
