import {
  can,
  createWorklog,
  deleteWorklog,
  fields,
  newWorklog,
  updateWorklog,
  Worklog,
  worklogAnswerSchema,
  worklogPatch,
  type Layer,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { pageParameters } from '../../core/http/paging';
import { projectRoute, workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';
import { partOf } from '../links/serving-parts';
import { keepTimeTotal, minutesOf } from './time-totals';
import {
  conditionOfReport,
  listWorklogs,
  reportFilters,
  withIssues,
  worklogPageSchema,
} from './worklog-report';

const path = '/issues/{issue_id}/worklogs';
const permission = can.editProjectWork;
const answer = worklogAnswerSchema;

async function answerAfter(scope: ProjectScope, done: Layer, id: string): Promise<unknown> {
  return (await withIssues(scope.reader, [await rowAfter(scope, done, Worklog, id)]))[0];
}

export const worklogs: Feature = {
  name: 'Time tracking',
  tables: [
    defineTable(Worklog, {
      indexes: [
        [{ workspace_id: 1, issue_id: 1 }],
        [{ workspace_id: 1, project_id: 1, created_at: -1, _id: -1 }],
      ],
    }),
  ],
  effects: [keepTimeTotal],
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/worklogs',
      summary: 'List the worklogs of the caller’s projects, newest first',
      permission: can.manageWorkspace,
      query: reportFilters.extend(pageParameters),
      answer: worklogPageSchema,
      handle: (request) =>
        listWorklogs(
          request,
          conditionOfReport(request.reader, request.query, request.services.now()),
        ),
    }),
    projectRoute({
      method: 'GET',
      path,
      summary: 'List an issue’s worklogs, newest first',
      permission,
      query: z.strictObject(pageParameters),
      answer: worklogPageSchema,
      handle: async (request) => listWorklogs(request, { issue_id: (await issueOf(request)).id }),
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: 'Log time on an issue',
      permission,
      body: ignoringReadOnly(newWorklog.extend({ id: fields.id.optional() }), answer),
      answer,
      status: 201,
      async handle(request) {
        const { id = request.attempt.newId(), ...given } = request.body;
        const issue_id = (await issueOf(request)).id;
        return answerAfter(
          request,
          await request.mutate(createWorklog, { ...given, id, issue_id }),
          id,
        );
      },
    }),
    projectRoute({
      method: 'PATCH',
      path: `${path}/{id}`,
      summary: 'Change a worklog',
      permission,
      body: ignoringReadOnly(worklogPatch, answer),
      answer,
      async handle(request) {
        const { id } = await partOf(request, Worklog);
        return answerAfter(
          request,
          await request.mutate(updateWorklog, { id, patch: request.body }),
          id,
        );
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: 'Delete a worklog',
      permission,
      async handle(request) {
        await request.mutate(deleteWorklog, { id: (await partOf(request, Worklog)).id });
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/issues/{issue_id}/total-worklogs',
      summary: 'Add up the minutes logged on an issue',
      permission,
      answer: z.object({
        total_worklog: z.int().describe('With those of the issues under it'),
        own_worklog: z.int(),
      }),
      async handle(request) {
        const { own, all } = await minutesOf(request.reader, await issueOf(request));
        return { total_worklog: all, own_worklog: own };
      },
    }),
  ],
};
