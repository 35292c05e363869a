import type { Cycle } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { SegmentedControl } from '../../ui/segmented-control';
import type { ListFilter } from '../planning/plan-breakdown';
import { PlanPanel } from '../planning/plan-panel';
import { cycleApiPath } from './cycle-links';
import { CycleDates, CycleStatusChip } from './cycle-marks';
import { LatestHealth } from './update-health';
import { UpdateThread } from './update-thread';
import { useCycleStatus, useFrozenFigures } from './use-cycle-facts';

const TABS = [
  { value: 'progress', label: 'Progress' },
  { value: 'updates', label: 'Updates' },
] as const;

/** What stands beside a cycle's issues. */
export function CyclePanel({ cycle, list }: { cycle: Cycle; list: ListFilter }): ReactElement {
  const { slug } = useSession();
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('progress');
  const isOver = useCycleStatus(cycle) === 'completed';
  const frozen = useFrozenFigures(cycle);
  return (
    <>
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center gap-1.5">
          <CycleStatusChip cycle={cycle} />
          <LatestHealth cycle={cycle} />
        </div>
        <CycleDates cycle={cycle} className="text-second" />
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap empty:hidden">
          {cycle.description}
        </p>
      </div>
      <SegmentedControl
        label="Panel"
        options={TABS}
        value={tab}
        onChange={setTab}
        className="w-full! *:flex-1"
      />
      {tab === 'updates' ? (
        <UpdateThread cycle={cycle} />
      ) : (
        <PlanPanel
          where={{ cycle_id: cycle.id }}
          projectId={cycle.project_id}
          figuresPath={cycleApiPath(slug, cycle)}
          revision={cycle.seq}
          list={list}
          isOver={isOver}
          frozen={frozen}
        />
      )}
    </>
  );
}
