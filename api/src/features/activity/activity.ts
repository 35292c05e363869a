import {
  Activity,
  activitySchema,
  can,
  Comment,
  commentSchema,
  creationOf,
  oldestFirst,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import { issueOf } from '../issues/issue-answers';
import { recordDescriptionEdits, recordIssueChanges } from './issue-changes';

const history = projectRoute({
  method: 'GET',
  path: '/issues/{issue_id}/history',
  summary: 'List an issue’s changes and comments, oldest first',
  permission: can.readProject,
  query: z.strictObject({
    activity_type: z.enum(['issue-property', 'issue-comment']).optional(),
    created_at__gt: z.iso
      .datetime({ offset: true, error: 'must be a time such as 2027-03-12T09:30:00Z' })
      .optional(),
  }),
  answer: z.array(z.union([activitySchema, commentSchema])),
  async handle(request) {
    const { reader, query } = request;
    const issue = await issueOf(request);
    const since = query.created_at__gt ? new Date(query.created_at__gt).toISOString() : '';
    const filter = { issue_id: issue.id, created_at: { $gt: since } };
    const creation = issue.created_at > since ? [creationOf(issue)] : [];
    const changes =
      query.activity_type === 'issue-comment'
        ? []
        : [...creation, ...(await reader.find(Activity, filter))];
    const comments =
      query.activity_type === 'issue-property' ? [] : await reader.find(Comment, filter);
    return [...changes, ...comments].toSorted(oldestFirst);
  },
});

export const activity: Feature = {
  name: 'Activity',
  // Every edit of an issue writes here, so it has only the indexes that reading needs.
  tables: [
    defineTable(Activity, {
      indexes: [
        [{ workspace_id: 1, issue_id: 1 }],
        [{ workspace_id: 1, actor: 1, created_at: -1 }],
      ],
    }),
  ],
  effects: [recordIssueChanges, recordDescriptionEdits],
  routes: [history],
};
