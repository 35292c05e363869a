import { z } from 'zod';
import { roundedSum } from '../entities/estimate/estimate';
import type { Issue } from '../entities/issue/issue';
import { isClosedGroup, stateGroup, type StateGroup } from '../entities/state/state';
import { calendarDate, id } from '../fields';

/** What one issue counts for in a cycle or a module. */
export interface Counted extends Pick<Issue, 'assignee_ids' | 'label_ids'> {
  group: StateGroup;
  worth: number;
}

type CountName = `${StateGroup | 'total'}_${'issues' | 'estimate_points'}`;

const COUNT_NAMES = ['total', ...stateGroup.options].flatMap((group) => [
  `${group}_issues`,
  `${group}_estimate_points`,
]) as CountName[];

export const planCountsSchema = z.object(
  Object.fromEntries(COUNT_NAMES.map((name) => [name, z.number()])) as Record<
    CountName,
    z.ZodNumber
  >,
);
export type PlanCounts = z.infer<typeof planCountsSchema>;

/** The counts at the end of a day, and how many issues came and went during it. */
export const planDaySchema = planCountsSchema.extend({
  date: calendarDate,
  added_issues: z.int(),
  removed_issues: z.int(),
});
export type PlanDay = z.infer<typeof planDaySchema>;

const shareSchema = z.object({
  total_issues: z.int(),
  completed_issues: z.int(),
  pending_issues: z.int(),
  total_estimates: z.number(),
  completed_estimates: z.number(),
  pending_estimates: z.number(),
});
export type PlanShare = z.infer<typeof shareSchema>;

/** A null id stands for the issues that have none. */
const breakdownSchema = z.object({
  assignees: z.array(shareSchema.extend({ assignee_id: id.nullable() })),
  labels: z.array(shareSchema.extend({ label_id: id.nullable() })),
});
export type PlanBreakdown = z.infer<typeof breakdownSchema>;

const distributionSchema = breakdownSchema.extend({
  /** What was left to do at the end of each day; null for a day that has not come. */
  completion_chart: z.record(calendarDate, z.number().nullable()),
});

export const planFiguresSchema = planCountsSchema.extend({
  progress: z.array(planDaySchema),
  distribution: distributionSchema,
  estimate_distribution: distributionSchema,
});
export type PlanFigures = z.infer<typeof planFiguresSchema>;

export function countsOf(issues: Iterable<Counted>): PlanCounts {
  const counts = Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as PlanCounts;
  for (const { group, worth } of issues) {
    for (const name of [group, 'total'] as const) {
      counts[`${name}_issues`] += 1;
      counts[`${name}_estimate_points`] += worth;
    }
  }
  for (const name of COUNT_NAMES) counts[name] = roundedSum(counts[name]);
  return counts;
}

export type PlanUnit = 'issues' | 'estimate_points';

/** Cancelled work is not left to do, any more than completed work is. */
export function remainingOf(counts: PlanCounts, unit: PlanUnit): number {
  return roundedSum(
    counts[`total_${unit}`] - counts[`completed_${unit}`] - counts[`cancelled_${unit}`],
  );
}

/** From 0 to 1. */
export function progressOf(counts: PlanCounts, unit: PlanUnit = 'issues'): number {
  const total = counts[`total_${unit}`];
  return total > 0 ? 1 - remainingOf(counts, unit) / total : 0;
}

function sharesOf(
  issues: readonly Counted[],
  field: 'assignee_ids' | 'label_ids',
): [string | null, PlanShare][] {
  const byId = new Map<string | null, Counted[]>();
  for (const issue of issues) {
    for (const key of issue[field].length > 0 ? issue[field] : [null]) {
      if (!byId.get(key)?.push(issue)) byId.set(key, [issue]);
    }
  }
  return [...byId]
    .map(([key, theirs]): [string | null, PlanShare] => {
      const counts = countsOf(theirs);
      return [
        key,
        {
          total_issues: counts.total_issues,
          completed_issues: counts.completed_issues,
          pending_issues: theirs.filter((issue) => !isClosedGroup(issue.group)).length,
          total_estimates: counts.total_estimate_points,
          completed_estimates: counts.completed_estimate_points,
          pending_estimates: remainingOf(counts, 'estimate_points'),
        },
      ];
    })
    .sort(([, a], [, b]) => b.total_issues - a.total_issues);
}

export function breakdownOf(issues: readonly Counted[]): PlanBreakdown {
  return {
    assignees: sharesOf(issues, 'assignee_ids').map(([assignee_id, share]) => ({
      assignee_id,
      ...share,
    })),
    labels: sharesOf(issues, 'label_ids').map(([label_id, share]) => ({ label_id, ...share })),
  };
}
