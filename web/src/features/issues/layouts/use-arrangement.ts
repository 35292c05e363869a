import {
  ALL,
  cellKey,
  ISSUE_FIELDS,
  ME,
  NONE,
  splitCellKey,
  type GroupField,
  type Issue,
  type State,
  type StateGroup,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import type { LiveIssueView } from '../../../data/use-issue-view';
import { formatLongDate } from '../../../ui/calendar-date';
import type { PickerOption } from '../../../ui/picker';
import type { FieldChoices } from '../properties/field-choices';
import { useFieldChoices } from '../properties/use-field-choices';
import type { ViewOptions } from '../use-view-options';
import type { Arrangement, Group, Section } from './sections';

type Level = 'group_by' | 'sub_group_by';

/** A board reads left to right as work flows; a list leads with what is being worked on. */
const LIST_ORDER: StateGroup[] = ['started', 'unstarted', 'backlog', 'completed', 'cancelled'];
const EVERYTHING: PickerOption = { value: ALL, label: 'All issues' };
const NO_ISSUES: readonly Issue[] = [];
const DAYS: FieldChoices = {
  offered: [],
  describe: (value) => ({ value, label: value === NONE ? 'No due date' : formatLongDate(value) }),
};

/** How a collapsed group is remembered. Several fields have a group for "none". */
export function collapseKey(field: GroupField | null | undefined, key: string): string {
  return key === NONE ? `${field}:${key}` : key;
}

/** Puts a view's lists in order, and gives them their headings. */
export function useArrangement(
  { groups, expected }: LiveIssueView,
  { display, query, preference }: ViewOptions,
  states: ReadonlyMap<string, State>,
  addingTo: string | undefined,
): Arrangement {
  const { userId } = useSession();
  const choices = { ...useFieldChoices(query.project_ids), target_date: DAYS };
  const hasLanes = Boolean(query.sub_group_by);
  const issuesOf = (key: string): readonly Issue[] => groups.byKey.get(key)?.issues ?? NO_ISSUES;
  const countOf = (key: string): number =>
    Math.max(groups.margins.get(key) ?? issuesOf(key).length, expected?.totals[key] ?? 0);

  function axis(level: Level): { groupOf(key: string): Group; shown: Group[] } {
    const field = query[level];
    if (!field) {
      const all = {
        key: ALL,
        heading: EVERYTHING,
        count: countOf(ALL),
        isCollapsed: false,
        takesIssues: true,
      };
      return { groupOf: () => all, shown: [all] };
    }
    const { offered, describe } = choices[field];
    const { isList, regroup, filterKey } = ISSUE_FIELDS[field];
    const isDay = field === 'target_date';
    const usual = new Set([...offered.map(({ value }) => value), ...(isList ? [NONE] : [])]);
    const collapsed = new Set(preference.kanban_filters[level]);
    const wholeOf = (key: string): string =>
      level === 'group_by' ? cellKey(key, ALL) : cellKey(ALL, key);
    const partOf = (key: string): string =>
      splitCellKey(key)[level === 'group_by' ? 'group' : 'subGroup'] ?? ALL;
    const groupOf = (key: string): Group => ({
      key,
      heading: describe(key),
      count: countOf(hasLanes ? wholeOf(key) : key),
      isCollapsed: collapsed.has(collapseKey(field, key)),
      takesIssues: regroup !== undefined && (isDay || usual.has(key)),
    });

    const opened = addingTo === undefined ? [] : [partOf(addingTo)];
    const held = [...groups.byKey.keys()].map(partOf);
    const keys = [...new Set([...usual, ...held, ...(isDay ? opened : [])])];
    const wanted = isDay
      ? undefined
      : query.filter[filterKey]?.map((key) => (key === ME ? userId : key));
    const shown = (isDay ? keys.sort() : keys).map(groupOf).filter(({ key, count }) => {
      // An issue with several labels shows under those that the filter names, not under all.
      if (wanted && !wanted.includes(key)) return false;
      return count > 0 || opened.includes(key) || (display.show_empty_groups && usual.has(key));
    });
    if (display.layout === 'list' && (field === 'state_id' || field === 'state_group')) {
      const rankOf = ({ key }: Group): number =>
        LIST_ORDER.findIndex((group) => group === (states.get(key)?.group ?? key));
      shown.sort((a, b) => rankOf(a) - rankOf(b));
    }
    return { groupOf, shown };
  }

  function section(column: Group, lane?: Group): Section {
    if (!lane) return { ...column, issues: issuesOf(column.key) };
    const key = cellKey(column.key, lane.key);
    return {
      key,
      heading: { value: key, label: `${column.heading.label}, ${lane.heading.label}` },
      issues: issuesOf(key),
      count: countOf(key),
      isCollapsed: column.isCollapsed || lane.isCollapsed,
      takesIssues: column.takesIssues || lane.takesIssues,
    };
  }

  const across = axis('group_by');
  const down = hasLanes ? axis('sub_group_by') : undefined;
  return {
    columns: across.shown,
    lanes: down?.shown,
    sections: (down?.shown ?? [undefined]).flatMap((lane) =>
      across.shown.map((column) => section(column, lane)),
    ),
    sectionOf(key) {
      const { group, subGroup = ALL } = splitCellKey(key);
      return section(across.groupOf(group), down?.groupOf(subGroup));
    },
  };
}
