import {
  archiveIssues,
  can,
  fields,
  invalidField,
  Issue,
  moveIssue,
  restoreIssue,
  subscribeToIssues,
  transferIssues,
  Trash,
  type Layer,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route, type Writer } from '../../core/http/route';
import { inThisProject, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueAnswerSchema, issueOf, presentIssue, type IssueAnswer } from './issue-answers';

type Request = ProjectScope & Writer;

const subscription = z.object({ subscribed: z.boolean() });
const editing = {
  method: 'POST',
  permission: can.editProjectWork,
  answer: issueAnswerSchema,
} as const;

async function issueAfter(request: Request, done: Layer): Promise<IssueAnswer> {
  return presentIssue(request, await rowAfter(request, done, Issue, request.param('id')));
}

function archive(request: Request, archived: boolean): Promise<Layer> {
  const args = { ids: [request.param('id')], archived };
  return request.mutate(archiveIssues, args, inThisProject(request, Issue));
}

async function subscribe(request: Request, subscribed: boolean): Promise<object> {
  const args = { ids: [request.param('id')], subscribed };
  await request.mutate(subscribeToIssues, args, inThisProject(request, Issue));
  return { subscribed };
}

export const lifeCycleRoutes: Route[] = [
  projectRoute({
    ...editing,
    path: '/issues/{id}/move',
    summary: 'Place an issue after, or before, another; or move it to another project',
    body: z
      .strictObject({ after_id: fields.id, before_id: fields.id, project_id: fields.id })
      .partial(),
    async handle(request) {
      const { project_id, ...neighbours } = request.body;
      const id = request.param('id');
      const guard = inThisProject(request, Issue);
      if (!project_id) {
        return issueAfter(request, await request.mutate(moveIssue, { ...neighbours, id }, guard));
      }
      if (Object.keys(neighbours).length > 0) {
        throw invalidField('project_id', 'Give either a project or a neighbour, not both.');
      }
      return issueAfter(
        request,
        await request.mutate(transferIssues, { ids: [id], project_id }, guard),
      );
    },
  }),
  projectRoute({
    ...editing,
    path: '/issues/{id}/archive',
    summary: 'Archive an issue',
    handle: async (request) => issueAfter(request, await archive(request, true)),
  }),
  projectRoute({
    method: 'DELETE',
    path: '/issues/{id}/archive',
    summary: 'Bring an issue back from the archive',
    permission: can.editProjectWork,
    handle: (request) => archive(request, false),
  }),
  projectRoute({
    ...editing,
    path: '/issues/{id}/restore',
    summary: 'Bring an issue back from the trash',
    async handle(request) {
      const args = { id: request.param('id') };
      return issueAfter(
        request,
        await request.mutate(restoreIssue, args, inThisProject(request, Trash)),
      );
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/issues/{id}/subscribe',
    summary: 'Say whether the caller is subscribed to an issue',
    permission: can.readProject,
    answer: subscription,
    handle: async (request) => ({
      subscribed: presentIssue(request, await issueOf(request, 'id')).is_subscribed,
    }),
  }),
  projectRoute({
    method: 'POST',
    path: '/issues/{id}/subscribe',
    summary: 'Subscribe the caller to an issue',
    permission: can.readProject,
    answer: subscription,
    status: 201,
    handle: (request) => subscribe(request, true),
  }),
  projectRoute({
    method: 'DELETE',
    path: '/issues/{id}/subscribe',
    summary: 'Unsubscribe the caller from an issue',
    permission: can.readProject,
    handle: (request) => subscribe(request, false),
  }),
];
