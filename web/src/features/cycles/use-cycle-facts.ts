import {
  CycleFigures,
  cycleFiguresSet,
  Project,
  statusOfCycle,
  todayIn,
  type Cycle,
  type CycleStatus,
} from '@slipway/shared-types';
import { useNow } from '../../data/use-now';
import { useRow } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { useCanChange } from '../planning/plan-kit';

export function useTimeZone(projectId: string): string {
  return useRow(Project, projectId)?.timezone ?? 'UTC';
}

/** The day that it is in a project's time zone. */
export function useProjectDay(projectId: string): string {
  return todayIn(useTimeZone(projectId), useNow());
}

export function useCycleStatus(cycle: Cycle): CycleStatus {
  return statusOfCycle(cycle, useProjectDay(cycle.project_id));
}

export function useCanPlan(projectId: string | undefined): boolean {
  return useCanChange('cycle', projectId);
}

/** Undefined until the cycle is over and the server has frozen its figures. */
export function useFrozenFigures(cycle: Cycle): CycleFigures | undefined {
  useSet(cycleFiguresSet(cycle.project_id));
  return useRow(CycleFigures, cycle.id);
}
