import { z } from 'zod';
import { id } from '../../fields';
import { rowSchema, type Row } from '../../sync/entity';
import { compareText } from '../../sync/row-source';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';

/** What a change says. Other rows are named by id, so that no title reaches the wrong reader. */
const activityFields = z.object({
  field: z.enum([
    'issue',
    'name',
    'description',
    'state',
    'priority',
    'assignees',
    'labels',
    'start_date',
    'target_date',
    'cycle',
    'modules',
    'estimate',
    'parent',
    'sub_issue',
    'archived_at',
    'project',
    'link',
    'attachment',
    'relation',
    'type',
    'property',
  ]),
  verb: z.enum(['created', 'updated', 'deleted', 'restored']),
  old_value: z.string().nullable(),
  new_value: z.string().nullable(),
  old_identifier: id.nullable(),
  new_identifier: id.nullable(),
  /** With `property`, which one, and in `comment` the name that it had then. */
  property: id.optional(),
  comment: z.string().optional(),
});

export const activitySchema = rowSchema({ ...issuePartFields, actor: id, ...activityFields.shape });

/** One change to an issue. Only the server writes these. */
export type Activity = z.infer<typeof activitySchema>;

export type ActivityEntry = Pick<Activity, 'field' | 'verb'> &
  Partial<z.infer<typeof activityFields>>;

export const Activity = defineIssuePart<Activity>({
  name: 'activity',
  noun: 'Activity',
  schema: activitySchema,
});

/** The first entry of every history. The issue says it all, so it has no stored row. */
export function creationOf(issue: Row & { project_id: string }): Activity {
  const { id: issue_id, workspace_id, project_id, created_at, created_by } = issue;
  return {
    id: issue_id,
    workspace_id,
    project_id,
    issue_id,
    seq: 0,
    created_at,
    created_by,
    updated_at: created_at,
    updated_by: created_by,
    actor: created_by,
    field: 'issue',
    verb: 'created',
    old_value: null,
    new_value: null,
    old_identifier: null,
    new_identifier: null,
  };
}

export function oldestFirst(a: Row, b: Row): number {
  return compareText(a.created_at, b.created_at) || a.seq - b.seq;
}
