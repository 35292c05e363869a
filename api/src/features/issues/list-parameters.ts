import {
  bothFilters,
  fields,
  GROUP_FIELDS,
  groupFieldOf,
  groupingSchema,
  ISSUE_FIELDS,
  issueFilterSchema,
  LAYOUTS,
  LIMITS,
  orderSchema,
  propertyFieldsIn,
  withPropertyKeys,
  type IssueFilter,
  type IssueQuery,
} from '@slipway/shared-types';
import { z } from 'zod';

export function commaJoined<Value>(value: z.ZodType<Value, string>): z.ZodType<Value[], string> {
  return z
    .string()
    .transform((text) => text.split(',').filter(Boolean))
    .pipe(z.array(value).max(LIMITS.bulk))
    .describe('Values, joined by commas');
}

const filterAsJson = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue({ code: 'custom', message: 'must be JSON' });
    return z.NEVER;
  }
});

const grouping = groupingSchema([...GROUP_FIELDS, 'target_date']).optional();

/** The query parameters that say which issues, in which groups and order. */
export const listParameters = z.strictObject({
  ...Object.fromEntries(
    Object.values(ISSUE_FIELDS).map(({ filterKey, value }) => [
      filterKey,
      commaJoined(value).optional(),
    ]),
  ),
  filters: filterAsJson.pipe(issueFilterSchema).optional().describe('A view’s filters, as JSON'),
  type: z.enum(['active', 'backlog']).optional(),
  sub_issue: z.stringbool().optional().describe('False leaves out the issues that have a parent'),
  group_by: grouping,
  sub_group_by: grouping,
  order_by: orderSchema.optional().describe('-created_at, if left out'),
  layout: z.enum(LAYOUTS).optional().describe('Changes nothing in the answer'),
  time_zone: fields.timeZone.optional().describe('Where days begin; the project’s, or UTC'),
});
export type ListParameters = z.output<typeof listParameters>;

/** Lets `property_{id}` filter by a custom property, as the other filters' keys do. */
export function withPropertyFilters<Query extends z.ZodObject>(query: Query): Query {
  return withPropertyKeys(query, commaJoined(fields.name));
}

/** What a route fixes, and what it uses where the caller does not say. */
export type ListBase = Pick<IssueQuery, 'project_ids' | 'shelf'> & Partial<IssueQuery>;

export function issueQueryOf(base: ListBase, given: ListParameters): IssueQuery {
  const keys = [
    ...Object.values(ISSUE_FIELDS).map((field) => field.filterKey),
    ...propertyFieldsIn(given),
  ];
  const named = keys.map((key) => [key, (given as Record<string, unknown>)[key]]);
  const filters: IssueFilter[] = [Object.fromEntries(named), given.filters ?? {}];
  return {
    ...base,
    filter: filters.reduce(bothFilters, base.filter ?? {}),
    type: given.type ?? base.type,
    sub_issue: given.sub_issue ?? base.sub_issue,
    group_by: groupFieldOf(given.group_by),
    sub_group_by: groupFieldOf(given.sub_group_by),
    order_by: given.order_by ?? base.order_by ?? '-created_at',
  };
}
