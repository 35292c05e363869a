import {
  breakdownOf,
  countsOf,
  Estimate,
  EstimatePoint,
  Issue,
  State,
  worthOf,
  type Counted,
  type CycleFigures,
  type EstimateType,
  type PlanBreakdown,
  type PlanCounts,
  type PlanWhere,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { useRows } from '../../data/use-rows';

export interface LivePlan {
  issues: readonly Issue[];
  counts: PlanCounts;
  breakdown: PlanBreakdown;
  /** False while the project's issues are still arriving, and the counts may be too low. */
  isWhole: boolean;
}

/** Gives what an issue of the project counts for. */
export function useCounting(projectId: string): (issue: Issue) => Counted {
  const states = useRows(State, { project_id: projectId });
  const points = useRows(EstimatePoint, { project_id: projectId });
  return useMemo(() => {
    const groups = new Map(states.map((state) => [state.id, state.group]));
    const worths = new Map(points.map((point) => [point.id, worthOf(point)]));
    return ({ state_id, estimate_point, assignee_ids, label_ids }) => ({
      group: groups.get(state_id) ?? 'backlog',
      worth: worths.get(estimate_point ?? '') ?? 0,
      assignee_ids,
      label_ids,
    });
  }, [states, points]);
}

/** A plan's counts from the issues that this browser holds, so they are live and work offline. */
export function usePlanCounts(where: PlanWhere, projectId: string): LivePlan {
  const isWhole = useIssueSets([projectId]).progress === 1;
  const issues = useRows(Issue, where);
  const countedOf = useCounting(projectId);
  return useMemo(() => {
    const counted = issues.map(countedOf);
    return { issues, counts: countsOf(counted), breakdown: breakdownOf(counted), isWhole };
  }, [issues, countedOf, isWhole]);
}

/** The kind of the project's estimates, if they can be added up. A finished cycle keeps its own. */
export function useSummableType(
  projectId: string,
  frozen?: CycleFigures,
): EstimateType | undefined {
  const [system] = useRows(Estimate, { project_id: projectId, last_used: true });
  if (frozen) return frozen.estimate_type ?? undefined;
  return system?.type === 'categories' ? undefined : system?.type;
}
