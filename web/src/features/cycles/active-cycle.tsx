import { isClosedGroup, PRIORITIES, State, type Cycle, type Issue } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { SkeletonRows } from '../../ui/skeleton';
import { WIDGET_ROW } from '../../ui/widget-section';
import { IssueLine } from '../issue-widgets/issue-marks';
import { PlanChart } from '../planning/plan-chart';
import { PlanMenu } from '../planning/plan-menu';
import { useMeasure } from '../planning/plan-measure';
import { PlanSummary } from '../planning/plan-summary';
import { usePlanCounts } from '../planning/use-plan-counts';
import { usePlanFigures } from '../planning/use-plan-figures';
import { cycleApiPath, cycleLink } from './cycle-links';
import { CycleDates } from './cycle-marks';
import { useCycleCommands } from './use-cycle-commands';
import { LatestHealth } from './update-health';

const MOST_ISSUES = 8;

/** Unfinished issues come first, and among those the urgent ones. */
function PressingIssues({
  cycle,
  issues,
}: {
  cycle: Cycle;
  issues: readonly Issue[];
}): ReactElement {
  const { slug } = useSession();
  const closed = useRows(State, { project_id: cycle.project_id }).filter((state) =>
    isClosedGroup(state.group),
  );
  const isClosed = (issue: Issue): number => Number(closed.some(({ id }) => id === issue.state_id));
  const pressing = issues
    .filter(
      ({ priority, archived_at }) => !archived_at && (priority === 'urgent' || priority === 'high'),
    )
    .sort(
      (a, b) =>
        isClosed(a) - isClosed(b) ||
        PRIORITIES[b.priority].rank - PRIORITIES[a.priority].rank ||
        a.sort_order - b.sort_order,
    );
  if (pressing.length === 0) return <p className="px-4 pb-2 text-second">This cycle has none.</p>;
  return (
    <>
      <ul aria-label="Urgent and high issues" className="@container px-1">
        {pressing.slice(0, MOST_ISSUES).map((issue) => (
          <li key={issue.id} data-issue-id={issue.id} className={`${WIDGET_ROW} rounded-md`}>
            <IssueLine issue={issue} />
          </li>
        ))}
      </ul>
      {pressing.length > MOST_ISSUES && (
        <Button asChild variant="ghost" size="sm" className="ms-2">
          <Link {...cycleLink(slug, cycle, { priority: 'urgent,high' })}>
            See all {pressing.length}
          </Link>
        </Button>
      )}
    </>
  );
}

/** A running cycle at a glance. `lead` goes before its name. */
export function ActiveCycle({ cycle, lead }: { cycle: Cycle; lead?: ReactNode }): ReactElement {
  const { slug } = useSession();
  const live = usePlanCounts({ cycle_id: cycle.id }, cycle.project_id);
  const { data, error, refetch } = usePlanFigures(cycleApiPath(slug, cycle), live, cycle.seq);
  const measure = useMeasure(cycle.project_id);
  const commands = useCycleCommands(cycle);
  const counts = live.isWhole ? live.counts : data;
  return (
    <section aria-label={cycle.name} className="@container rounded-xl border">
      <div className="flex min-h-header items-center gap-2 border-b py-1.5 ps-4 pe-2">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-0.5">
          {lead}
          <h2 className="truncate text-doc font-semibold">
            <Link {...cycleLink(slug, cycle)} className="-outline-offset-2 hover:underline">
              <bdi>{cycle.name}</bdi>
            </Link>
          </h2>
          <CycleDates cycle={cycle} className="text-sm text-second" />
          <LatestHealth cycle={cycle} />
        </div>
        <Button asChild size="sm" className="max-sm:hidden">
          <Link {...cycleLink(slug, cycle)}>Open cycle</Link>
        </Button>
        <PlanMenu plan={cycle} sections={[commands]} />
      </div>
      <div className="grid gap-x-8 gap-y-5 p-4 @2xl:grid-cols-[18rem_minmax(0,1fr)]">
        {counts ? <PlanSummary counts={counts} measure={measure} /> : <SkeletonRows count={3} />}
        <PlanChart figures={data} error={error} onRetry={refetch} measure={measure} height={200} />
      </div>
      <div className="border-t pb-1.5">
        <h3 className="flex h-row items-center px-4 font-medium">Urgent and high issues</h3>
        {live.isWhole ? (
          <PressingIssues cycle={cycle} issues={live.issues} />
        ) : (
          <SkeletonRows count={2} />
        )}
      </div>
    </section>
  );
}
