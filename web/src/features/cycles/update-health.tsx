import {
  compareByAge,
  CycleUpdate,
  cycleUpdatesSet,
  type Cycle,
  type CycleHealth,
} from '@slipway/shared-types';
import { TrendingDown, TrendingUp, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useSet, type SetState } from '../../data/use-sync-status';
import { Chip } from '../../ui/chip';

export const HEALTH_LOOKS = {
  on_track: { label: 'On track', icon: TrendingUp, tone: 'success' },
  at_risk: { label: 'At risk', icon: TriangleAlert, tone: 'warning' },
  off_track: { label: 'Off track', icon: TrendingDown, tone: 'danger' },
} as const;

/** Newest first. */
export function useCycleUpdates(cycle: Cycle): { updates: CycleUpdate[]; set: SetState } {
  const set = useSet(cycleUpdatesSet(cycle.project_id));
  const updates = useRows(CycleUpdate, { cycle_id: cycle.id });
  return { updates: updates.toSorted((a, b) => compareByAge(b, a)), set };
}

export function HealthChip({ health }: { health: CycleHealth }): ReactElement {
  const { label, icon: Icon, tone } = HEALTH_LOOKS[health];
  return (
    <Chip icon={<Icon />} tone={tone} className="shrink-0">
      {label}
    </Chip>
  );
}

export function LatestHealth({ cycle }: { cycle: Cycle }): ReactElement | undefined {
  const [latest] = useCycleUpdates(cycle).updates;
  return latest && <HealthChip health={latest.status} />;
}
