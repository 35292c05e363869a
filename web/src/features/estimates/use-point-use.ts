import { Issue, issueSet, SWEEP_STEP } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useRows } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';

export interface PointUse {
  /** How many issues hold a point. Undefined until the project has loaded. */
  countOf(pointId: string): number | undefined;
  /** Whether the issues of these points are few enough to be given their values back. */
  isUndoable(pointIds: readonly string[]): boolean;
}

export function usePointUse(project_id: string): PointUse {
  const issues = useRows(Issue, { project_id, estimate_point: { not: null } });
  const { status } = useSet(issueSet(project_id));
  const isWhole = status === 'ready' || status === 'syncing';
  return useMemo(() => {
    const counts = new Map<string | null, number>();
    for (const { estimate_point: id } of issues) counts.set(id, (counts.get(id) ?? 0) + 1);
    return {
      countOf: (pointId) => (isWhole ? (counts.get(pointId) ?? 0) : undefined),
      isUndoable: (pointIds) =>
        isWhole && pointIds.every((id) => (counts.get(id) ?? 0) < SWEEP_STEP),
    };
  }, [issues, isWhole]);
}
