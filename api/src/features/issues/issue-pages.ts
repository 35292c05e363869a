import {
  entityOn,
  invalidField,
  Issue,
  parseOrder,
  sortKeyOf,
  splitCellKey,
  testOfList,
  type IssuePlan,
  type IssueTest,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import { ROW_FIELDS } from '../../core/database/tables';
import type { Cursor, PageEnd, Positions } from '../../core/http/paging';
import type { WorkspaceScope } from '../../core/http/scopes';
import { conditionOf, conditionOfPlan, sortKeyExpression } from './issue-conditions';
import { isIndexedOrder, orderIndexOf, sortPathOf } from './issue-table';
import { issueTotals, type Totals } from './issue-totals';

const MOST_LISTS = 5000;

export interface IssuePage extends PageEnd {
  totals: Totals;
  lists: Map<string, Issue[]>;
}

interface ListWindow {
  plan: IssuePlan;
  key: string;
  limit: number;
  skip: number;
  after: Positions[string] | undefined;
}

/** A named label, assignee, cycle or module has an index of its own, which may well beat walking in order. */
function isSelective(test: IssueTest): boolean {
  if ('all' in test) return test.all.some(isSelective);
  const isIndexed =
    'oneOf' in test && ['label_ids', 'assignee_ids', 'cycle_id', 'module_ids'].includes(test.field);
  return isIndexed && !test.oneOf.includes(null);
}

/** One project, in an order that has an index. */
async function walkIndex(
  { reader, workspaceId }: WorkspaceScope,
  { plan, key, limit, skip, after }: ListWindow,
  stateIds: readonly string[],
): Promise<Issue[]> {
  const { field, direction } = parseOrder(plan.order_by);
  const path = sortPathOf(field);
  const inList = testOfList(key, plan);
  const state_id = plan.group_by === 'state_id' ? splitCellKey(key).group : { $in: stateIds };
  const conditions = [conditionOfPlan(workspaceId, plan), conditionOf(inList), { state_id }];
  const hint = isSelective(plan.test) || isSelective(inList) ? undefined : orderIndexOf(field);
  const sort = { [path]: direction, sequence_id: direction };
  const find = (more: Document, most: number): Promise<Issue[]> =>
    reader.find(Issue, { $and: [...conditions, more] }, { sort, limit: most, skip, hint });
  if (!after) return find({}, limit);

  // As two ranges, because an `$or` would keep the index from giving the order.
  const beyond = direction === 1 ? '$gt' : '$lt';
  const [value, number] = after;
  const ties =
    field === 'sequence_id'
      ? []
      : await find({ [path]: value, sequence_id: { [beyond]: number } }, limit);
  if (ties.length === limit) return ties;
  return [...ties, ...(await find({ [path]: { [beyond]: value } }, limit - ties.length))];
}

/** Any projects in any order, by sorting all that match. */
async function sortMatches(
  { services, reader, workspaceId }: WorkspaceScope,
  { plan, key, limit, skip, after }: ListWindow,
): Promise<Issue[]> {
  const entity = entityOn(plan.shelf);
  const { direction } = parseOrder(plan.order_by);
  // Drafts have no numbers, and count as the newest, as they do in the browser.
  const number = { $cond: ['$sequence_id', '$sequence_id', Number.MAX_SAFE_INTEGER] };
  const isByNumber = parseOrder(plan.order_by).field === 'sequence_id';
  const place = { key: isByNumber ? number : sortKeyExpression(plan), number, id: '$id' };
  const [value, lastNumber, lastId = ''] = after ?? [];
  const last = { key: value, number: lastNumber || Number.MAX_SAFE_INTEGER, id: lastId };
  const isBeyond = { [direction === 1 ? '$gt' : '$lt']: ['$derived', { $literal: last }] };
  const conditions = [conditionOfPlan(workspaceId, plan), conditionOf(testOfList(key, plan))];
  const issues = await services.tables
    .collection(entity)
    .aggregate<Issue>([
      { $match: { $and: conditions } },
      { $set: { derived: { $mergeObjects: [place] } } },
      ...(after ? [{ $match: { $expr: isBeyond } }] : []),
      { $sort: { derived: direction } },
      { $skip: skip },
      { $limit: limit },
      { $project: ROW_FIELDS },
    ])
    .toArray();
  return issues.filter((issue) => reader.mayRead(entity, issue));
}

/** One page of each list that has issues. The caller may read every row that the plan lists. */
export async function readIssuePage(
  scope: WorkspaceScope,
  plan: IssuePlan,
  stateIds: readonly string[],
  cursor: Cursor,
): Promise<IssuePage> {
  const { perPage } = cursor;
  const totals = await issueTotals(scope.services).of(scope.workspaceId, plan);
  const filled = [...totals.byKey].filter(([, size]) => size > 0);
  if (filled.length > MOST_LISTS) {
    throw invalidField(
      'group_by',
      `That makes over ${MOST_LISTS} groups. Filter the issues first.`,
    );
  }
  const hasIndex =
    plan.project_ids.length === 1 &&
    plan.shelf !== 'drafts' &&
    isIndexedOrder(parseOrder(plan.order_by).field);
  const keyOf = sortKeyOf(plan);

  const positions: Positions = { ...cursor.positions };
  const page: IssuePage = {
    totals,
    total: totals.total,
    longest: 0,
    hasMore: false,
    lists: new Map(),
    positions,
  };
  const reading = filled.map(async ([key, size]) => {
    const skip = cursor.positions ? 0 : cursor.page * perPage;
    const window = { plan, key, limit: perPage + 1, skip, after: cursor.positions?.[key] };
    const found = await (hasIndex
      ? walkIndex(scope, window, stateIds)
      : sortMatches(scope, window));
    const results = found.slice(0, perPage);
    const last = results.at(-1);
    page.lists.set(key, results);
    page.longest = Math.max(page.longest, size);
    page.hasMore ||= found.length > results.length;
    if (last) positions[key] = [keyOf(last), last.sequence_id, ...(hasIndex ? [] : [last.id])];
    // A group that was skipped past by count has no position, and would start again.
    else if (skip > 0) page.positions = undefined;
  });
  await Promise.all(reading);
  return page;
}
