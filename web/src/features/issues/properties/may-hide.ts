import {
  ISSUE_FIELDS,
  type FilterKey,
  type IssueFieldName,
  type IssueFilter,
  type IssueQuery,
} from '@slipway/shared-types';

function names(filter: IssueFilter, key: FilterKey): boolean {
  const groups = filter.any_of?.flat() ?? [];
  return Boolean(filter[key] ?? filter.not?.[key]) || groups.some((one) => names(one, key));
}

/** Whether changing a field may move an issue to another group of a list, or out of it. */
export function mayHide(query: IssueQuery, field: IssueFieldName): boolean {
  const matters = (one: IssueFieldName): boolean =>
    one === query.group_by ||
    one === query.sub_group_by ||
    names(query.filter, ISSUE_FIELDS[one].filterKey);
  return (
    matters(field) || (field === 'state_id' && (matters('state_group') || Boolean(query.type)))
  );
}
