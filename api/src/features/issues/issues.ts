import {
  can,
  createIssue,
  deleteIssue,
  fields,
  Issue,
  issuePatch,
  issueSchema,
  moveIssue,
  newIssue,
  updateIssue,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import {
  createRoute,
  deleteRoute,
  inThisProject,
  readRoute,
  rowAfter,
  updateRoute,
} from '../../core/http/row-routes';
import { issueListRoutes } from './issue-list-routes';
import { numberNewIssue, projectCounterTable, startCounter } from './issue-numbers';
import { issueTable } from './issue-table';
import { recordTransition, transitionStore } from './state-transitions';

const resource = { entity: Issue, schema: issueSchema, path: '/issues', hasBody: true };

export const issues: Feature = {
  name: 'Issues',
  tables: [issueTable, projectCounterTable],
  stores: [transitionStore],
  effects: [startCounter, numberNewIssue, recordTransition],
  documents: [
    {
      entity: Issue,
      canEdit: (rights, issue: Issue) => can.editProjectWork(rights, issue.project_id),
    },
  ],
  routes: [
    ...issueListRoutes,
    createRoute(resource, createIssue, newIssue),
    readRoute(resource),
    updateRoute(resource, updateIssue, issuePatch),
    deleteRoute(resource, deleteIssue),
    projectRoute({
      method: 'POST',
      path: '/issues/{id}/move',
      summary: 'Place an issue after, or before, another',
      permission: can.editProjectWork,
      body: z.strictObject({ after_id: fields.id.optional(), before_id: fields.id.optional() }),
      answer: issueSchema,
      async handle(request) {
        const id = request.param('id');
        const done = await request.mutate(
          moveIssue,
          { ...request.body, id },
          inThisProject(request, Issue),
        );
        return rowAfter(request, done, Issue, id);
      },
    }),
  ],
};
