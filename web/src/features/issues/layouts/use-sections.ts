import { ALL, ISSUE_FIELDS, NONE, State, type Issue, type StateGroup } from '@slipway/shared-types';
import type { LiveIssueView } from '../../../data/use-issue-view';
import { useRows } from '../../../data/use-rows';
import type { PickerOption } from '../../../ui/picker';
import { useFieldChoices } from '../properties/use-field-choices';
import type { ViewOptions } from '../use-view-options';
import type { Section } from './sections';

/** A board reads left to right as work flows; a list leads with what is being worked on. */
const LIST_ORDER: StateGroup[] = ['started', 'unstarted', 'backlog', 'completed', 'cancelled'];
const EVERYTHING: PickerOption = { value: ALL, label: 'All issues' };
const NO_ISSUES: readonly Issue[] = [];

export function useSections(
  { groups, expected }: LiveIssueView,
  { layout, query, showsEmptyGroups }: ViewOptions,
  collapsed: ReadonlySet<string>,
  addingTo: string | undefined,
): Section[] {
  const choices = useFieldChoices(query.project_ids);
  const states = useRows(State, { project_id: query.project_ids[0] });
  const field = query.group_by;

  function section(heading: PickerOption, takesIssues: boolean): Section {
    const key = heading.value;
    const issues = groups.byKey.get(key)?.issues ?? NO_ISSUES;
    const count = Math.max(issues.length, expected?.totals[key] ?? 0);
    const isCollapsed = layout === 'list' && collapsed.has(key);
    return { key, heading, issues, count, isCollapsed, takesIssues };
  }
  if (!field || field === 'target_date') return [section(EVERYTHING, true)];

  const { offered, describe } = choices[field];
  const { isList, regroup } = ISSUE_FIELDS[field];
  const wanted = query.filter[ISSUE_FIELDS[field].filterKey];
  const usual = new Set([...offered.map((option) => option.value), ...(isList ? [NONE] : [])]);
  const sections = [...new Set([...usual, ...groups.byKey.keys()])]
    .map((key) => section(describe(key), regroup !== undefined && usual.has(key)))
    .filter(({ key, count }) => {
      // An issue with several labels shows under those that the filter names, not under all.
      if (wanted && !wanted.includes(key)) return false;
      return count > 0 || key === addingTo || (showsEmptyGroups && usual.has(key));
    });

  if (layout === 'board' || field !== 'state_id') return sections;
  const ranks = new Map(states.map((state) => [state.id, LIST_ORDER.indexOf(state.group)]));
  return sections.sort((a, b) => (ranks.get(a.key) ?? 0) - (ranks.get(b.key) ?? 0));
}
