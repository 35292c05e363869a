import { z } from 'zod';
import type { Issue } from '../entities/issue/issue';
import type { StateGroup } from '../entities/state/state';
import { ISSUE_FIELDS, NONE, type IssueFieldName } from './issue-fields';
import type { IssueTest } from './issue-test';
import {
  groupKeyOfValue,
  isPropertyField,
  propertyField,
  propertyIdOf,
  valueOfGroupKey,
  type PropertyField,
} from './property-fields';

/** The key of the only group when nothing is grouped. */
export const ALL = 'All';

/** What lists and boards can be grouped by. */
export const GROUP_FIELDS = [
  'state_id',
  'state_group',
  'priority',
  'project_id',
  'cycle_id',
  'module_ids',
  'estimate_point',
  'label_ids',
  'assignee_ids',
  'created_by',
  'type_id',
] as const satisfies IssueFieldName[];

/** A calendar is grouped by day. */
export type BuiltInGroupField = (typeof GROUP_FIELDS)[number] | 'target_date';
export type GroupField = BuiltInGroupField | PropertyField;

/** A grouping goes by its field's name, or by its filter key. */
function groupNames(fields: readonly BuiltInGroupField[]): string[] {
  return [...new Set(fields.flatMap((field) => [field, ISSUE_FIELDS[field].filterKey]))];
}

export function groupingSchema(fields: readonly BuiltInGroupField[]): z.ZodType<string, string> {
  const names = groupNames(fields);
  return z.union(
    [z.enum(names), propertyField],
    `must be one of ${names.join(', ')}, or property_{id}`,
  );
}

export function groupFieldOf(name: string | null | undefined): GroupField | null {
  if (isPropertyField(name)) return name;
  const isNamed = (field: BuiltInGroupField): boolean => groupNames([field]).includes(name ?? '');
  return [...GROUP_FIELDS, 'target_date' as const].find(isNamed) ?? null;
}

export interface Grouping {
  group_by: GroupField | null;
  sub_group_by: GroupField | null;
  /** The group of each state, if issues are grouped by that. */
  stateGroups: Record<string, StateGroup>;
}

/** The groups that an issue belongs to under a field. */
export function groupKeysOf(
  issue: Issue,
  field: GroupField | null,
  { stateGroups }: Pick<Grouping, 'stateGroups'>,
): readonly string[] {
  if (field === null) return [ALL];
  if (isPropertyField(field))
    return issue.property_values[propertyIdOf(field)]?.map(groupKeyOfValue) ?? [NONE];
  const value = field === 'state_group' ? stateGroups[issue.state_id] : issue[field];
  if (!Array.isArray(value)) return [value ?? NONE];
  return value.length > 0 ? value : [NONE];
}

/** The key of the issues that are in a group and in a sub-group. Either may be `ALL`. */
export function cellKey(group: string, subGroup: string): string {
  return `${group}/${subGroup}`;
}

export function splitCellKey(key: string): { group: string; subGroup: string | undefined } {
  const [group = ALL, subGroup] = key.split('/');
  return { group, subGroup };
}

/** The lists that an issue is in: its groups, or with sub-groups, its cells. */
export function listKeysOf(issue: Issue, grouping: Grouping): readonly string[] {
  const groups = groupKeysOf(issue, grouping.group_by, grouping);
  if (!grouping.sub_group_by) return groups;
  const subGroups = groupKeysOf(issue, grouping.sub_group_by, grouping);
  return groups.flatMap((group) => subGroups.map((subGroup) => cellKey(group, subGroup)));
}

/** With sub-groups, the whole columns and rows that count an issue. Cells can share one. */
export function marginKeysOf(issue: Issue, grouping: Grouping): readonly string[] {
  if (!grouping.sub_group_by) return [];
  return [
    ...groupKeysOf(issue, grouping.group_by, grouping).map((key) => cellKey(key, ALL)),
    ...groupKeysOf(issue, grouping.sub_group_by, grouping).map((key) => cellKey(ALL, key)),
  ];
}

/** What the issues of one list have in common. */
export function testOfList(key: string, grouping: Grouping): IssueTest {
  function inGroup(field: GroupField | null, value = ALL): IssueTest[] {
    if (field === null) return [];
    if (field !== 'state_group')
      return [{ field, oneOf: [value === NONE ? null : valueOfGroupKey(value)] }];
    const { stateGroups } = grouping;
    const oneOf = Object.keys(stateGroups).filter((stateId) => stateGroups[stateId] === value);
    return [{ field: 'state_id', oneOf }];
  }
  const { group, subGroup } = splitCellKey(key);
  return {
    all: [...inGroup(grouping.group_by, group), ...inGroup(grouping.sub_group_by, subGroup)],
  };
}
