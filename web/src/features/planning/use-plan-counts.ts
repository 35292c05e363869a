import {
  breakdownOf,
  countsOf,
  Estimate,
  EstimatePoint,
  Issue,
  State,
  worthOf,
  type EstimateType,
  type PlanBreakdown,
  type PlanCounts,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { useRows } from '../../data/use-rows';

/** Picks the issues of one cycle or one module. */
export type PlanWhere = { cycle_id: string } | { module_ids: string };

export interface LivePlan {
  issues: readonly Issue[];
  counts: PlanCounts;
  breakdown: PlanBreakdown;
  /** False while the project's issues are still arriving, and the counts may be too low. */
  isWhole: boolean;
}

/** A plan's counts from the issues that this browser holds, so they are live and work offline. */
export function usePlanCounts(where: PlanWhere, projectId: string): LivePlan {
  const { progress } = useIssueSets([projectId]);
  const issues = useRows(Issue, where);
  const states = useRows(State, { project_id: projectId });
  const points = useRows(EstimatePoint, { project_id: projectId });
  const isWhole = progress === 1;
  return useMemo(() => {
    const groups = new Map(states.map((state) => [state.id, state.group]));
    const worths = new Map(points.map((point) => [point.id, worthOf(point)]));
    const counted = issues.map(({ state_id, estimate_point, assignee_ids, label_ids }) => ({
      group: groups.get(state_id) ?? 'backlog',
      worth: worths.get(estimate_point ?? '') ?? 0,
      assignee_ids,
      label_ids,
    }));
    return { issues, counts: countsOf(counted), breakdown: breakdownOf(counted), isWhole };
  }, [issues, states, points, isWhole]);
}

/** The kind of the project's estimates, if it has some that can be added up. */
export function useSummableType(projectId: string): EstimateType | undefined {
  const [system] = useRows(Estimate, { project_id: projectId, last_used: true });
  return system?.type === 'categories' ? undefined : system?.type;
}
