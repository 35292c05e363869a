import {
  can,
  createIssue,
  deleteIssue,
  Issue,
  issuePatch,
  newIssue,
  updateIssue,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import { createRoute, deleteRoute, updateRoute, withBodies } from '../../core/http/row-routes';
import { bulkRoutes } from './bulk-routes';
import { formerKeyTable, issueKeyRoute, keepFormerKey } from './former-keys';
import {
  answerIssues,
  expandParameter,
  issueAnswerSchema,
  issueOf,
  presentIssue,
} from './issue-answers';
import { issueListRoutes } from './issue-list-routes';
import { numberNewIssue, projectCounterTable, startCounter } from './issue-numbers';
import { moveIssueParts } from './issue-parts';
import { issueSyncRoutes } from './issue-sync-routes';
import { issueTable } from './issue-table';
import { lifeCycleRoutes } from './life-cycle-routes';
import { recordTransition, transitionStore } from './state-transitions';

const resource = {
  entity: Issue,
  schema: issueAnswerSchema,
  path: '/issues',
  hasBody: true,
  present: presentIssue,
};

export const issues: Feature = {
  name: 'Issues',
  tables: [issueTable, projectCounterTable, formerKeyTable],
  stores: [transitionStore],
  effects: [startCounter, keepFormerKey, numberNewIssue, recordTransition, moveIssueParts],
  documents: [
    {
      entity: Issue,
      canEdit: (rights, issue: Issue) => can.editProjectWork(rights, issue.project_id),
    },
  ],
  routes: [
    // Before the routes with an id, which `/issues/list` would be taken for.
    ...issueListRoutes,
    ...issueSyncRoutes,
    createRoute(resource, createIssue, newIssue),
    projectRoute({
      method: 'GET',
      path: '/issues/{id}',
      summary: 'Read an issue',
      permission: can.readProject,
      query: z.strictObject(expandParameter),
      answer: issueAnswerSchema.extend({ description_html: z.string() }),
      async handle(request) {
        const whole = await withBodies(request, Issue, [await issueOf(request, 'id')]);
        return (await answerIssues(request, whole, request.query.expand))[0];
      },
    }),
    updateRoute(resource, updateIssue, issuePatch),
    deleteRoute(resource, deleteIssue),
    ...lifeCycleRoutes,
    ...bulkRoutes,
    issueKeyRoute,
  ],
};
