import type { Issue } from '../entities/issue/issue';
import { indexInSorted, insertSorted, removeSorted } from '../sorted-array';
import type { RowChange } from '../sync/layer';
import type { Snapshot } from '../sync/protocol';
import type { RowSource } from '../sync/row-source';
import { isSameValue } from '../sync/transaction';
import { ALL, listKeysOf, marginKeysOf } from './issue-groups';
import { comparatorOf } from './issue-order';
import { entityOn, type IssuePlan } from './issue-plan';
import { matcherOf } from './issue-test';
import { isPropertyField } from './property-fields';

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
  /** By group, or with sub-groups by `cellKey`. */
  readonly byKey: ReadonlyMap<string, IssueGroup>;
  /** With sub-groups, how many issues each whole group and sub-group has, by `cellKey` with `ALL`. */
  readonly margins: ReadonlyMap<string, number>;
  /** The sums of estimates, under the keys of both. */
  readonly sums: ReadonlyMap<string, number>;
}

/** Above this many changes at once, sorting and grouping again beats inserting each issue. */
const MANY_CHANGES = 200;

/** Whether an issue is among those that a plan lists. */
export function inclusionOf(plan: IssuePlan): (issue: Issue) => boolean {
  const passes = matcherOf(plan.test);
  const projectIds = new Set(plan.project_ids);
  const [first] = plan.project_ids;
  const isArchive = plan.shelf === 'archive';
  return (issue) =>
    (issue.project_id === first || projectIds.has(issue.project_id)) &&
    (issue.archived_at !== null) === isArchive &&
    passes(issue);
}

/** Whether two plans list the same issues in the same order, however they group them. */
function isSameList(a: IssuePlan, b: IssuePlan): boolean {
  const fields = ['project_ids', 'shelf', 'test', 'order_by', 'ranking', 'sorts_as'] as const;
  return fields.every((field) => isSameValue(a[field], b[field]));
}

/** A filtered, grouped and sorted list of issues, kept up change by change. */
export class IssueView {
  /** A new object whenever anything in the view has changed. */
  groups: IssueGroups = { total: 0, byKey: new Map(), margins: new Map(), sums: new Map() };
  readonly includes: (issue: Issue) => boolean;

  /** All of its issues, so that regrouping needs no sorting. */
  private sorted: Issue[];
  private readonly lists = new Map<string, Issue[]>();
  private readonly compare: (a: Issue, b: Issue) => number;
  private readonly margins = new Map<string, number>();
  private readonly sums = new Map<string, number>();

  /** `earlier` is a view that is up to date with the rows. */
  constructor(
    rows: RowSource,
    readonly plan: IssuePlan,
    earlier?: IssueView,
  ) {
    this.compare = comparatorOf(plan);
    this.includes = inclusionOf(plan);
    this.sorted =
      earlier && isSameList(earlier.plan, plan)
        ? earlier.sorted.slice()
        : rows.list(entityOn(plan.shelf), { where: {} }).filter(this.includes).sort(this.compare);
    this.fill();
    this.publish(new Set(this.lists.keys()));
  }

  /** Returns whether the view has changed. */
  apply(changes: readonly RowChange[]): boolean {
    const leaving: Issue[] = [];
    const entering: Issue[] = [];
    for (const change of changes) {
      if (change.entity !== entityOn(this.plan.shelf)) continue;
      const { before, after } = change as RowChange<Issue>;
      if (before && this.includes(before)) leaving.push(before);
      if (after && this.includes(after)) entering.push(after);
    }
    const count = leaving.length + entering.length;
    if (count === 0) return false;
    const touched =
      count > MANY_CHANGES ? this.rewrite(leaving, entering) : this.splice(leaving, entering);
    this.publish(touched);
    return true;
  }

  /** Where an issue stands in a group, or -1. */
  indexOf(groupKey: string, issue: Issue): number {
    return indexInSorted(this.lists.get(groupKey) ?? [], issue, this.compare);
  }

  keysOf(issue: Issue): readonly string[] {
    return listKeysOf(issue, this.plan);
  }

  /** One pass that allocates nothing per issue, because a regrouping waits for it. */
  private fill(): void {
    const { lists, sorted } = this;
    const { group_by, sub_group_by } = this.plan;
    const isPlain = !sub_group_by && group_by !== 'state_group' && !isPropertyField(group_by);
    const add = (key: string, issue: Issue): unknown =>
      lists.get(key)?.push(issue) ?? lists.set(key, [issue]);
    for (let index = 0; index < sorted.length; index += 1) {
      const issue = sorted[index] as Issue;
      if (sub_group_by || issue.estimate_point) this.tally(issue, 1);
      const value = isPlain && (group_by ? issue[group_by] : ALL);
      if (typeof value === 'string') add(value, issue);
      else for (const key of this.keysOf(issue)) add(key, issue);
    }
  }

  private tally(issue: Issue, step: 1 | -1): void {
    const { margins, sums, plan } = this;
    const marginKeys = marginKeysOf(issue, plan);
    for (const key of marginKeys) margins.set(key, (margins.get(key) ?? 0) + step);
    const worth = plan.worths[issue.estimate_point ?? ''];
    if (!worth) return;
    for (const key of [...this.keysOf(issue), ...marginKeys]) {
      sums.set(key, (sums.get(key) ?? 0) + step * worth);
    }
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
      this.tally(issue, -1);
      removeSorted(this.sorted, issue, this.compare);
      for (const key of this.keysOf(issue))
        removeSorted(this.listOf(key, touched), issue, this.compare);
    }
    for (const issue of entering) {
      this.tally(issue, 1);
      insertSorted(this.sorted, issue, this.compare);
      for (const key of this.keysOf(issue))
        insertSorted(this.listOf(key, touched), issue, this.compare);
    }
    return touched;
  }

  private rewrite(leaving: Issue[], entering: Issue[]): Set<string> {
    const gone = new Set(leaving.map((issue) => issue.id));
    const staying =
      gone.size > 0 ? this.sorted.filter((issue) => !gone.has(issue.id)) : this.sorted;
    this.sorted = staying.concat(entering).sort(this.compare);
    const former = [...this.lists.keys()];
    this.lists.clear();
    this.margins.clear();
    this.sums.clear();
    this.fill();
    return new Set([...former, ...this.lists.keys()]);
  }

  private publish(touched: Set<string>): void {
    const { sorted, margins, sums } = this;
    const byKey = new Map(this.groups.byKey);
    for (const key of touched) byKey.set(key, { issues: this.lists.get(key) ?? [] });
    this.groups = { total: sorted.length, byKey, margins: new Map(margins), sums: new Map(sums) };
  }
}
