import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, idList, instant, name, sortOrder } from '../../fields';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';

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
};

export const issueSchema = rowSchema({
  project_id: id,
  /** The number in the issue's key; 0 until the server has given one. */
  sequence_id: z.int(),
  ...issueFields,
  completed_at: instant.nullable(),
});

export type Issue = z.infer<typeof issueSchema>;

const ISSUES: SetRule = { kind: 'issues', by: ['project_id'], chunkedBy: 'sequence_id' };

export const Issue = defineEntity<Issue>({
  name: 'issue',
  noun: 'Issue',
  schema: issueSchema,
  set: ISSUES,
  audiences: (issue) => [audience.project(issue.project_id)],
});

export function issueSet(projectId: string): string {
  return setName(ISSUES, projectId);
}

export function issueKey(project: { identifier: string }, issue: Issue): string {
  return `${project.identifier}-${issue.sequence_id || '…'}`;
}
