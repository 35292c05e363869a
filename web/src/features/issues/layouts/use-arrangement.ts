import {
  ALL,
  cellKey,
  Estimate,
  estimateText,
  isPropertyField,
  NONE,
  roundedSum,
  splitCellKey,
  valueOfGroupKey,
  type GroupField,
  type Issue,
  type State,
  type StateGroup,
} from '@slipway/shared-types';
import type { LiveIssueView } from '../../../data/use-issue-view';
import { useRows } from '../../../data/use-rows';
import { formatLongDate } from '../../../ui/calendar-date';
import { countOf } from '../../../ui/count-of';
import type { PickerOption } from '../../../ui/picker';
import { resolved, type FieldChoices } from '../properties/field-choices';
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
  assignable: [],
  isOpenEnded: true,
  describe: (value) => ({ value, label: value === NONE ? 'No due date' : formatLongDate(value) }),
};

/** How a collapsed group is remembered. Several fields have a group for "none". */
export function collapseKey(field: GroupField | null | undefined, key: string): string {
  return (key === NONE || isPropertyField(field) ? `${field}:${key}` : key).slice(0, 100);
}

/** Days, numbers and texts in their natural order, and then those with none. */
function compareOpenKeys(a: string, b: string): number {
  const byText = valueOfGroupKey(a).localeCompare(valueOfGroupKey(b));
  return Number(a === NONE) - Number(b === NONE) || Number(a) - Number(b) || byText;
}

/** Puts a view's lists in order, and gives them their headings. */
export function useArrangement(
  { groups, expected }: LiveIssueView,
  { display, query, preference }: ViewOptions,
  states: ReadonlyMap<string, State>,
  addingTo: string | undefined,
): Arrangement {
  const choices = useFieldChoices(query.project_ids);
  const hasLanes = Boolean(query.sub_group_by);
  const issuesOf = (key: string): readonly Issue[] => groups.byKey.get(key)?.issues ?? NO_ISSUES;
  const sizeOf = (key: string): number =>
    Math.max(groups.margins.get(key) ?? issuesOf(key).length, expected?.totals[key] ?? 0);

  const [estimate] = useRows(Estimate, { project_id: query.project_ids[0] ?? '', last_used: true });
  const sumOf = (key: string): string | undefined => {
    const sum = roundedSum(groups.sums.get(key) ?? 0);
    if (!estimate || sum === 0) return undefined;
    return estimate.type === 'time' ? estimateText('time', sum) : countOf(sum, 'pt');
  };

  function axis(level: Level): { groupOf(key: string): Group; shown: Group[] } {
    const field = query[level];
    if (!field) {
      const all = {
        key: ALL,
        heading: query.shelf === 'drafts' ? { ...EVERYTHING, label: 'All drafts' } : EVERYTHING,
        count: sizeOf(ALL),
        sum: sumOf(ALL),
        isCollapsed: false,
        takesIssues: true,
      };
      return { groupOf: () => all, shown: [all] };
    }
    const isDay = field === 'target_date';
    const values = isDay ? DAYS : choices.of(field);
    const { offered, describe, isOpenEnded } = values;
    const { canBeEmpty, regroup, filterKey, kind } = choices.fields.of(field);
    const usual = new Set([
      ...offered.map(({ value }) => value),
      ...(canBeEmpty && !isDay ? [NONE] : []),
    ]);
    const collapsed = new Set(preference.kanban_filters[level]);
    const wholeOf = (key: string): string =>
      level === 'group_by' ? cellKey(key, ALL) : cellKey(ALL, key);
    const partOf = (key: string): string =>
      splitCellKey(key)[level === 'group_by' ? 'group' : 'subGroup'] ?? ALL;
    const groupOf = (key: string): Group => ({
      key,
      heading: describe(key),
      count: sizeOf(hasLanes ? wholeOf(key) : key),
      sum: sumOf(hasLanes ? wholeOf(key) : key),
      isCollapsed: collapsed.has(collapseKey(field, key)),
      takesIssues: regroup !== undefined && (isOpenEnded || usual.has(key)),
    });

    const opened = addingTo === undefined ? [] : [partOf(addingTo)];
    const held = [...groups.byKey.keys()].map(partOf);
    const keys = [...new Set([...usual, ...held, ...(isDay ? opened : [])])];
    const named = kind === 'choice' ? query.filter[filterKey] : undefined;
    const wanted = named && resolved(values, named);
    if (kind !== 'choice') keys.sort(compareOpenKeys);
    const shown = keys.map(groupOf).filter(({ key, count }) => {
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
      count: sizeOf(key),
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
