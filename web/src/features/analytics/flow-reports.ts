import {
  STATE_GROUPS,
  type Issue,
  type StateGroup,
  type StateHistory,
} from '@slipway/shared-types';
import type { ChartSeries } from '../../ui/charts/chart-data';
import type { Periods } from './periods';
import { indexOfKey, inPeriods, periodPoints, type Report } from './report';

const DAY_MS = 86_400_000;
/** From the bottom of the chart up. */
const STACKED: StateGroup[] = ['completed', 'cancelled', 'started', 'unstarted', 'backlog'];

export const colorOfGroup = (group: StateGroup): string =>
  group === 'backlog' ? 'var(--third)' : STATE_GROUPS[group].color;

export function createdAndResolved(issues: readonly Issue[], periods: Periods): Report {
  const created = inPeriods(issues, periods, 'created_at');
  const resolved = inPeriods(issues, periods, 'completed_at');
  return {
    pointName: periods.name,
    series: [
      { key: 'created', label: 'Created', kind: 'bar', color: colorOfGroup('unstarted') },
      { key: 'resolved', label: 'Resolved', kind: 'bar', color: colorOfGroup('completed') },
    ],
    points: periodPoints(periods, (at) => ({
      created: created[at]?.length,
      resolved: resolved[at]?.length,
    })),
    issuesAt(key, series) {
      const at = indexOfKey(periods, key);
      const lists = [series !== 'resolved' && created[at], series !== 'created' && resolved[at]];
      return [...new Set(lists.flatMap((list) => list || []))];
    },
  };
}

type Stay = [group: StateGroup, firstPeriod: number, untilPeriod: number];

/** How many issues were in each state group at the end of each period. */
export function cumulativeFlow(
  issues: readonly Issue[],
  periods: Periods,
  { departures }: StateHistory,
  groupOf: (issue: Issue) => StateGroup,
): Report {
  const { length } = periods.list;
  const indexOf = (instant: string): number => Math.max(0, periods.indexOf(instant));

  function staysOf(issue: Issue): Stay[] {
    // An issue that was imported as completed has no history, and was open until then.
    const left =
      departures[issue.id] ??
      (issue.completed_at ? [[issue.completed_at, 'unstarted'] as const] : []);
    const stays: Stay[] = [];
    let from = indexOf(issue.created_at);
    for (const [at, group] of left) {
      const until = Math.max(from, indexOf(at));
      stays.push([group, from, until]);
      from = until;
    }
    return [...stays, [groupOf(issue), from, length]];
  }

  const counts = Object.fromEntries(
    STACKED.map((group) => [group, Array<number>(length + 1).fill(0)]),
  );
  const add = (list: number[], at: number, amount: number): void => {
    list[at] = (list[at] ?? 0) + amount;
  };
  for (const [group, from, until] of issues.flatMap(staysOf)) {
    add(counts[group] ?? [], from, 1);
    add(counts[group] ?? [], until, -1);
  }
  for (const list of Object.values(counts)) {
    for (let at = 1; at < length; at += 1) add(list, at, list[at - 1] ?? 0);
  }

  return {
    pointName: periods.name,
    series: STACKED.filter((group) => counts[group]?.slice(0, length).some(Boolean)).map(
      (group): ChartSeries => ({
        key: group,
        label: STATE_GROUPS[group].name,
        kind: 'area',
        stack: 'flow',
        color: colorOfGroup(group),
      }),
    ),
    points: periodPoints(periods, (at) =>
      Object.fromEntries(STACKED.map((group) => [group, counts[group]?.[at]])),
    ),
    issuesAt(key, series) {
      const at = indexOfKey(periods, key);
      const holds = ([group, from, until]: Stay): boolean =>
        from <= at && at < until && group === (series ?? group);
      return issues.filter((issue) => staysOf(issue).some(holds));
    },
  };
}

/** Between the two nearest values, as a spreadsheet's PERCENTILE does. */
function percentile(sorted: readonly number[], share: number): number | null {
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  if (low === undefined || high === undefined) return null;
  return Math.round((low + (high - low) * (place % 1)) * 100) / 100;
}

/** The days that the issues completed in each period took. One without a start is left out. */
export function cycleTime(
  issues: readonly Issue[],
  periods: Periods,
  startOf: (issue: Issue) => string | undefined,
): Report {
  const daysOf = (issue: Issue): number =>
    Math.max(0, Date.parse(issue.completed_at ?? '') - Date.parse(startOf(issue) ?? '')) / DAY_MS;
  const done = inPeriods(issues.filter(startOf), periods, 'completed_at');
  return {
    pointName: periods.name,
    series: [
      { key: 'median', label: 'Median, in days', kind: 'bar', color: 'var(--accent)' },
      { key: 'slow', label: '85th percentile', kind: 'bar', color: 'var(--third)' },
    ],
    points: periodPoints(periods, (at) => {
      const days = (done[at] ?? []).map(daysOf).sort((a, b) => a - b);
      return { median: percentile(days, 0.5), slow: percentile(days, 0.85) };
    }),
    format: (days) => days.toLocaleString('en', { maximumFractionDigits: 2 }),
    issuesAt: (key) =>
      (done[indexOfKey(periods, key)] ?? []).toSorted((a, b) => daysOf(b) - daysOf(a)),
  };
}
