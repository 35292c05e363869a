import {
  Draft,
  foldedTitle,
  foldText,
  Issue,
  SORT_KEYS,
  textSortKey,
  type SortField,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import type { Index } from '../../core/database/database';
import { defineTable } from '../../core/database/tables';

/** Sort keys that are not a field as it stands. */
const DERIVED = ['start_date', 'target_date', 'priority', 'name'] as const;

/** Each index slows every write, so a table's further orders have none. */
const INDEXED: readonly SortField[] = [
  'sort_order',
  'created_at',
  'updated_at',
  'start_date',
  'target_date',
  'priority',
  'sequence_id',
];

const IN_PROJECT = { workspace_id: 1, project_id: 1 } as const;

export const IS_ARCHIVED = 'derived.is_archived';

export function sortPathOf(field: SortField): string {
  return DERIVED.some((derived) => derived === field) ? `derived.${field}` : field;
}

export function isIndexedOrder(field: SortField): boolean {
  return INDEXED.includes(field);
}

/** One per order. It serves a state's column directly, and any other list by merging the states. */
export function orderIndexOf(field: SortField): Record<string, 1> {
  return { ...IN_PROJECT, [IS_ARCHIVED]: 1, state_id: 1, [sortPathOf(field)]: 1, sequence_id: 1 };
}

/** An index of only those issues that have a value, so the others cost it nothing. */
function whereSet(field: string): Index {
  return [{ ...IN_PROJECT, [field]: 1 }, { partialFilterExpression: { [field]: { $gt: '' } } }];
}

/** Only for the custom properties whose value is not searched and sorted as it stands. */
function foldedValues({ property_values }: Issue): Document | undefined {
  const folded = Object.entries(property_values).flatMap(([propertyId, [value = '']]) => {
    const [text, key] = [foldText(value), textSortKey(value)];
    return text === value && key === value ? [] : [[propertyId, { text, key }]];
  });
  return folded.length > 0 ? Object.fromEntries(folded) : undefined;
}

function derive(issue: Issue, now: string): Document {
  return {
    ...Object.fromEntries(DERIVED.map((field) => [field, SORT_KEYS[field](issue)])),
    title: foldedTitle(issue),
    values: foldedValues(issue),
    is_archived: issue.archived_at !== null,
    // An import keeps its source's `updated_at`, and re-spacing ranks leaves it alone.
    stored_at: now,
  };
}

export const issueTable = defineTable(Issue, {
  indexes: [
    [{ ...IN_PROJECT, sequence_id: 1 }, { unique: true }],
    [{ ...IN_PROJECT, sort_order: 1, _id: 1 }],
    [{ ...IN_PROJECT, label_ids: 1 }],
    [{ ...IN_PROJECT, assignee_ids: 1 }],
    ...['parent_id', 'cycle_id', 'module_ids', 'estimate_point', 'type_id'].map(whereSet),
    ...INDEXED.map((field): Index => [orderIndexOf(field)]),
  ],
  derive,
});

export const draftTable = defineTable<Draft>(Draft, { derive });
