import {
  ALL,
  isRanked,
  ISSUE_FIELDS,
  NONE,
  parseOrder,
  type GroupField,
  type IssuePlan,
  type IssueTest,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import { IS_ARCHIVED, sortPathOf } from './issue-table';

const NOTHING = { _id: { $in: [] } };

function isListField(field: string): boolean {
  return Object.entries(ISSUE_FIELDS).some(([name, { isList }]) => name === field && isList);
}

/** A pattern that matches this text and means nothing else. */
function literally(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('\0', '\\x00');
}

/** The MongoDB filter that passes the issues that `matcherOf` passes. */
export function conditionOf(test: IssueTest): Document {
  if ('all' in test) return test.all.length > 0 ? { $and: test.all.map(conditionOf) } : {};
  if ('any' in test) return test.any.length > 0 ? { $or: test.any.map(conditionOf) } : NOTHING;
  if ('not' in test) return { $nor: [conditionOf(test.not)] };
  if ('titleHolds' in test) return { 'derived.title': { $regex: literally(test.titleHolds) } };
  if ('span' in test) {
    return { [test.field]: { $gte: test.span.from ?? '', $lt: test.span.until ?? '~' } };
  }
  const empty = isListField(test.field) ? [] : null;
  return { [test.field]: { $in: test.oneOf.map((value) => value ?? empty) } };
}

export function conditionOfPlan(workspace_id: string, plan: IssuePlan): Document {
  const place = { project_id: { $in: plan.project_ids }, [IS_ARCHIVED]: plan.shelf === 'archive' };
  return { $and: [{ workspace_id, ...place }, conditionOf(plan.test)] };
}

/** An expression for what `groupKeysOf` gives. */
export function groupKeysExpression(field: GroupField | null, plan: IssuePlan): unknown {
  if (field === null) return [ALL];
  if (field === 'state_group') {
    const position = { $indexOfArray: [Object.keys(plan.stateGroups), '$state_id'] };
    // A state that is not found has the position -1, which counts from the end.
    return [{ $arrayElemAt: [[...Object.values(plan.stateGroups), NONE], position] }];
  }
  if (!ISSUE_FIELDS[field].isList) return [{ $ifNull: [`$${field}`, NONE] }];
  return { $cond: [{ $eq: [`$${field}`, []] }, [NONE], `$${field}`] };
}

/** An expression for what `sortKeyOf` gives. */
export function sortKeyExpression({ order_by, ranking }: IssuePlan): unknown {
  const { field } = parseOrder(order_by);
  if (!isRanked(field)) return `$${sortPathOf(field)}`;
  const input = ISSUE_FIELDS[field].isList ? `$${field}` : [`$${field}`];
  const ranks = { $map: { input, in: { $indexOfArray: [ranking, '$$this'] } } };
  const known = { $filter: { input: ranks, cond: { $gte: ['$$this', 0] } } };
  return { $ifNull: [{ $min: known }, ranking.length] };
}
