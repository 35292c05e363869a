import { allTermsOf, type FieldName, type IssueQuery } from '@slipway/shared-types';

/** Whether changing a field may move an issue to another group of a list, or out of it. */
export function mayHide(query: IssueQuery, field: FieldName): boolean {
  const matters = (one: FieldName): boolean =>
    one === query.group_by ||
    one === query.sub_group_by ||
    allTermsOf(query.filter).some(([named]) => named === one);
  return (
    matters(field) || (field === 'state_id' && (matters('state_group') || Boolean(query.type)))
  );
}
