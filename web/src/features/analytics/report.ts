import type { Issue } from '@slipway/shared-types';
import type { ChartData, ChartPoint } from '../../ui/charts/chart-data';
import type { Periods } from './periods';

/** A chart's numbers, and the issues behind each of them. */
export interface Report extends Pick<ChartData, 'pointName' | 'series' | 'points' | 'format'> {
  /** Those of one series at a point, or of all of its series. */
  issuesAt(pointKey: string, seriesKey?: string): readonly Issue[];
}

/** The issues of each period, by one of their instants. */
export function inPeriods(
  issues: readonly Issue[],
  periods: Periods,
  field: 'created_at' | 'completed_at',
): Issue[][] {
  const lists = periods.list.map((): Issue[] => []);
  for (const issue of issues) {
    const instant = issue[field];
    if (instant) lists[periods.indexOf(instant)]?.push(issue);
  }
  return lists;
}

export function periodPoints(
  { list }: Periods,
  valuesAt: (index: number) => ChartPoint['values'],
): ChartPoint[] {
  return list.map(({ key, label }, index) => ({ key, label, values: valuesAt(index) }));
}

export function indexOfKey({ list }: Periods, key: string): number {
  return list.findIndex((period) => period.key === key);
}
