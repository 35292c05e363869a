import {
  ALL,
  cellKey,
  entityOn,
  groupKeyOfValue,
  inclusionOf,
  isPropertyField,
  Issue,
  listKeysOf,
  marginKeysOf,
  NONE,
  type GroupField,
  type IssuePlan,
  type LogEntry,
} from '@slipway/shared-types';
import { LRUCache } from 'lru-cache';
import { rowBefore } from '../../core/log/log-entry';
import { perServer, type Services } from '../../core/services';
import { conditionOfPlan, groupKeysExpression } from './issue-conditions';
import { IS_ARCHIVED, orderIndexOf } from './issue-table';

const CACHED_QUERIES = 200;

/** Keyed as a view's `byKey` and `margins` are. */
export interface Totals {
  total: number;
  byKey: Map<string, number>;
  margins: Map<string, number>;
}

interface Tally extends Totals {
  workspaceId: string;
  follow(entry: LogEntry): void;
}

function copyOf({ total, byKey, margins }: Totals): Totals {
  return { total, byKey: new Map(byKey), margins: new Map(margins) };
}

function tallyOf(workspaceId: string, plan: IssuePlan, start: Totals): Tally {
  const includes = inclusionOf(plan);
  function count(issue: Issue | null | undefined, step: 1 | -1): void {
    if (!issue || !includes(issue)) return;
    const { byKey, margins } = tally;
    tally.total += step;
    for (const key of listKeysOf(issue, plan)) byKey.set(key, (byKey.get(key) ?? 0) + step);
    for (const key of marginKeysOf(issue, plan)) margins.set(key, (margins.get(key) ?? 0) + step);
  }
  const tally: Tally = {
    ...copyOf(start),
    workspaceId,
    follow(entry) {
      if (entry.entity !== entityOn(plan.shelf).name) return;
      count(rowBefore(entry) as Issue | undefined, -1);
      count(entry.data as Issue | null, 1);
    },
  };
  return tally;
}

function asKeys(field: GroupField | null, found: string[]): string[] {
  if (!isPropertyField(field)) return found;
  return found.length > 0 ? found.map(groupKeyOfValue) : [NONE];
}

function isPlainBoard({ project_ids, shelf, test, group_by, sub_group_by }: IssuePlan): boolean {
  const isUnfiltered = 'all' in test && test.all.length === 0;
  const isByState = (group_by ?? 'state_id') === 'state_id' && !sub_group_by;
  return project_ids.length === 1 && shelf !== 'drafts' && isUnfiltered && isByState;
}

/** Counting takes time in step with a project's size, so counts are taken once and kept up from the log. */
class IssueTotals {
  private readonly tallies = new LRUCache<string, Tally>({ max: CACHED_QUERIES });

  constructor(private readonly services: Services) {
    services.follower.entries.listen(({ workspaceId, entries }) => {
      for (const tally of this.tallies.values()) {
        if (tally.workspaceId === workspaceId) entries.forEach(tally.follow);
      }
    });
  }

  /** The caller may read every row that the plan lists. */
  async of(workspaceId: string, plan: IssuePlan): Promise<Totals> {
    const key = JSON.stringify([
      workspaceId,
      { ...plan, order_by: null, ranking: null, sorts_as: null, worths: null },
    ]);
    const known = this.tallies.get(key);
    if (known) return copyOf(known);

    const { follower } = this.services;
    const before = follower.position(workspaceId);
    const totals = await (isPlainBoard(plan)
      ? this.countStates(workspaceId, plan)
      : this.count(workspaceId, plan));
    await follower.head(workspaceId);
    // With a commit in between, nobody can tell whether the count saw it.
    if (follower.position(workspaceId) === before) {
      this.tallies.set(key, tallyOf(workspaceId, plan, totals));
    }
    return totals;
  }

  /** The usual board. Counting stretches of an index is many times quicker than grouping. */
  private async countStates(workspace_id: string, plan: IssuePlan): Promise<Totals> {
    const issues = this.services.tables.collection(Issue);
    const hint = orderIndexOf('sequence_id');
    const [project_id] = plan.project_ids;
    const inProject = { workspace_id, project_id, [IS_ARCHIVED]: plan.shelf === 'archive' };
    const stateIds: string[] = await issues.distinct('state_id', inProject, { hint });
    const counting = stateIds.map(
      async (state_id) =>
        [state_id, await issues.countDocuments({ ...inProject, state_id }, { hint })] as const,
    );
    const counts = await Promise.all(counting);
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return { total, byKey: new Map(plan.group_by ? counts : [[ALL, total]]), margins: new Map() };
  }

  /** One pass that counts the issues by all of their keys together; the sums follow from that. */
  private async count(workspaceId: string, plan: IssuePlan): Promise<Totals> {
    const keysOf = (field: GroupField | null): unknown => groupKeysExpression(field, plan);
    const _id = { groups: keysOf(plan.group_by), subGroups: keysOf(plan.sub_group_by) };
    const kinds = this.services.tables
      .collection(entityOn(plan.shelf))
      .aggregate<{ _id: { groups: string[]; subGroups: string[] }; count: number }>([
        { $match: conditionOfPlan(workspaceId, plan) },
        { $group: { _id, count: { $sum: 1 } } },
      ]);

    const totals: Totals = { total: 0, byKey: new Map(), margins: new Map() };
    for await (const { _id: found, count } of kinds) {
      const keys = {
        groups: asKeys(plan.group_by, found.groups),
        subGroups: asKeys(plan.sub_group_by, found.subGroups),
      };
      const add = (sums: Map<string, number>, key: string): unknown =>
        sums.set(key, (sums.get(key) ?? 0) + count);
      totals.total += count;
      if (!plan.sub_group_by) {
        for (const group of keys.groups) add(totals.byKey, group);
        continue;
      }
      for (const subGroup of keys.subGroups) add(totals.margins, cellKey(ALL, subGroup));
      for (const group of keys.groups) {
        add(totals.margins, cellKey(group, ALL));
        for (const subGroup of keys.subGroups) add(totals.byKey, cellKey(group, subGroup));
      }
    }
    return totals;
  }
}

export const issueTotals = perServer((services) => new IssueTotals(services));
