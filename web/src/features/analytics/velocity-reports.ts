import { roundedSum, type CycleFigures, type Issue, type PlanUnit } from '@slipway/shared-types';
import type { ChartPoint, ChartSeries } from '../../ui/charts/chart-data';
import { colorOfGroup } from './flow-reports';
import type { Periods } from './periods';
import { indexOfKey, inPeriods, periodPoints, type Report } from './report';

/** How many of the latest points each average is of. */
const AVERAGED = 3;

const COMPLETED: ChartSeries = {
  key: 'completed',
  label: 'Completed',
  kind: 'bar',
  color: colorOfGroup('completed'),
};
const SCOPE: ChartSeries = { key: 'scope', label: 'Scope', kind: 'bar', color: 'var(--third)' };
const AVERAGE: ChartSeries = {
  key: 'average',
  label: `Average of the last ${AVERAGED}`,
  kind: 'line',
  color: 'var(--second)',
  isDashed: true,
};

function withAverage(points: ChartPoint[]): ChartPoint[] {
  return points.map((point, index) => {
    const latest = points.slice(Math.max(0, index + 1 - AVERAGED), index + 1);
    const sum = latest.reduce((total, { values }) => total + (values.completed ?? 0), 0);
    return {
      ...point,
      values: { ...point.values, average: Math.round((sum / latest.length) * 100) / 100 },
    };
  });
}

export function velocityByPeriod(
  issues: readonly Issue[],
  periods: Periods,
  worthOf: (issue: Issue) => number,
): Report {
  const done = inPeriods(issues, periods, 'completed_at');
  const sumAt = (at: number): number =>
    roundedSum((done[at] ?? []).reduce((sum, issue) => sum + worthOf(issue), 0));
  return {
    pointName: periods.name,
    series: [COMPLETED, AVERAGE],
    points: withAverage(periodPoints(periods, (at) => ({ completed: sumAt(at) }))),
    issuesAt: (key) => done[indexOfKey(periods, key)] ?? [],
  };
}

export interface FinishedCycle extends CycleFigures {
  label: string;
}

/** As in a burndown, the scope leaves out cancelled work. */
export function velocityByCycle(
  finished: readonly FinishedCycle[],
  unit: PlanUnit,
  issueOf: (id: string) => Issue | undefined,
): Report {
  const points = finished.map(({ id, label, figures }) => ({
    key: id,
    label,
    values: {
      scope: roundedSum(figures[`total_${unit}`] - figures[`cancelled_${unit}`]),
      completed: figures[`completed_${unit}`],
    },
  }));
  return {
    pointName: 'Cycle',
    series: [SCOPE, COMPLETED, AVERAGE],
    points: withAverage(points),
    issuesAt: (cycleId, series) =>
      Object.entries(finished.find(({ id }) => id === cycleId)?.issue_ids ?? {})
        .filter(([group]) => (series === 'completed' ? group === series : group !== 'cancelled'))
        .flatMap(([, ids]) => ids.flatMap((id) => issueOf(id) ?? [])),
  };
}
