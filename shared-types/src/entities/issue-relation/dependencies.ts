import { addDays, daysBetween } from '../../calendar';
import type { RowSource } from '../../sync/row-source';
import { Issue } from '../issue/issue';
import { IssueRelation } from './issue-relation';

export type IssueDates = Pick<Issue, 'start_date' | 'target_date'>;
export type Edge = 'start' | 'end';

interface DependencyKind {
  /** The edge of the issue that comes first. */
  from: Edge;
  /** The edge of the issue that depends on it. */
  to: Edge;
  /** The fewest days from the one to the other. Dates include their last day. */
  gap: number;
}

/** Finish to start, start to start, and finish to finish. */
export const DEPENDENCY_KINDS = {
  blocking: { from: 'end', to: 'start', gap: 1 },
  start_before: { from: 'start', to: 'start', gap: 0 },
  finish_before: { from: 'end', to: 'end', gap: 0 },
} satisfies Partial<Record<IssueRelation['relation_type'], DependencyKind>>;

/** A relation whose `related_issue_id` depends on its `issue_id`. */
export type Dependency = IssueRelation & { relation_type: keyof typeof DEPENDENCY_KINDS };

export function isDependency(relation: IssueRelation): relation is Dependency {
  return relation.relation_type in DEPENDENCY_KINDS;
}

export function dependenciesFrom(rows: RowSource, issue_id: string): Dependency[] {
  return rows.list(IssueRelation, { where: { issue_id } }).filter(isDependency);
}

export function dependenciesOf(rows: RowSource, related_issue_id: string): Dependency[] {
  return rows.list(IssueRelation, { where: { related_issue_id } }).filter(isDependency);
}

/** An issue with one date counts as lasting that day. */
function dayOf({ start_date, target_date }: IssueDates, edge: Edge): string | null {
  return edge === 'start' ? (start_date ?? target_date) : (target_date ?? start_date);
}

function daysApart(from: string | null, to: string | null): number | undefined {
  return from && to ? daysBetween(from, to) : undefined;
}

/** The days by which the dependent could be earlier. Below zero, the dependency is violated. */
export function slackOf(
  { relation_type }: Dependency,
  first: IssueDates,
  dependent: IssueDates,
): number | undefined {
  const { from, to, gap } = DEPENDENCY_KINDS[relation_type];
  const days = daysApart(dayOf(first, from), dayOf(dependent, to));
  return days === undefined ? undefined : days - gap;
}

/** The shortest chain of dependencies that leads from one issue to another. */
export function chainBetween(
  rows: RowSource,
  fromId: string,
  toId: string,
  counts: (dependency: Dependency) => boolean,
): Dependency[] | undefined {
  const reachedBy = new Map<string, Dependency | undefined>([[fromId, undefined]]);
  // Iterating a map visits the keys that are added meanwhile.
  for (const issueId of reachedBy.keys()) {
    for (const dependency of dependenciesFrom(rows, issueId).filter(counts)) {
      const { related_issue_id } = dependency;
      if (!reachedBy.has(related_issue_id)) reachedBy.set(related_issue_id, dependency);
    }
    if (reachedBy.has(toId)) break;
  }
  const chain: Dependency[] = [];
  for (let step = reachedBy.get(toId); step; step = reachedBy.get(step.issue_id)) chain.push(step);
  return chain.length > 0 ? chain.toReversed() : undefined;
}

/**
 * All that depends on these issues, each after what it depends on. People who see different
 * projects can close a loop between them, so each issue is visited once.
 */
function inDependencyOrder(rows: RowSource, startIds: Iterable<string>): string[] {
  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = [...startIds].map((id) => ({ id, isEntered: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isEntered) finished.push(top.id);
    if (seen.has(top.id)) continue;
    seen.add(top.id);
    stack.push({ id: top.id, isEntered: true });
    for (const { related_issue_id: id } of dependenciesFrom(rows, top.id)) {
      stack.push({ id, isEntered: false });
    }
  }
  return finished.toReversed();
}

/**
 * The new dates of what depends on the moved issues. A dependent keeps its distance from the edge
 * that it depends on. It follows to an earlier day only as far as its other dependencies allow, and
 * only after a violation has been made up for.
 */
export function shiftsAfter(
  rows: RowSource,
  moved: ReadonlyMap<string, IssueDates>,
  mayShift: (issue: Issue) => boolean,
): Map<string, IssueDates> {
  const shifts = new Map<string, IssueDates>();

  function daysFor(issue: Issue): number {
    let days = -Infinity;
    let isPulled = false;
    for (const dependency of dependenciesOf(rows, issue.id)) {
      const first = rows.get(Issue, dependency.issue_id);
      const slack = first && slackOf(dependency, first, issue);
      if (!first || slack === undefined) continue;
      const { from } = DEPENDENCY_KINDS[dependency.relation_type];
      const now = moved.get(first.id) ?? shifts.get(first.id) ?? first;
      const pull = daysApart(dayOf(first, from), dayOf(now, from)) ?? 0;
      isPulled ||= pull !== 0;
      const earliest = pull < 0 ? pull - Math.min(0, slack) : -slack;
      days = Math.max(days, pull > 0 ? pull : Math.min(0, earliest));
    }
    return isPulled ? days : 0;
  }

  for (const id of inDependencyOrder(rows, moved.keys())) {
    const issue = rows.get(Issue, id);
    const days = issue && !moved.has(id) && mayShift(issue) ? daysFor(issue) : 0;
    if (!issue || days === 0) continue;
    shifts.set(id, {
      start_date: issue.start_date && addDays(issue.start_date, days),
      target_date: issue.target_date && addDays(issue.target_date, days),
    });
  }
  return shifts;
}
