import { Issue, SORT_KEYS, type SortField } from '@slipway/shared-types';
import type { Index } from '../../core/database/database';
import { defineTable } from '../../core/database/tables';

/** Sort keys that are not a field as it stands. */
const DERIVED: readonly SortField[] = ['start_date', 'target_date', 'priority'];

const IN_PROJECT = { workspace_id: 1, project_id: 1 } as const;

export function sortPathOf(field: SortField): string {
  return DERIVED.includes(field) ? `derived.${field}` : field;
}

/** One per order. It serves a state's column directly, and any other list by merging the states. */
export function orderIndexOf(field: SortField): Record<string, 1> {
  return { ...IN_PROJECT, state_id: 1, [sortPathOf(field)]: 1, sequence_id: 1 };
}

export const issueTable = defineTable(Issue, {
  indexes: [
    [{ ...IN_PROJECT, sequence_id: 1 }, { unique: true }],
    [{ ...IN_PROJECT, sort_order: 1, _id: 1 }],
    [{ ...IN_PROJECT, label_ids: 1 }],
    [{ ...IN_PROJECT, assignee_ids: 1 }],
    ...(Object.keys(SORT_KEYS) as SortField[]).map((field): Index => [orderIndexOf(field)]),
  ],
  derive: (issue, now) => ({
    ...Object.fromEntries(DERIVED.map((field) => [field, SORT_KEYS[field](issue)])),
    // An import keeps its source's `updated_at`, and re-spacing ranks leaves it alone.
    stored_at: now,
  }),
});
