import {
  can,
  CodeLink,
  codeLinkSchema,
  compareByAge,
  invalidField,
  pullRequestStatesSchema,
  State,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable, storedId } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import { receiptStore } from '../integrations/incoming';
import { issueOf } from '../issues/issue-answers';
import { connectionRoutes } from './connection-routes';
import { CODE_HOST_STORES, pullRequestStateStore } from './connections';
import { eventRoutes } from './event-routes';
import { pullRequestStatesOf } from './link-issues';
import { mirrorConsumer } from './mirror/notice-changes';
import { SYNC_JOBS } from './mirror/sync-job';
import { syncRoutes } from './mirror/sync-routes';
import { SYNC_TABLES } from './mirror/sync-rows';

export const codeHosts: Feature = {
  name: 'GitHub and GitLab',
  tables: [
    defineTable(CodeLink, {
      indexes: [
        [{ workspace_id: 1, issue_id: 1 }],
        [{ workspace_id: 1, project_id: 1 }],
        [{ workspace_id: 1, url: 1 }],
      ],
    }),
    ...SYNC_TABLES,
  ],
  stores: [...CODE_HOST_STORES, receiptStore],
  jobs: SYNC_JOBS,
  consumers: [mirrorConsumer],
  routes: [
    ...connectionRoutes,
    ...eventRoutes,
    ...syncRoutes,
    projectRoute({
      method: 'GET',
      path: '/issues/{issue_id}/code-links',
      summary: 'List the branches, commits and pull requests that name an issue',
      permission: can.readProject,
      answer: z.array(codeLinkSchema),
      async handle(request) {
        const issue = await issueOf(request);
        return (await request.reader.list(CodeLink, { issue_id: issue.id })).toSorted(compareByAge);
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/pull-request-states',
      summary: 'Read the states to which opening and merging a pull request move its issues',
      permission: can.manageProject,
      answer: pullRequestStatesSchema,
      handle: ({ services, workspaceId, projectId }) =>
        pullRequestStatesOf(services, workspaceId, projectId),
    }),
    projectRoute({
      method: 'PATCH',
      path: '/pull-request-states',
      summary: 'Choose the states to which opening and merging a pull request move its issues',
      permission: can.manageProject,
      body: pullRequestStatesSchema.partial(),
      answer: pullRequestStatesSchema,
      async handle({ services, reader, workspaceId, projectId, body }) {
        const states = await reader.list(State, { project_id: projectId });
        for (const [field, stateId] of Object.entries(body)) {
          if (!stateId || states.some(({ id }) => id === stateId)) continue;
          throw invalidField(field, 'That state is not one of this project’s.');
        }
        await services.database
          .collection(pullRequestStateStore)
          .updateOne(
            { _id: storedId(workspaceId, projectId) },
            { $set: { ...body, workspace_id: workspaceId } },
            { upsert: true },
          );
        return pullRequestStatesOf(services, workspaceId, projectId);
      },
    }),
  ],
};
