import {
  fieldOfProperty,
  type BuiltInSortField,
  type DisplayProperty,
  type GroupEdit,
  type Issue,
  type IssueProperty,
  type SortField,
} from '@slipway/shared-types';
import { CalendarPlus, Folder, History, Link2, ListTree, Paperclip, Text } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatLongDate, dayOf } from '../../../../ui/calendar-date';
import { iconOf } from '../../../issue-types/property-kinds';
import { valueText } from '../../../issue-types/value-text';
import { editFieldOf } from '../../properties/field-editor';
import { PROPERTIES, type Property } from '../../properties/properties';
import type { PropertyFacts } from '../../properties/use-property-facts';
import type { ItemProps } from '../issue-item';
import type { Listing } from '../listing';
import {
  assignees,
  dueDate,
  issueType,
  labels,
  priority,
  project,
  state,
  title,
} from './cell-values';

export interface Column {
  /** Widths are remembered by it. For an issue's field it is the field's name. */
  id: string;
  label: string;
  icon: LucideIcon;
  /** In pixels, until the user chooses another. */
  width: number;
  sortsBy?: SortField;
  isShown(listing: Listing): boolean;
  /** A plain function and not a component, as hundreds of cells are on screen. */
  render(item: ItemProps, facts: PropertyFacts): ReactNode;
  /** Opens the picker at a cell. */
  edit?(issues: readonly Issue[], cell: Element): void;
  /** The edit that empties an issue's cell. */
  clear?(issue: Issue): GroupEdit;
}

function shownAs(name: DisplayProperty): Column['isShown'] {
  return ({ options }) => options.properties[name];
}

function property(field: Property, column: Pick<Column, 'width' | 'render' | 'clear'>): Column {
  const { label, icon, shownAs: name } = PROPERTIES[field];
  return {
    id: field,
    label,
    icon,
    sortsBy: field,
    isShown: shownAs(name),
    edit: (issues, cell) => editFieldOf(issues, field, cell),
    ...column,
  };
}

const plain = (text: string): ReactNode => text && <bdi className="truncate">{text}</bdi>;

type Look = Pick<Column, 'label' | 'icon'>;

function instant(field: 'created_at' | 'updated_at', name: DisplayProperty, look: Look): Column {
  return {
    ...look,
    id: field,
    width: 124,
    sortsBy: field,
    isShown: shownAs(name),
    render: ({ issue }) => formatLongDate(dayOf(issue[field])),
  };
}

function count(
  field: BuiltInSortField & `${string}_count`,
  name: DisplayProperty,
  look: Look,
): Column {
  return {
    ...look,
    id: field,
    width: 136,
    sortsBy: field,
    isShown: shownAs(name),
    render: ({ issue }) => issue[field] || null,
  };
}

export function customColumn(custom: IssueProperty, label: string): Column {
  const field = fieldOfProperty(custom);
  return {
    id: field,
    label,
    icon: iconOf(custom),
    width: custom.property_type === 'TEXT' ? 220 : 144,
    sortsBy: field,
    isShown: () => true,
    render: ({ issue, context }) =>
      plain(valueText(context.rows, custom, issue.property_values[custom.id])),
    edit: (issues, cell) => editFieldOf(issues, field, cell),
    clear: () => ({ patch: { property_values: { [custom.id]: [] } } }),
  };
}

/** The built-in columns, from left to right. The first stays in view. */
export const COLUMNS: readonly Column[] = [
  {
    id: 'name',
    label: 'Title',
    icon: Text,
    width: 420,
    sortsBy: 'name',
    isShown: () => true,
    render: title,
  },
  {
    id: 'project_id',
    label: 'Project',
    icon: Folder,
    width: 152,
    isShown: ({ options }) => !options.scope.project,
    render: project,
  },
  property('type_id', { width: 120, render: issueType }),
  property('state_id', { width: 136, render: state }),
  property('priority', {
    width: 120,
    render: priority,
    clear: () => ({ patch: { priority: 'none' } }),
  }),
  property('assignee_ids', {
    width: 160,
    render: assignees,
    clear: ({ assignee_ids }) => ({ remove: { assignee_ids } }),
  }),
  property('label_ids', {
    width: 192,
    render: labels,
    clear: ({ label_ids }) => ({ remove: { label_ids } }),
  }),
  property('start_date', {
    width: 124,
    render: (_item, { text }) => text.start_date,
    clear: () => ({ patch: { start_date: null } }),
  }),
  property('target_date', {
    width: 124,
    render: dueDate,
    clear: () => ({ patch: { target_date: null } }),
  }),
  property('cycle_id', {
    width: 144,
    render: (_item, { text }) => plain(text.cycle_id),
    clear: () => ({ patch: { cycle_id: null } }),
  }),
  property('module_ids', {
    width: 168,
    render: (_item, { text }) => plain(text.module_ids),
    clear: ({ module_ids }) => ({ remove: { module_ids } }),
  }),
  property('estimate_point', {
    width: 112,
    render: (_item, { text }) => plain(text.estimate_point),
    clear: () => ({ patch: { estimate_point: null } }),
  }),
  instant('created_at', 'created_on', { label: 'Created', icon: CalendarPlus }),
  instant('updated_at', 'updated_on', { label: 'Updated', icon: History }),
  count('link_count', 'link', { label: 'Links', icon: Link2 }),
  count('attachment_count', 'attachment_count', { label: 'Attachments', icon: Paperclip }),
  count('sub_issues_count', 'sub_issue_count', { label: 'Sub-issues', icon: ListTree }),
];
