import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, idList, instant, name, sortOrder } from '../../fields';
import { defineEntity, rowSchema, type Entity, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { customValues } from '../issue-property/issue-property';

export const priority = z.enum(['urgent', 'high', 'medium', 'low', 'none']);
export type Priority = z.infer<typeof priority>;

export const PRIORITIES: Record<Priority, { name: string; rank: number }> = {
  urgent: { name: 'Urgent', rank: 4 },
  high: { name: 'High', rank: 3 },
  medium: { name: 'Medium', rank: 2 },
  low: { name: 'Low', rank: 1 },
  none: { name: 'No priority', rank: 0 },
};

/** The fields that people set. */
export const issueFields = {
  name,
  state_id: id,
  priority,
  assignee_ids: idList,
  label_ids: idList,
  start_date: calendarDate.nullable(),
  target_date: calendarDate.nullable(),
  sort_order: sortOrder,
  parent_id: id.nullable(),
  cycle_id: id.nullable(),
  module_ids: idList,
  estimate_point: id.nullable(),
  type_id: id.nullable().describe('Null until the project has types; then null means the default'),
  property_values: customValues.describe('A change names only the properties that it sets'),
};

export const ISSUE_LIST_FIELDS = ['label_ids', 'assignee_ids', 'module_ids'] as const;
export type IssueListField = (typeof ISSUE_LIST_FIELDS)[number];

export const issueSchema = rowSchema({
  project_id: id,
  /** The number in the issue's key; 0 until the server has given one. */
  sequence_id: z.int(),
  ...issueFields,
  completed_at: instant.nullable(),
  archived_at: instant.nullable(),
  is_draft: z.boolean(),
  subscriber_ids: z.array(id),
  /** Who is mentioned in the description or in a comment. */
  mention_ids: z.array(id),
  sub_issues_count: z.int(),
  link_count: z.int(),
  attachment_count: z.int(),
});

export type Issue = z.infer<typeof issueSchema>;

/** What a new issue or draft holds in the fields that nobody has set. */
export const BLANK_ISSUE = {
  sequence_id: 0,
  priority: 'none',
  assignee_ids: [],
  label_ids: [],
  start_date: null,
  target_date: null,
  parent_id: null,
  cycle_id: null,
  module_ids: [],
  estimate_point: null,
  type_id: null,
  property_values: {},
  archived_at: null,
  is_draft: false,
  subscriber_ids: [],
  mention_ids: [],
  sub_issues_count: 0,
  link_count: 0,
  attachment_count: 0,
} satisfies Partial<Issue>;

export const ISSUES: SetRule = { kind: 'issues', by: ['project_id'], chunkedBy: 'sequence_id' };

export const Issue: Entity<Issue> = defineEntity<Issue>({
  name: 'issue',
  noun: 'Issue',
  schema: issueSchema,
  set: ISSUES,
  audiences: (issue) => [audience.project(issue.project_id)],
  lookups: ['parent_id', 'cycle_id', 'module_ids'],
  countedIn: ({ parent_id }) =>
    parent_id ? { entity: Issue, id: parent_id, field: 'sub_issues_count' } : undefined,
});

export function issueSet(projectId: string): string {
  return setName(ISSUES, projectId);
}

export function issueKey(project: { identifier: string }, issue: Issue): string {
  return `${project.identifier}-${issue.is_draft ? 'Draft' : issue.sequence_id || '…'}`;
}

/** Takes a key such as CHK-12 apart, in whatever case it is written. */
export function parseIssueKey(
  key: string,
): { identifier: string; sequence_id: number } | undefined {
  const [, identifier, number] = /^(.+)-([1-9]\d{0,14})$/.exec(key.trim().toUpperCase()) ?? [];
  return identifier ? { identifier, sequence_id: Number(number) } : undefined;
}
