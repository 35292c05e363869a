import { z } from 'zod';
import { GROUP_FIELDS, groupFieldOf, groupingSchema, type GroupField } from './issue-groups';
import { orderSchema, type IssueOrder } from './issue-order';
import { propertyFieldsIn, withPropertyKeys, type PropertyField } from './property-fields';

export const LAYOUTS = ['list', 'kanban', 'calendar', 'spreadsheet', 'gantt_chart'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const LAYOUT_NAMES: Record<Layout, string> = {
  list: 'List',
  kanban: 'Board',
  calendar: 'Calendar',
  spreadsheet: 'Table',
  gantt_chart: 'Timeline',
};

const grouping = groupingSchema(GROUP_FIELDS).nullable();
const calendarSchema = z.strictObject({
  layout: z.enum(['month', 'week']),
  show_weekends: z.boolean(),
});
const zoom = z.enum(['week', 'month', 'quarter']);

/** What someone has chosen. `settleDisplay` fills in the rest and applies the rules between them. */
export const displayFiltersSchema = z
  .strictObject({
    layout: z.enum(LAYOUTS),
    group_by: grouping,
    sub_group_by: grouping,
    order_by: orderSchema,
    type: z.enum(['active', 'backlog']).nullable(),
    sub_issue: z.boolean(),
    show_empty_groups: z.boolean(),
    calendar: calendarSchema.partial(),
    zoom,
  })
  .partial();
export type DisplayFilters = z.infer<typeof displayFiltersSchema>;

export const DISPLAY_PROPERTIES = [
  'key',
  'issue_type',
  'assignee',
  'start_date',
  'due_date',
  'labels',
  'priority',
  'state',
  'sub_issue_count',
  'attachment_count',
  'link',
  'estimate',
  'modules',
  'cycle',
  'created_on',
  'updated_on',
] as const;
export type DisplayProperty = (typeof DISPLAY_PROPERTIES)[number];
export type DisplayProperties = Partial<Record<DisplayProperty | PropertyField, boolean>>;
/** A custom property is named only if the user has chosen for or against it. */
export type ShownProperties = Record<DisplayProperty, boolean> & DisplayProperties;

export const displayPropertiesSchema = withPropertyKeys(
  z
    .strictObject(Object.fromEntries(DISPLAY_PROPERTIES.map((name) => [name, z.boolean()])))
    .partial(),
  z.boolean(),
) as z.ZodType<DisplayProperties, DisplayProperties>;

/** `workspace` is the global views. A project's saved views and its archive are `project`. */
export type ScopeKind = 'project' | 'workspace' | 'profile' | 'drafts';

export interface Display {
  layout: Layout;
  group_by: GroupField | null;
  sub_group_by: GroupField | null;
  order_by: IssueOrder;
  type: 'active' | 'backlog' | null;
  sub_issue: boolean;
  show_empty_groups: boolean;
  calendar: z.infer<typeof calendarSchema>;
  zoom: z.infer<typeof zoom>;
}

/** The choices that each layout offers. */
export const LAYOUT_OPTIONS: Record<Layout, readonly (keyof Display)[]> = {
  list: ['group_by', 'order_by', 'type', 'sub_issue', 'show_empty_groups'],
  kanban: ['group_by', 'sub_group_by', 'order_by', 'type', 'sub_issue', 'show_empty_groups'],
  calendar: ['type', 'sub_issue', 'calendar'],
  spreadsheet: ['order_by', 'type', 'sub_issue'],
  gantt_chart: ['order_by', 'type', 'sub_issue', 'zoom'],
};

/** States are each project's own, so a list of several projects goes by their groups. */
const SCOPES: Record<ScopeKind, { layout: Layout; list: GroupField | null; board: GroupField }> = {
  project: { layout: 'list', list: 'state_id', board: 'state_id' },
  workspace: { layout: 'spreadsheet', list: 'state_group', board: 'state_group' },
  profile: { layout: 'list', list: 'state_group', board: 'priority' },
  drafts: { layout: 'list', list: null, board: 'priority' },
};

export const USUAL_ISSUE_ORDER = '-created_at';

/** The display that some choices come to in a scope. */
export function settleDisplay(chosen: DisplayFilters, scope: ScopeKind): Display {
  const usual = SCOPES[scope];
  const layout = chosen.layout ?? usual.layout;
  const isBoard = layout === 'kanban';
  const isUnchosen = chosen.group_by === undefined;
  const wanted = isUnchosen && !isBoard ? usual.list : groupFieldOf(chosen.group_by);
  const group_by = wanted ?? (isBoard ? usual.board : null);
  const subGroup = isBoard && chosen.group_by !== null ? groupFieldOf(chosen.sub_group_by) : null;
  const order = chosen.order_by ?? USUAL_ISSUE_ORDER;
  // Only the issues of one project have a manual order.
  const isManual = order.endsWith('sort_order');
  return {
    layout,
    group_by,
    sub_group_by: subGroup === group_by ? null : subGroup,
    order_by: isManual && scope !== 'project' ? USUAL_ISSUE_ORDER : order,
    type: chosen.type ?? null,
    sub_issue: chosen.sub_issue ?? true,
    show_empty_groups: chosen.show_empty_groups ?? isBoard,
    calendar: { layout: 'month', show_weekends: true, ...chosen.calendar },
    zoom: chosen.zoom ?? 'week',
  };
}

/** The grouping that a layout reads its issues in. */
export function groupingOf(display: Display): Pick<Display, 'group_by' | 'sub_group_by'> {
  const { layout, group_by, sub_group_by } = display;
  if (layout === 'calendar') return { group_by: 'target_date', sub_group_by: null };
  const isGrouped = LAYOUT_OPTIONS[layout].includes('group_by');
  return { group_by: isGrouped ? group_by : null, sub_group_by };
}

export function propertiesOffered(layout: Layout): readonly DisplayProperty[] {
  if (layout === 'calendar' || layout === 'gantt_chart') return ['key', 'issue_type'];
  return DISPLAY_PROPERTIES;
}

/** Every property is shown unless it is switched off; the two dates of record only in a table. */
export function settleProperties(chosen: DisplayProperties, layout: Layout): ShownProperties {
  const isShown = (name: DisplayProperty): boolean =>
    propertiesOffered(layout).includes(name) &&
    (chosen[name] ?? (layout === 'spreadsheet' || !name.endsWith('_on')));
  const entries = DISPLAY_PROPERTIES.map((name) => [name, isShown(name)]);
  const custom = propertyFieldsIn(chosen).map((field) => [field, chosen[field]]);
  return Object.fromEntries([...entries, ...custom]) as ShownProperties;
}
