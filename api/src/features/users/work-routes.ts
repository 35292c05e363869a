import {
  can,
  fields,
  Issue,
  Member,
  memberSchema,
  oldestFirst,
  Project,
  State,
  userActivitySchema,
  userStats,
  userStatsSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { userRoute, workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { sendCsv } from '../../core/http/send-csv';
import { issueListParameters, issueListSchema, listIssues } from '../issues/issue-lists';
import { ownReaders } from '../workspaces/own-workspaces';
import { activityOf, activityTable } from './user-activity';

const MOST_EXPORTED = 50_000;

const latest = z.strictObject({
  per_page: z.coerce
    .number()
    .int()
    .min(1)
    .max(1000)
    .default(100)
    .describe('How many of the latest'),
});
const anyMember = { permission: can.readWorkspace };

function memberOf({ reader, param }: WorkspaceScope): Promise<Member> {
  return reader.read(Member, param('id'));
}

async function projectsOf({ reader, rights }: WorkspaceScope): Promise<Project[]> {
  return (await reader.list(Project, { archived_at: null })).filter(({ id }) =>
    rights.projects.has(id),
  );
}

async function workOf(scope: WorkspaceScope, userId: string): Promise<[Issue[], State[]]> {
  const project_id = { $in: (await projectsOf(scope)).map(({ id }) => id) };
  const $or = [{ created_by: userId }, { assignee_ids: userId }, { subscriber_ids: userId }];
  return Promise.all([scope.reader.find(Issue, { project_id, $or }), scope.reader.list(State)]);
}

/** What someone has done, in the projects that the caller has joined. */
export const workRoutes: Route[] = [
  workspaceRoute({
    ...anyMember,
    method: 'GET',
    path: '/user-stats/{id}',
    summary: 'Count a member’s issues',
    answer: userStatsSchema,
    async handle(request) {
      const { id } = await memberOf(request);
      return userStats(id, ...(await workOf(request, id)));
    },
  }),
  workspaceRoute({
    ...anyMember,
    method: 'GET',
    path: '/user-profile/{id}',
    summary: 'Read a member, with their counts in each project',
    answer: z.object({
      user_data: memberSchema,
      project_data: z.array(userStatsSchema.extend({ id: fields.id, name: z.string() })),
    }),
    async handle(request) {
      const user_data = await memberOf(request);
      const [issues, states] = await workOf(request, user_data.id);
      const project_data = (await projectsOf(request)).map(({ id, name }) => {
        const inProject = issues.filter((issue) => issue.project_id === id);
        return { id, name, ...userStats(user_data.id, inProject, states) };
      });
      return { user_data, project_data };
    },
  }),
  workspaceRoute({
    ...anyMember,
    method: 'GET',
    path: '/user-issues/{id}',
    summary: 'List a member’s issues: those assigned, unless `created_by` or `subscriber` is given',
    query: issueListParameters,
    answer: issueListSchema,
    async handle(request) {
      const { id } = await memberOf(request);
      const project_ids = (await projectsOf(request)).map((project) => project.id).toSorted();
      const { created_by, subscriber } = request.ctx.query;
      const filter = created_by || subscriber ? {} : { assignees: [id] };
      return listIssues(request, { project_ids, shelf: 'issues', filter });
    },
  }),
  workspaceRoute({
    ...anyMember,
    method: 'GET',
    path: '/user-activity/{id}',
    summary: 'List what a member has done to issues, newest first',
    query: latest,
    answer: z.array(userActivitySchema),
    handle: async (request) =>
      activityOf(request.reader, (await memberOf(request)).id, request.query.per_page),
  }),
  workspaceRoute({
    ...anyMember,
    method: 'POST',
    path: '/user-activity/{id}/export',
    summary: `Download the latest ${MOST_EXPORTED} of those as CSV`,
    sendsFile: true,
    async handle(request) {
      const { reader, ctx } = request;
      const { id, display_name } = await memberOf(request);
      const table = await activityTable(reader, await activityOf(reader, id, MOST_EXPORTED));
      await audit(request, { kind: 'export', event: 'Activity exported', detail: display_name });
      sendCsv(ctx, 'activity.csv', table);
    },
  }),
  userRoute({
    method: 'GET',
    path: '/api/users/me/activities',
    summary: 'List what you have done to issues in all of your workspaces, newest first',
    query: latest,
    answer: z.array(userActivitySchema),
    async handle(request) {
      const { per_page } = request.query;
      const reading = (await ownReaders(request)).map((reader) =>
        activityOf(reader, request.caller.user_id, per_page),
      );
      const entries = (await Promise.all(reading)).flat();
      return entries.toSorted((a, b) => oldestFirst(b, a)).slice(0, per_page);
    },
  }),
];
