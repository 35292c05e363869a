import {
  addDays,
  breakdownOf,
  countsOf,
  daysBetween,
  EstimatePoint,
  remainingOf,
  startOfDayIn,
  State,
  worthOf,
  type Counted,
  type CycleFigures,
  type PlanDay,
  type PlanFigures,
  type PlanUnit,
  type StateGroup,
} from '@slipway/shared-types';
import type { Services } from '../../core/services';
import { transitionStore, type Transition } from '../issues/state-transitions';

/** A chart of a longer stretch shows its last days. */
const MOST_DAYS = 1100;

interface Meanings {
  groups: Record<string, StateGroup>;
  worths: Record<string, number>;
}

/** A cycle or a module, and the stretch of it to chart. */
export interface PlanSpan {
  id: string;
  workspace_id: string;
  project_id: string;
  time_zone: string;
  /** Without both there are counts, but no days. */
  start: string | null;
  end: string | null;
  /** What happened after this instant does not count. */
  until: string;
  /** Each state's group and each estimate point's worth, if not as they are now. */
  meanings?: Meanings;
}

function daysOf({ start, end }: PlanSpan): string[] {
  if (!start || !end) return [];
  const length = Math.min(daysBetween(start, end) + 1, MOST_DAYS);
  return Array.from({ length }, (_, index) => addDays(end, index + 1 - length));
}

async function meaningsNow({ tables }: Services, span: PlanSpan): Promise<Meanings> {
  const where = { project_id: span.project_id };
  const [states, points] = await Promise.all([
    tables.list(State, span.workspace_id, { where }),
    tables.list(EstimatePoint, span.workspace_id, { where }),
  ]);
  return {
    groups: Object.fromEntries(states.map((state) => [state.id, state.group])),
    worths: Object.fromEntries(points.map((point) => [point.id, worthOf(point)])),
  };
}

/**
 * A plan's figures, replayed from its issues' transitions, so they need no server to have been
 * running on the days that they are of. The caller may read the project.
 */
export async function replay(
  services: Services,
  span: PlanSpan,
): Promise<Pick<CycleFigures, 'figures' | 'issue_ids'>> {
  const { id, workspace_id, project_id, time_zone, until } = span;
  const [transitions, { groups, worths }] = await Promise.all([
    services.database
      .collection(transitionStore)
      .find({ plan_ids: id, workspace_id, project_id, at: { $lte: until } })
      .sort({ at: 1, _id: 1 })
      .toArray(),
    span.meanings ?? meaningsNow(services, span),
  ]);

  function countedOf({ standing, to_state_id, to_group }: Transition): Counted | undefined {
    const group = groups[to_state_id ?? ''] ?? to_group;
    if (!standing || !group) return undefined;
    const isIn = standing.cycle_id === id || standing.module_ids.includes(id);
    const worth = worths[standing.estimate_point ?? ''] ?? standing.worth;
    return isIn ? { ...standing, group, worth } : undefined;
  }

  const issues = new Map<string, Counted>();
  let played = 0;
  function playUpTo(instant: string): Pick<PlanDay, 'added_issues' | 'removed_issues'> {
    const before = new Set(issues.keys());
    for (
      let next = transitions[played];
      next && next.at < instant;
      next = transitions[(played += 1)]
    ) {
      const counted = countedOf(next);
      if (counted) issues.set(next.issue_id, counted);
      else issues.delete(next.issue_id);
    }
    const stayed = [...before].filter((issueId) => issues.has(issueId)).length;
    return { added_issues: issues.size - stayed, removed_issues: before.size - stayed };
  }

  const days = daysOf(span);
  const progress: PlanDay[] = [];
  for (const date of days) {
    const start = startOfDayIn(time_zone, date);
    if (start > until) break;
    if (progress.length === 0) playUpTo(start);
    const moved = playUpTo(startOfDayIn(time_zone, addDays(date, 1)));
    progress.push({ date, ...countsOf(issues.values()), ...moved });
  }
  playUpTo('~');

  const breakdown = breakdownOf([...issues.values()]);
  function distribution(unit: PlanUnit): PlanFigures['distribution'] {
    const chart = days.map((date, index) => {
      const day = progress[index];
      return [date, day ? remainingOf(day, unit) : null];
    });
    return { ...breakdown, completion_chart: Object.fromEntries(chart) };
  }
  const issue_ids: CycleFigures['issue_ids'] = {};
  for (const [issueId, { group }] of issues) (issue_ids[group] ??= []).push(issueId);
  const figures = {
    ...countsOf(issues.values()),
    progress,
    distribution: distribution('issues'),
    estimate_distribution: distribution('estimate_points'),
  };
  return { figures, issue_ids };
}

export async function figuresOf(services: Services, span: PlanSpan): Promise<PlanFigures> {
  return (await replay(services, span)).figures;
}
