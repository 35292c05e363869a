import {
  editedValues,
  ISSUE_LIST_FIELDS,
  type DisplayProperty,
  type GroupEdit,
  type Issue,
  type IssueListField,
} from '@slipway/shared-types';
import {
  Boxes,
  Calendar,
  CalendarClock,
  ChartNoAxesColumnIncreasing,
  CircleDashed,
  RefreshCw,
  Shapes,
  Tag,
  Triangle,
  UserRound,
  type LucideIcon,
} from 'lucide-react';

interface PropertyLook {
  label: string;
  command: string;
  shortcut: string;
  icon: LucideIcon;
  /** The switch in the display options that shows it. */
  shownAs: DisplayProperty;
}

/** The properties that have a picker, in the order in which they are shown. */
export const PROPERTIES = {
  type_id: {
    label: 'Type',
    command: 'Change type',
    shortcut: 'Shift T',
    icon: Shapes,
    shownAs: 'issue_type',
  },
  state_id: {
    label: 'State',
    command: 'Change state',
    shortcut: 'S',
    icon: CircleDashed,
    shownAs: 'state',
  },
  priority: {
    label: 'Priority',
    command: 'Change priority',
    shortcut: 'P',
    icon: ChartNoAxesColumnIncreasing,
    shownAs: 'priority',
  },
  assignee_ids: {
    label: 'Assignees',
    command: 'Assign',
    shortcut: 'A',
    icon: UserRound,
    shownAs: 'assignee',
  },
  label_ids: {
    label: 'Labels',
    command: 'Change labels',
    shortcut: 'L',
    icon: Tag,
    shownAs: 'labels',
  },
  start_date: {
    label: 'Start date',
    command: 'Set start date',
    shortcut: 'Shift D',
    icon: CalendarClock,
    shownAs: 'start_date',
  },
  target_date: {
    label: 'Due date',
    command: 'Set due date',
    shortcut: 'D',
    icon: Calendar,
    shownAs: 'due_date',
  },
  cycle_id: {
    label: 'Cycle',
    command: 'Move to cycle',
    shortcut: 'Shift C',
    icon: RefreshCw,
    shownAs: 'cycle',
  },
  module_ids: {
    label: 'Modules',
    command: 'Change modules',
    shortcut: 'Shift O',
    icon: Boxes,
    shownAs: 'modules',
  },
  estimate_point: {
    label: 'Estimate',
    command: 'Set estimate',
    shortcut: 'Shift E',
    icon: Triangle,
    shownAs: 'estimate',
  },
} satisfies { [Field in keyof Issue]?: PropertyLook };

export type Property = keyof typeof PROPERTIES;
export const PROPERTY_NAMES = Object.keys(PROPERTIES) as Property[];

/** The words for a change to a list, in a sentence about the issue. */
export const LIST_OUTCOMES = {
  assignee_ids: { add: 'assigned to', remove: 'no longer assigned to' },
  label_ids: { add: 'labelled', remove: 'no longer labelled' },
  module_ids: { add: 'added to', remove: 'taken out of' },
};

/** The same for a property with one value. */
export const SINGLE_OUTCOMES = {
  state_id: 'moved to',
  priority: 'set to',
  cycle_id: 'moved to',
  estimate_point: 'estimated at',
  type_id: 'changed to',
};

export function isListProperty(property: Property): property is IssueListField {
  return property in LIST_OUTCOMES;
}

/** The properties of an issue, or of one that is being written. */
export type PropertyValues = Pick<Issue, Property | 'property_values'>;

/** Applies an edit to an issue that does not exist yet. */
export function withEdit<Values extends Partial<PropertyValues>>(
  values: Values,
  { patch, add, remove }: GroupEdit,
): Values {
  const set = { ...values.property_values, ...patch?.property_values };
  const property_values = editedValues(set, add?.property_values, remove?.property_values);
  const edited = { ...values, ...patch, property_values };
  for (const field of ISSUE_LIST_FIELDS) {
    const ids = new Set([...(edited[field] ?? []), ...(add?.[field] ?? [])]);
    Object.assign(edited, { [field]: [...ids].filter((id) => !remove?.[field]?.includes(id)) });
  }
  return edited;
}
