import { z } from 'zod';
import { priority, PRIORITIES, type Issue } from '../entities/issue/issue';
import type { IssueEdit } from '../entities/issue/mutations';
import { id } from '../fields';

/** The key of the group, and the filter value, for issues that have no value. */
export const NONE = 'None';

export type GroupEdit = Pick<IssueEdit, 'patch' | 'add' | 'remove'>;

/** What filters, groups and the API need to know about one issue field. */
export interface IssueField {
  label: string;
  /** The field's name in filters: in the address and in the API. */
  filterKey: string;
  value: z.ZodType<string, string>;
  isList: boolean;
  /** The edit that takes an issue out of one group and into another; absent if it cannot move. */
  regroup?(from: string | undefined, to: string): GroupEdit;
}

function listField(
  field: 'label_ids' | 'assignee_ids',
  label: string,
  filterKey: string,
): IssueField {
  const only = (key: string | undefined): Record<string, string[]> => ({
    [field]: key === undefined || key === NONE ? [] : [key],
  });
  return {
    label,
    filterKey,
    value: z.union([z.literal(NONE), id]),
    isList: true,
    regroup: (from, to) =>
      to === NONE ? { patch: only(to) } : { add: only(to), remove: only(from) },
  };
}

const descriptors = {
  state_id: {
    label: 'State',
    filterKey: 'state',
    value: id,
    isList: false,
    regroup: (_from, to) => ({ patch: { state_id: to } }),
  },
  priority: {
    label: 'Priority',
    filterKey: 'priority',
    value: priority,
    isList: false,
    regroup: (_from, to) => ({ patch: { priority: priority.parse(to) } }),
  },
  assignee_ids: listField('assignee_ids', 'Assignee', 'assignees'),
  label_ids: listField('label_ids', 'Label', 'labels'),
  created_by: { label: 'Created by', filterKey: 'created_by', value: id, isList: false },
} satisfies { [Field in keyof Issue]?: IssueField };

export type IssueFieldName = keyof typeof descriptors;
export const ISSUE_FIELDS: Record<IssueFieldName, IssueField> = descriptors;
export const ISSUE_FIELD_NAMES = Object.keys(ISSUE_FIELDS) as IssueFieldName[];

/** The groups that an issue belongs to under a field. */
export function groupKeysOf(issue: Issue, field: IssueFieldName): readonly string[] {
  const value = issue[field];
  if (!Array.isArray(value)) return [value];
  return value.length > 0 ? value : [NONE];
}

/** An issue matches if, for every field named, it has any of the values. */
export type IssueFilter = Partial<Record<IssueFieldName, readonly string[]>>;

export function matcherOf(filter: IssueFilter): (issue: Issue) => boolean {
  const fields = ISSUE_FIELD_NAMES.filter((field) => filter[field]?.length);
  if (fields.length === 0) return () => true;
  return (issue) =>
    fields.every((field) => groupKeysOf(issue, field).some((key) => filter[field]?.includes(key)));
}

export function priorityRank(issue: Issue): number {
  return PRIORITIES[issue.priority].rank;
}
