import {
  remainingOf,
  roundedSum,
  type PlanDay,
  type PlanFigures,
  type PlanUnit,
} from '@slipway/shared-types';
import { formatShortDate } from '../../ui/calendar-date';
import type { ChartData, ChartSeries } from '../../ui/charts/chart-data';

export type BurnKind = 'burndown' | 'burnup';

const SCOPE: ChartSeries = { key: 'scope', label: 'Scope', kind: 'line', color: 'var(--second)' };
const IDEAL: ChartSeries = {
  key: 'ideal',
  label: 'Ideal',
  kind: 'line',
  color: 'var(--third)',
  isDashed: true,
};
const WORK = { key: 'work', kind: 'area', color: 'var(--accent)' } as const;

function noteOf({ added_issues, removed_issues }: PlanDay): string | undefined {
  const moves = [
    added_issues && `${added_issues} added`,
    removed_issues && `${removed_issues} removed`,
  ];
  return moves.filter(Boolean).join(', ') || undefined;
}

/** Scope leaves out cancelled work, so that a burn-up meets it when nothing is left. */
function scopeOf(day: PlanDay, unit: PlanUnit): number {
  return roundedSum(day[`total_${unit}`] - day[`cancelled_${unit}`]);
}

/** The ideal line is an even pace through the latest scope, from the first day to the last. */
export function burnChart(
  { progress, distribution }: PlanFigures,
  kind: BurnKind,
  unit: PlanUnit,
): Pick<ChartData, 'series' | 'points'> {
  const dates = Object.keys(distribution.completion_chart);
  const latest = progress.at(-1);
  const goal = latest ? scopeOf(latest, unit) : 0;
  const isDown = kind === 'burndown';
  return {
    series: [{ ...WORK, label: isDown ? 'Remaining' : 'Completed' }, SCOPE, IDEAL],
    points: dates.map((date, index) => {
      const day = progress[index];
      const elapsed = dates.length > 1 ? index / (dates.length - 1) : 1;
      return {
        key: date,
        label: formatShortDate(date),
        note: day && noteOf(day),
        values: {
          work: day && (isDown ? remainingOf(day, unit) : day[`completed_${unit}`]),
          scope: day && scopeOf(day, unit),
          ideal: roundedSum(goal * (isDown ? 1 - elapsed : elapsed)),
        },
      };
    }),
  };
}
