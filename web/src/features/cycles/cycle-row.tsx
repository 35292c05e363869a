import { callOf, reorderCycle, type Cycle } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { MemberAvatar } from '../members/member-avatar';
import { PlanRow, RowProgress } from '../planning/plan-row';
import { usePlanCounts } from '../planning/use-plan-counts';
import { CYCLES } from './cycle-kit';
import { CycleDates, CycleStatusChip } from './cycle-marks';
import { useCycleCommands } from './use-cycle-commands';
import { useFrozenFigures } from './use-cycle-facts';

function CycleProgress({ cycle }: { cycle: Cycle }): ReactElement {
  const live = usePlanCounts({ cycle_id: cycle.id }, cycle.project_id);
  const frozen = useFrozenFigures(cycle);
  const counts = live.isWhole && !cycle.ended_at ? live.counts : undefined;
  return <RowProgress plan={cycle} counts={frozen?.figures ?? counts} frozen={frozen} />;
}

export function CycleRow({
  cycle,
  order,
}: {
  cycle: Cycle;
  order?: readonly Cycle[];
}): ReactElement {
  const { perform } = usePerform();
  return (
    <PlanRow
      kit={CYCLES}
      plan={cycle}
      commands={useCycleCommands(cycle)}
      order={order}
      onPlace={(id, next_cycle_id) =>
        perform(callOf(reorderCycle, { id, next_cycle_id }), { label: 'Cycle moved' })
      }
    >
      <CycleDates cycle={cycle} className="shrink-0 text-sm text-second max-lg:hidden" />
      <span className="flex w-25 shrink-0">
        <CycleStatusChip cycle={cycle} />
      </span>
      <CycleProgress cycle={cycle} />
      <span className="flex max-sm:hidden">
        <MemberAvatar userId={cycle.owned_by} />
      </span>
    </PlanRow>
  );
}
