import {
  ALL,
  Issue,
  ISSUE_FIELDS,
  NONE,
  parseOrder,
  SORT_KEYS,
  State,
  type IssueFieldName,
  type IssueFilter,
  type IssueQuery,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import type { Cursor, PageEnd, Positions } from '../../core/http/paging';
import type { ProjectScope } from '../../core/http/scopes';
import { conditionOf, conditionsOf } from './issue-filter';
import { orderIndexOf, sortPathOf } from './issue-table';
import { issueTotals } from './issue-totals';

export interface IssuePage extends PageEnd {
  groups: Map<string, { results: Issue[]; total_results: number }>;
}

/** A named label or assignee has an index of its own, which may well beat walking in order. */
function isSelective(filter: IssueFilter): boolean {
  return Object.entries(filter).some(
    ([field, values]) => ISSUE_FIELDS[field as IssueFieldName].isList && !values.includes(NONE),
  );
}

async function readGroup(
  { reader }: ProjectScope,
  query: IssueQuery,
  key: string,
  stateIds: readonly string[],
  { perPage, page, positions }: Cursor,
): Promise<Issue[]> {
  const { project_id, group_by, filter } = query;
  const { field, direction } = parseOrder(query.order_by);
  const path = sortPathOf(field);
  const inGroup = group_by ? { [group_by]: [key] } : {};
  const conditions = [
    { project_id, state_id: group_by === 'state_id' ? key : { $in: stateIds } },
    ...conditionsOf({ ...filter, state_id: undefined }),
    ...(group_by && group_by !== 'state_id' ? [conditionOf(group_by, [key])] : []),
  ];
  const hint = isSelective(filter) || isSelective(inGroup) ? undefined : orderIndexOf(field);
  const sort = { [path]: direction, sequence_id: direction };
  const find = (more: Document, limit: number, skip = 0): Promise<Issue[]> =>
    reader.find(Issue, { $and: [...conditions, more] }, { sort, limit, skip, hint });

  const wanted = perPage + 1;
  const position = positions?.[key];
  if (!position) return find({}, wanted, positions ? 0 : page * perPage);

  // As two ranges, because an `$or` would keep the index from giving the order.
  const beyond = direction === 1 ? '$gt' : '$lt';
  const [value, number] = position;
  const ties =
    field === 'sequence_id'
      ? []
      : await find({ [path]: value, sequence_id: { [beyond]: number } }, wanted);
  if (ties.length === wanted) return ties;
  return [...ties, ...(await find({ [path]: { [beyond]: value } }, wanted - ties.length))];
}

/** One page of each group that has issues, by one indexed find for each. */
export async function readIssuePage(
  scope: ProjectScope,
  query: IssueQuery,
  cursor: Cursor,
): Promise<IssuePage> {
  const { services, workspaceId, reader } = scope;
  const { project_id, group_by, filter } = query;
  const { total, byGroup } = await issueTotals(services).of(workspaceId, query);
  const stateIds =
    group_by === 'state_id'
      ? []
      : (filter.state_id ?? (await reader.list(State, { project_id })).map((state) => state.id));
  const keyOf = SORT_KEYS[parseOrder(query.order_by).field];

  const positions: Positions = { ...cursor.positions };
  const page: IssuePage = { total, longest: 0, hasMore: false, groups: new Map(), positions };
  const reading = [...(group_by ? byGroup : new Map([[ALL, total]]))]
    .filter(([, size]) => size > 0)
    .map(async ([key, size]) => {
      const found = await readGroup(scope, query, key, stateIds, cursor);
      const results = found.slice(0, cursor.perPage);
      const last = results.at(-1);
      page.groups.set(key, { results, total_results: size });
      page.longest = Math.max(page.longest, size);
      page.hasMore ||= found.length > results.length;
      if (last) positions[key] = [keyOf(last), last.sequence_id];
      // A group that was skipped past by count has no position, and would start again.
      else if (cursor.page > 0 && !cursor.positions) page.positions = undefined;
    });
  await Promise.all(reading);
  return page;
}
