import {
  addDays,
  EstimatePoint,
  Issue,
  matcherOf,
  State,
  todayIn,
  worthOf,
  type IssueFilter,
  type IssuePlan,
  type PlanUnit,
  type StateGroup,
} from '@slipway/shared-types';
import { useCallback, useDeferredValue, useMemo } from 'react';
import { usePlanText } from '../../data/use-issue-view';
import { useNow } from '../../data/use-now';
import { useRows } from '../../data/use-rows';
import { useRowsById } from '../issues/properties/use-property-facts';
import { periodsBetween, RANGES, type Periods, type RangeName } from './periods';
import { userTimeZone } from '../../ui/locale';

/** What the charts are drawn from. Each part keeps its identity until it changes. */
export interface Analysis {
  projectIds: readonly string[];
  /** Those that pass the filter, archived ones too. */
  issues: readonly Issue[];
  periods: Periods;
  groupOf(issue: Issue): StateGroup;
  /** One, or the issue's estimate. */
  weightOf(issue: Issue): number;
}

export function useAnalysis(
  projectIds: readonly string[],
  filter: IssueFilter,
  range: RangeName,
  unit: PlanUnit,
): Analysis {
  const planText = usePlanText({
    project_ids: projectIds,
    shelf: 'issues',
    filter,
    group_by: null,
    order_by: 'sort_order',
  });
  const all = useDeferredValue(useRows(Issue));
  const states = useRowsById(State);
  const points = useRowsById(EstimatePoint);
  const today = todayIn(userTimeZone(), useNow());

  const issues = useMemo(() => {
    const { project_ids, test }: IssuePlan = JSON.parse(planText);
    return all.filter(matcherOf({ all: [{ field: 'project_id', oneOf: [...project_ids] }, test] }));
  }, [all, planText]);

  const firstDay = useMemo(() => {
    const { days } = RANGES[range];
    if (days) return addDays(today, 1 - days);
    const oldest = issues.reduce(
      (first, { created_at }) => (created_at < first ? created_at : first),
      `${addDays(today, -7)}T12:00:00.000Z`,
    );
    return todayIn(userTimeZone(), oldest);
  }, [range, today, issues]);

  return {
    projectIds,
    issues,
    periods: useMemo(() => periodsBetween(firstDay, today, userTimeZone()), [firstDay, today]),
    groupOf: useCallback((issue) => states.get(issue.state_id)?.group ?? 'backlog', [states]),
    weightOf: useCallback(
      ({ estimate_point }) => {
        if (unit === 'issues') return 1;
        const point = points.get(estimate_point ?? '');
        return point ? worthOf(point) : 0;
      },
      [unit, points],
    ),
  };
}
