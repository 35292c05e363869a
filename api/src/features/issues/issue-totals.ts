import {
  ALL,
  groupKeysOf,
  Issue,
  ISSUE_FIELDS,
  matcherOf,
  NONE,
  type IssueQuery,
  type LogEntry,
} from '@slipway/shared-types';
import { LRUCache } from 'lru-cache';
import { rowBefore } from '../../core/log/log-entry';
import { perServer, type Services } from '../../core/services';
import { conditionsOf } from './issue-filter';
import { orderIndexOf } from './issue-table';

const CACHED_QUERIES = 200;

export interface Totals {
  total: number;
  byGroup: Map<string, number>;
}

interface Tally extends Totals {
  workspaceId: string;
  count(issue: Issue | undefined, step: 1 | -1): void;
}

function tallyOf(workspaceId: string, query: IssueQuery, start: Totals): Tally {
  const passes = matcherOf(query.filter);
  const tally: Tally = {
    ...start,
    workspaceId,
    count(issue, step) {
      if (issue?.project_id !== query.project_id || !passes(issue)) return;
      tally.total += step;
      for (const key of query.group_by ? groupKeysOf(issue, query.group_by) : [ALL]) {
        tally.byGroup.set(key, (tally.byGroup.get(key) ?? 0) + step);
      }
    },
  };
  return tally;
}

/** Counting takes time in step with a project's size, so counts are taken once and kept up from the log. */
class IssueTotals {
  private readonly tallies = new LRUCache<string, Tally>({ max: CACHED_QUERIES });

  constructor(private readonly services: Services) {
    services.follower.entries.listen(({ workspaceId, entries }) =>
      this.follow(workspaceId, entries),
    );
  }

  /** The caller may read the query's project, and with it all of its issues. */
  async of(workspaceId: string, query: IssueQuery): Promise<Totals> {
    const key = JSON.stringify([workspaceId, query.project_id, query.filter, query.group_by]);
    const known = this.tallies.get(key);
    if (known) return { total: known.total, byGroup: new Map(known.byGroup) };

    const { follower } = this.services;
    const before = follower.position(workspaceId);
    const totals = await this.count(workspaceId, query);
    await follower.head(workspaceId);
    // With a commit in between, nobody can tell whether the count saw it.
    if (follower.position(workspaceId) === before) {
      this.tallies.set(
        key,
        tallyOf(workspaceId, query, { ...totals, byGroup: new Map(totals.byGroup) }),
      );
    }
    return totals;
  }

  private follow(workspaceId: string, entries: readonly LogEntry[]): void {
    const tallies = [...this.tallies.values()].filter((tally) => tally.workspaceId === workspaceId);
    if (tallies.length === 0) return;
    for (const entry of entries) {
      if (entry.entity !== Issue.name) continue;
      const before = rowBefore(entry) as Issue | undefined;
      for (const tally of tallies) {
        tally.count(before, -1);
        tally.count((entry.data ?? undefined) as Issue | undefined, 1);
      }
    }
  }

  /** The usual board. Counting stretches of an index is many times quicker than grouping. */
  private async countStates(
    inProject: Pick<Issue, 'workspace_id' | 'project_id'>,
  ): Promise<Totals> {
    const issues = this.services.tables.collection(Issue);
    const hint = orderIndexOf('sequence_id');
    const stateIds: string[] = await issues.distinct('state_id', inProject, { hint });
    const counting = stateIds.map(
      async (state_id) =>
        [state_id, await issues.countDocuments({ ...inProject, state_id }, { hint })] as const,
    );
    const counts = await Promise.all(counting);
    return { total: counts.reduce((sum, [, count]) => sum + count, 0), byGroup: new Map(counts) };
  }

  private async count(
    workspace_id: string,
    { project_id, filter, group_by }: IssueQuery,
  ): Promise<Totals> {
    const issues = this.services.tables.collection(Issue);
    const $match = { $and: [{ workspace_id, project_id }, ...conditionsOf(filter)] };
    if (Object.keys(filter).length === 0 && (group_by ?? 'state_id') === 'state_id') {
      const { total, byGroup } = await this.countStates({ workspace_id, project_id });
      return { total, byGroup: group_by ? byGroup : new Map([[ALL, total]]) };
    }
    const isList = group_by !== null && ISSUE_FIELDS[group_by].isList;
    const groups = await issues
      .aggregate<{ _id: string | null; count: number }>([
        { $match },
        ...(isList
          ? [{ $unwind: { path: `$${group_by}`, preserveNullAndEmptyArrays: true } }]
          : []),
        { $group: { _id: group_by ? `$${group_by}` : ALL, count: { $sum: 1 } } },
      ])
      .toArray();
    const sum = groups.reduce((total, group) => total + group.count, 0);
    return {
      total: isList ? await issues.countDocuments($match) : sum,
      byGroup: new Map(groups.map((group) => [group._id ?? NONE, group.count])),
    };
  }
}

export const issueTotals = perServer((services) => new IssueTotals(services));
