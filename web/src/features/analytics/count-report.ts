import { ALL, roundedSum, type Issue } from '@slipway/shared-types';
import { CHART_COLORS, type ChartSeries } from '../../ui/charts/chart-data';
import type { Report } from './report';

/** One way to tell issues apart. */
export interface Dimension {
  name: string;
  /** An issue with two labels is counted under both. */
  keysOf(issue: Issue): readonly string[];
  labelOf(key: string): string;
  colorOf?(key: string): string | undefined;
  /** The values' own order. Without one, the largest comes first. */
  compare?(a: string, b: string): number;
}

export const WHOLE: Dimension = {
  name: '',
  keysOf: () => [ALL],
  labelOf: () => 'Total',
  colorOf: () => 'var(--accent)',
};

function sortedInto(issues: readonly Issue[], dimension: Dimension): Map<string, Issue[]> {
  const lists = new Map<string, Issue[]>();
  for (const issue of issues) {
    for (const key of dimension.keysOf(issue)) {
      if (!lists.get(key)?.push(issue)) lists.set(key, [issue]);
    }
  }
  const { compare } = dimension;
  return new Map(
    [...lists].sort(([a, ofA], [b, ofB]) => (compare ? compare(a, b) : ofB.length - ofA.length)),
  );
}

export function countReport(
  issues: readonly Issue[],
  by: Dimension,
  split: Dimension,
  worthOf: (issue: Issue) => number,
): Report {
  const bars = sortedInto(issues, by);
  const sumOf = (some: Issue[]): number =>
    roundedSum(some.reduce((sum, issue) => sum + worthOf(issue), 0));
  return {
    pointName: by.name,
    series: [...sortedInto(issues, split).keys()].map((key, index): ChartSeries => ({
      key,
      label: split.labelOf(key),
      kind: 'bar',
      stack: split === WHOLE ? undefined : 'split',
      color: split.colorOf?.(key) ?? CHART_COLORS[index % CHART_COLORS.length] ?? '',
    })),
    points: [...bars].map(([key, theirs]) => ({
      key,
      label: by.labelOf(key),
      values: Object.fromEntries(
        [...sortedInto(theirs, split)].map(([part, some]) => [part, sumOf(some)]),
      ),
    })),
    issuesAt: (key, part) =>
      (bars.get(key) ?? []).filter((issue) => !part || split.keysOf(issue).includes(part)),
  };
}
