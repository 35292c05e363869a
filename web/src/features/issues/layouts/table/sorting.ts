import {
  isPropertyField,
  parseOrder,
  type BuiltInSortField,
  type FieldCatalog,
  type IssueOrder,
  type SortField,
} from '@slipway/shared-types';

const SORT_NAMES: Record<BuiltInSortField, string> = {
  sort_order: 'Manual',
  sequence_id: 'ID',
  name: 'Title',
  type_id: 'Type',
  state_id: 'State',
  priority: 'Priority',
  assignee_ids: 'Assignees',
  label_ids: 'Labels',
  cycle_id: 'Cycle',
  module_ids: 'Modules',
  estimate_point: 'Estimate',
  start_date: 'Start date',
  target_date: 'Due date',
  created_at: 'Created',
  updated_at: 'Updated',
  link_count: 'Links',
  attachment_count: 'Attachments',
  sub_issues_count: 'Sub-issues',
};

export function orderName(order: IssueOrder, fields: FieldCatalog): string {
  const { field, direction } = parseOrder(order);
  const name = isPropertyField(field) ? fields.of(field).label : SORT_NAMES[field];
  return `${name}, ${direction > 0 ? 'ascending' : 'descending'}`;
}

/** What a press on a header leads to: ascending, descending, then the list's usual order. */
export function nextOrder(field: SortField, current: IssueOrder, usual: IssueOrder): IssueOrder {
  if (current === field) return `-${field}`;
  return current === `-${field}` && current !== usual ? usual : field;
}
