import {
  ALL,
  blankSortKey,
  isPropertyField,
  propertyIdOf,
  valuePath,
  type PropertyField,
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

function pathOf(field: string): string {
  return isPropertyField(field) ? valuePath(propertyIdOf(field)) : field;
}

/** Null where the issue has none. */
function numberIn(field: PropertyField): Document {
  return { $convert: { input: { $first: `$${pathOf(field)}` }, to: 'double', onError: null } };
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
  if ('holds' in test) {
    const paths = [`derived.values.${propertyIdOf(test.field)}.text`, pathOf(test.field)];
    return { $or: paths.map((path) => ({ [path]: { $regex: literally(test.holds) } })) };
  }
  if ('compare' in test) {
    const [operator, than] = test.compare;
    const $expr = { [`$${operator}`]: [numberIn(test.field), than] };
    return { [pathOf(test.field)]: { $exists: true }, $expr };
  }
  if ('span' in test) {
    return { [pathOf(test.field)]: { $gte: test.span.from ?? '', $lt: test.span.until ?? '~' } };
  }
  const empty = isListField(test.field) ? [] : null;
  return { [pathOf(test.field)]: { $in: test.oneOf.map((value) => value ?? empty) } };
}

export function conditionOfPlan(workspace_id: string, plan: IssuePlan): Document {
  const place = { project_id: { $in: plan.project_ids }, [IS_ARCHIVED]: plan.shelf === 'archive' };
  return { $and: [{ workspace_id, ...place }, conditionOf(plan.test)] };
}

/** An expression for what `groupKeysOf` gives; for a custom property, the values as they are. */
export function groupKeysExpression(field: GroupField | null, plan: IssuePlan): unknown {
  if (field === null) return [ALL];
  if (isPropertyField(field)) return { $ifNull: [`$${pathOf(field)}`, []] };
  if (field === 'state_group') {
    const position = { $indexOfArray: [Object.keys(plan.stateGroups), '$state_id'] };
    // A state that is not found has the position -1, which counts from the end.
    return [{ $arrayElemAt: [[...Object.values(plan.stateGroups), NONE], position] }];
  }
  if (!ISSUE_FIELDS[field].isList) return [{ $ifNull: [`$${field}`, NONE] }];
  return { $cond: [{ $eq: [`$${field}`, []] }, [NONE], `$${field}`] };
}

function leastRank(input: unknown, ranking: readonly string[]): Document {
  const ranks = { $map: { input, in: { $indexOfArray: [ranking, '$$this'] } } };
  return { $min: { $filter: { input: ranks, cond: { $gte: ['$$this', 0] } } } };
}

function propertySortKey(field: PropertyField, { sorts_as, ranking }: IssuePlan): Document {
  const values = `$${pathOf(field)}`;
  if (sorts_as === 'number') return numberIn(field);
  if (sorts_as !== 'text') return leastRank(values, ranking);
  return { $ifNull: [`$derived.values.${propertyIdOf(field)}.key`, { $first: values }] };
}

/** An expression for what `sortKeyOf` gives. */
export function sortKeyExpression(plan: IssuePlan): unknown {
  const { order_by, ranking } = plan;
  const { field } = parseOrder(order_by);
  if (isPropertyField(field))
    return { $ifNull: [propertySortKey(field, plan), blankSortKey(plan)] };
  if (!isRanked(field)) return `$${sortPathOf(field)}`;
  const input = ISSUE_FIELDS[field].isList ? `$${field}` : [`$${field}`];
  return { $ifNull: [leastRank(input, ranking), ranking.length] };
}
