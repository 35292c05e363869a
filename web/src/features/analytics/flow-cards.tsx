import { useMemo, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { SegmentedControl } from '../../ui/segmented-control';
import { Skeleton } from '../../ui/skeleton';
import type { CardProps } from './card-props';
import { createdAndResolved, cumulativeFlow, cycleTime } from './flow-reports';
import { ReportCard } from './report-card';
import { useStateHistory } from './use-state-history';

export function CreatedCard({ analysis: { issues, periods } }: CardProps): ReactElement {
  return (
    <ReportCard
      title="Created against resolved"
      text={`Issues created, and issues completed, in each ${periods.name.toLowerCase()}.`}
      empty="No issue was created or completed in this time."
      report={useMemo(() => createdAndResolved(issues, periods), [issues, periods])}
    />
  );
}

/** The two charts that need the server's history of states. */
export function HistoryCards({ analysis, search, choose }: CardProps): ReactElement {
  const { projectIds, issues, periods, groupOf } = analysis;
  const { data, error, refetch } = useStateHistory(projectIds, periods.since);
  const history = error ? undefined : data;
  const { time_from = 'start' } = search;
  const flow = useMemo(
    () => history && cumulativeFlow(issues, periods, history, groupOf),
    [issues, periods, history, groupOf],
  );
  const time = useMemo(
    () =>
      time_from === 'creation'
        ? cycleTime(issues, periods, (issue) => issue.created_at)
        : history && cycleTime(issues, periods, (issue) => history.started_at[issue.id]),
    [issues, periods, history, time_from],
  );
  const standIn = error ? (
    <>
      <p role="status">The history of states could not be loaded. {errorMessage(error)}</p>
      <Button size="sm" onClick={() => void refetch()}>
        Try again
      </Button>
    </>
  ) : (
    <Skeleton className="w-full flex-1" />
  );
  const isFromStart = time_from === 'start';
  return (
    <>
      <ReportCard
        title="Cumulative flow"
        text={`Issues in each state group at the end of each ${periods.name.toLowerCase()}.`}
        empty="There are no issues to show."
        report={flow}
        standIn={standIn}
      />
      <ReportCard
        title="Cycle time"
        text={`Days from ${isFromStart ? 'first being started' : 'creation'} to completion.`}
        empty={`No issue ${isFromStart ? 'that had been started ' : ''}was completed in this time.`}
        report={time}
        standIn={standIn}
        controls={
          <SegmentedControl
            label="Count from"
            value={time_from}
            onChange={(next) => choose({ time_from: next })}
            options={[
              { value: 'start', label: 'From start' },
              { value: 'creation', label: 'From creation' },
            ]}
          />
        }
      />
    </>
  );
}
