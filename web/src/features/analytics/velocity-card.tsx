import {
  compareText,
  Cycle,
  CycleFigures,
  cycleFiguresSet,
  Issue,
  Project,
} from '@slipway/shared-types';
import { useMemo, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { SegmentedControl } from '../../ui/segmented-control';
import { useRowsById } from '../issues/properties/use-property-facts';
import { useSummableType } from '../planning/use-plan-counts';
import type { CardProps } from './card-props';
import { ReportCard } from './report-card';
import { velocityByCycle, velocityByPeriod, type FinishedCycle } from './velocity-reports';

/** Keeps a project's frozen figures loaded for as long as it is on the page. */
function FiguresOf({ projectId }: { projectId: string }): null {
  useSet(cycleFiguresSet(projectId));
  return null;
}

export function VelocityCard(props: CardProps & { isFiltered: boolean }): ReactElement {
  const { analysis, measure, search, choose, isFiltered } = props;
  const { projectIds, issues, periods, weightOf } = analysis;
  const { replica } = useSession().client;
  const projects = useRowsById(Project);
  const figures = useRowsById(CycleFigures);
  const type = useSummableType(projectIds.join());
  const ended = useRows(Cycle)
    .filter(
      ({ project_id }) => projectIds.includes(project_id) && projects.get(project_id)?.cycle_view,
    )
    .filter(({ ended_at }) => ended_at && ended_at >= periods.since)
    .toSorted((a, b) => compareText(a.end_date ?? '', b.end_date ?? '') || compareText(a.id, b.id));
  const finished = ended.flatMap((cycle): FinishedCycle | [] => {
    const frozen = figures.get(cycle.id);
    // Points and time cannot share an axis.
    const fits = measure.unit === 'issues' || frozen?.estimate_type === type;
    const prefix = projectIds.length > 1 ? `${projects.get(cycle.project_id)?.identifier} ` : '';
    return frozen && fits ? { ...frozen, label: prefix + cycle.name } : [];
  });

  // A finished cycle keeps only its sums, which no filter can divide.
  const offersCycles = finished.length > 0 && !isFiltered;
  const per = offersCycles ? (search.velocity ?? 'cycle') : 'period';
  const period = periods.name.toLowerCase();
  const byPeriod = useMemo(
    () => velocityByPeriod(issues, periods, weightOf),
    [issues, periods, weightOf],
  );
  const report =
    per === 'cycle'
      ? velocityByCycle(finished, measure.unit, (id) => replica.get(Issue, id))
      : byPeriod;

  return (
    <>
      {[...new Set(ended.map((cycle) => cycle.project_id))].map((id) => (
        <FiguresOf key={id} projectId={id} />
      ))}
      <ReportCard
        title="Velocity"
        text={
          per === 'cycle'
            ? 'Each finished cycle as it stood at its end.'
            : `Work completed in each ${period}.`
        }
        empty="No work was completed in this time."
        report={{ ...report, format: measure.format }}
        controls={
          offersCycles && (
            <SegmentedControl
              label="Velocity per"
              value={per}
              onChange={(velocity) => choose({ velocity })}
              options={[
                { value: 'cycle', label: 'Per cycle' },
                { value: 'period', label: `Per ${period}` },
              ]}
            />
          )
        }
      />
    </>
  );
}
