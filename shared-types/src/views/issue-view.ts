import { Issue } from '../entities/issue/issue';
import { indexInSorted, insertSorted, removeSorted } from '../sorted-array';
import type { RowChange } from '../sync/layer';
import type { Snapshot } from '../sync/protocol';
import type { RowSource } from '../sync/row-source';
import { groupKeysOf, matcherOf, type IssueFieldName, type IssueFilter } from './issue-fields';
import { comparatorOf, type IssueOrder } from './issue-order';

/** The key of the only group when nothing is grouped. */
export const ALL = 'All';

export interface IssueQuery {
  project_id: string;
  filter: IssueFilter;
  group_by: IssueFieldName | null;
  order_by: IssueOrder;
}

/** The first issues of each group, and how many there are in all. */
export interface IssuePreview extends Snapshot {
  total: number;
  totals: Record<string, number>;
}

export interface IssueGroup {
  /** Sorted. Kept up in place; the group is a new object whenever its issues have changed. */
  readonly issues: readonly Issue[];
}

export interface IssueGroups {
  readonly total: number;
  readonly byKey: ReadonlyMap<string, IssueGroup>;
}

/** Above this many changes at once, sorting each touched group again beats inserting each issue. */
const MANY_CHANGES = 200;
const ONLY_GROUP = [ALL];

/** A filtered, grouped and sorted list of issues, kept up change by change. */
export class IssueView {
  /** A new object whenever anything in the view has changed. */
  groups: IssueGroups = { total: 0, byKey: new Map() };

  private readonly lists = new Map<string, Issue[]>();
  private readonly compare: (a: Issue, b: Issue) => number;
  private readonly passesFilter: (issue: Issue) => boolean;

  constructor(
    rows: RowSource,
    readonly query: IssueQuery,
  ) {
    this.compare = comparatorOf(query.order_by);
    this.passesFilter = matcherOf(query.filter);
    const total = this.fill(rows.list(Issue, { where: {} }));
    this.publish(total, new Set(this.lists.keys()));
  }

  /** Returns whether the view has changed. */
  apply(changes: readonly RowChange[]): boolean {
    const leaving: Issue[] = [];
    const entering: Issue[] = [];
    for (const change of changes) {
      if (change.entity !== Issue) continue;
      const { before, after } = change as RowChange<Issue>;
      if (before && this.includes(before)) leaving.push(before);
      if (after && this.includes(after)) entering.push(after);
    }
    const count = leaving.length + entering.length;
    if (count === 0) return false;
    const touched =
      count > MANY_CHANGES ? this.rewrite(leaving, entering) : this.splice(leaving, entering);
    this.publish(this.groups.total - leaving.length + entering.length, touched);
    return true;
  }

  /** Where an issue stands in a group, or -1. */
  indexOf(groupKey: string, issue: Issue): number {
    return indexInSorted(this.lists.get(groupKey) ?? [], issue, this.compare);
  }

  keysOf(issue: Issue): readonly string[] {
    return this.query.group_by ? groupKeysOf(issue, this.query.group_by) : ONLY_GROUP;
  }

  /** One pass that allocates nothing per issue, because a regrouping waits for it. */
  private fill(issues: readonly Issue[]): number {
    const { lists } = this;
    const { group_by } = this.query;
    const add = (key: string, issue: Issue): unknown =>
      lists.get(key)?.push(issue) ?? lists.set(key, [issue]);
    let total = 0;
    for (let index = 0; index < issues.length; index += 1) {
      const issue = issues[index] as Issue;
      if (!this.includes(issue)) continue;
      total += 1;
      const value = group_by ? issue[group_by] : ALL;
      if (typeof value === 'string') add(value, issue);
      else for (const key of this.keysOf(issue)) add(key, issue);
    }
    for (const list of lists.values()) list.sort(this.compare);
    return total;
  }

  private includes(issue: Issue): boolean {
    return issue.project_id === this.query.project_id && this.passesFilter(issue);
  }

  private listOf(key: string, touched: Set<string>): Issue[] {
    touched.add(key);
    let list = this.lists.get(key);
    if (!list) this.lists.set(key, (list = []));
    return list;
  }

  private splice(leaving: Issue[], entering: Issue[]): Set<string> {
    const touched = new Set<string>();
    for (const issue of leaving) {
      for (const key of this.keysOf(issue))
        removeSorted(this.listOf(key, touched), issue, this.compare);
    }
    for (const issue of entering) {
      for (const key of this.keysOf(issue))
        insertSorted(this.listOf(key, touched), issue, this.compare);
    }
    return touched;
  }

  private rewrite(leaving: Issue[], entering: Issue[]): Set<string> {
    const touched = new Set(leaving.flatMap((issue) => this.keysOf(issue)));
    const gone = new Set(leaving.map((issue) => issue.id));
    for (const key of touched) {
      this.lists.set(
        key,
        this.listOf(key, touched).filter((issue) => !gone.has(issue.id)),
      );
    }
    for (const issue of entering) {
      for (const key of this.keysOf(issue)) this.listOf(key, touched).push(issue);
    }
    for (const key of touched) this.lists.get(key)?.sort(this.compare);
    return touched;
  }

  private publish(total: number, touched: Set<string>): void {
    const byKey = new Map(this.groups.byKey);
    for (const key of touched) byKey.set(key, { issues: this.lists.get(key) ?? [] });
    this.groups = { total, byKey };
  }
}
