import { z } from 'zod';
import type { IssueProperty } from '../entities/issue-property/issue-property';
import { priority, type Issue, type IssueListField } from '../entities/issue/issue';
import type { IssueEdit } from '../entities/issue/issue-edit';
import { compareStates, State, stateGroup } from '../entities/state/state';
import { id, name } from '../fields';
import type { RowSource } from '../sync/row-source';
import { dayTerm } from './day-terms';
import type { PropertyField } from './property-fields';

/** The key of the group, and the filter value, for issues that have no value. */
export const NONE = 'None';
/** The filter value for whoever is looking. */
export const ME = 'me';

/** The filter value for the cycle that is running. */
export const CURRENT = 'current';

export type GroupEdit = Pick<IssueEdit, 'patch' | 'add' | 'remove'>;

/** What filters, groups, the typed query and the API need to know about one issue field. */
export interface IssueField<Key extends string = FilterKey | PropertyField> {
  label: string;
  /** The field's name in filters: in saved views, the address and the API. */
  filterKey: Key;
  /** Its name in a typed query. */
  word: string;
  /** Further names there, which it may share with other fields. */
  aliases?: readonly string[];
  /** A `choice` is one of some named values, a `day` is on the calendar, an `instant` is a time. */
  kind: 'choice' | 'day' | 'instant' | 'text' | 'number';
  /** One value in a filter. */
  value: z.ZodType<string, string>;
  isList?: boolean;
  canBeEmpty?: boolean;
  holdsPeople?: boolean;
  /** The custom property that it stands for. */
  property?: IssueProperty;
  /** The edit that takes an issue out of one group and into another; absent if it cannot move. */
  regroup?(
    from: string | undefined,
    to: string,
    where: { rows: RowSource; project_id: string },
  ): GroupEdit | undefined;
}

export const orNone = (value: z.ZodType<string, string>): z.ZodType<string, string> =>
  z.union([z.literal(NONE), value], 'is not a value of this filter');

export const person = z.union([z.literal(ME), id], 'must be a user’s id, or “me”');
const PEOPLE = {
  kind: 'choice',
  value: orNone(person),
  isList: true,
  canBeEmpty: true,
  holdsPeople: true,
} as const;
const DAY = { kind: 'day', value: orNone(dayTerm), canBeEmpty: true } as const;
const INSTANT = { kind: 'instant', value: dayTerm } as const;

function regroupList(field: IssueListField): IssueField<string>['regroup'] {
  const only = (key: string | undefined): Record<string, string[]> => ({
    [field]: key === undefined || key === NONE ? [] : [key],
  });
  return (from, to) => (to === NONE ? { patch: only(to) } : { add: only(to), remove: only(from) });
}

const descriptors = {
  state_id: {
    label: 'State',
    filterKey: 'state',
    word: 'state',
    kind: 'choice',
    value: id,
    regroup: (_from, to) => ({ patch: { state_id: to } }),
  },
  state_group: {
    label: 'State group',
    filterKey: 'state_group',
    word: 'group',
    kind: 'choice',
    value: stateGroup,
    regroup(_from, to, { rows, project_id }) {
      const where = { project_id, group: to, replaced_by: null };
      const [state] = rows.list(State, { where }).toSorted(compareStates);
      return state && { patch: { state_id: state.id } };
    },
  },
  priority: {
    label: 'Priority',
    filterKey: 'priority',
    word: 'priority',
    kind: 'choice',
    value: priority,
    regroup: (_from, to) => ({ patch: { priority: priority.parse(to) } }),
  },
  assignee_ids: {
    ...PEOPLE,
    label: 'Assignee',
    filterKey: 'assignees',
    word: 'assignee',
    regroup: regroupList('assignee_ids'),
  },
  label_ids: {
    label: 'Label',
    filterKey: 'labels',
    word: 'label',
    kind: 'choice',
    value: orNone(id),
    isList: true,
    canBeEmpty: true,
    regroup: regroupList('label_ids'),
  },
  cycle_id: {
    label: 'Cycle',
    filterKey: 'cycle',
    word: 'cycle',
    kind: 'choice',
    value: orNone(z.union([z.literal(CURRENT), id])),
    canBeEmpty: true,
    regroup: (_from, to) => ({ patch: { cycle_id: to === NONE ? null : to } }),
  },
  module_ids: {
    label: 'Module',
    filterKey: 'module',
    word: 'module',
    kind: 'choice',
    value: orNone(id),
    isList: true,
    canBeEmpty: true,
    regroup: regroupList('module_ids'),
  },
  estimate_point: {
    label: 'Estimate',
    filterKey: 'estimate',
    word: 'estimate',
    kind: 'choice',
    value: orNone(id),
    canBeEmpty: true,
    regroup: (_from, to) => ({ patch: { estimate_point: to === NONE ? null : to } }),
  },
  type_id: {
    label: 'Issue type',
    filterKey: 'issue_type',
    word: 'type',
    kind: 'choice',
    value: orNone(id),
    regroup: (_from, to) => (to === NONE ? undefined : { patch: { type_id: to } }),
  },
  created_by: {
    label: 'Created by',
    filterKey: 'created_by',
    word: 'creator',
    kind: 'choice',
    value: person,
    holdsPeople: true,
  },
  mention_ids: { ...PEOPLE, label: 'Mention', filterKey: 'mentions', word: 'mentions' },
  subscriber_ids: { ...PEOPLE, label: 'Subscriber', filterKey: 'subscriber', word: 'subscriber' },
  project_id: {
    label: 'Project',
    filterKey: 'project',
    word: 'project',
    kind: 'choice',
    value: id,
  },
  start_date: { ...DAY, label: 'Start date', filterKey: 'start_date', word: 'start' },
  target_date: {
    ...DAY,
    label: 'Due date',
    filterKey: 'target_date',
    word: 'due',
    regroup: (_from, to) => ({ patch: { target_date: to === NONE ? null : to } }),
  },
  created_at: { ...INSTANT, label: 'Created', filterKey: 'created_at', word: 'created' },
  updated_at: { ...INSTANT, label: 'Updated', filterKey: 'updated_at', word: 'updated' },
  completed_at: {
    ...DAY,
    kind: 'instant',
    label: 'Completed',
    filterKey: 'completed_at',
    word: 'completed',
  },
  name: { label: 'Title', filterKey: 'name', word: 'title', kind: 'text', value: name },
} as const satisfies { [Field in keyof Issue | 'state_group']?: IssueField<string> };

export type IssueFieldName = keyof typeof descriptors;
export type FieldName = IssueFieldName | PropertyField;
export type FilterKey = (typeof descriptors)[IssueFieldName]['filterKey'];

export const ISSUE_FIELDS: Record<IssueFieldName, IssueField<FilterKey>> = descriptors;
export const ISSUE_FIELD_NAMES = Object.keys(ISSUE_FIELDS) as IssueFieldName[];
