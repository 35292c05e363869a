import {
  ISSUE_FIELD_NAMES,
  ISSUE_FIELDS,
  ISSUE_ORDERS,
  LIMITS,
  NONE,
  type IssueFieldName,
  type IssueFilter,
  type IssueOrder,
  type IssueQuery,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import { z } from 'zod';

const filterParameters = ISSUE_FIELD_NAMES.map((field) => {
  const { filterKey, value } = ISSUE_FIELDS[field];
  const values = z
    .string()
    .transform((text) => text.split(',').filter(Boolean))
    .pipe(z.array(value).max(LIMITS.bulk));
  return [filterKey, values.optional().describe('Values, joined by commas')] as const;
});

/** The query parameters that say which issues, in which groups and order. */
export const viewParameters = z.strictObject({
  ...Object.fromEntries(filterParameters),
  group_by: z.enum(ISSUE_FIELD_NAMES).optional(),
  order_by: z.enum(ISSUE_ORDERS).default('-created_at'),
});

export function issueQueryOf(
  projectId: string,
  parameters: { group_by?: IssueFieldName; order_by: IssueOrder },
): IssueQuery {
  const filter: IssueFilter = {};
  for (const field of ISSUE_FIELD_NAMES) {
    const values = (parameters as Record<string, unknown>)[ISSUE_FIELDS[field].filterKey];
    if (Array.isArray(values) && values.length > 0) filter[field] = values;
  }
  return {
    project_id: projectId,
    filter,
    group_by: parameters.group_by ?? null,
    order_by: parameters.order_by,
  };
}

/** In a list field, "none" is the empty list. */
export function conditionOf(field: IssueFieldName, values: readonly string[]): Document {
  return { [field]: { $in: values.map((value) => (value === NONE ? [] : value)) } };
}

export function conditionsOf(filter: IssueFilter): Document[] {
  return ISSUE_FIELD_NAMES.flatMap((field) =>
    filter[field] ? [conditionOf(field, filter[field])] : [],
  );
}
