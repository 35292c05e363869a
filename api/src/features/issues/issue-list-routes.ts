import { Project, can, fields, Issue, ME, type IssuePreview } from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import { answerIssues, expandParameter, issueAnswerSchema } from './issue-answers';
import { issueListParameters, issueListSchema, listIssues, readIssues } from './issue-lists';
import { commaJoined, listParameters, withPropertyFilters, type ListBase } from './list-parameters';

const PREVIEW_SIZE = 40;

const paged = { method: 'GET', query: issueListParameters, answer: issueListSchema } as const;

function projectList(path: string, summary: string, shelf: ListBase['shelf']): Route {
  return projectRoute({
    ...paged,
    path,
    summary,
    permission: can.readProject,
    handle: (request) => listIssues(request, { project_ids: [request.projectId], shelf }),
  });
}

function workspaceList(path: string, summary: string, filter: ListBase['filter']): Route {
  return workspaceRoute({
    ...paged,
    path,
    summary,
    permission: can.readWorkspace,
    async handle(request) {
      const project_ids = (await request.reader.list(Project, { archived_at: null }))
        .map(({ id }) => id)
        .filter((id) => request.rights.projects.has(id))
        .toSorted();
      return listIssues(request, { project_ids, shelf: 'issues', filter });
    },
  });
}

export const issueListRoutes: Route[] = [
  projectList(
    '/issues',
    'List issues, page by page; with group_by, a page of each group',
    'issues',
  ),
  projectList('/issues-detail', 'List issues, as /issues does; meant for expand', 'issues'),
  projectList('/archived-issues', 'List archived issues', 'archive'),
  workspaceList('/issues', 'List the issues of all of the caller’s projects', {}),
  workspaceList('/my-issues', 'List the issues that are assigned to the caller', {
    assignees: [ME],
  }),
  projectRoute({
    method: 'GET',
    path: '/issues/list',
    summary: 'Read several issues by id. Those that are not found are left out',
    permission: can.readProject,
    query: z.strictObject({ issues: commaJoined(fields.id), ...expandParameter }),
    answer: z.array(issueAnswerSchema),
    async handle(request) {
      const { reader, projectId, query } = request;
      const found = await reader.getMany(Issue, query.issues);
      const issues = found.filter((issue) => issue.project_id === projectId);
      return answerIssues(request, issues, query.expand);
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/issue-preview',
    summary: 'Read the first screen of a view, as rows for a replica',
    permission: can.readProject,
    query: withPropertyFilters(listParameters.extend({ archived: z.stringbool().optional() })),
    answer: z.looseObject({ seq: z.int(), total: z.int(), totals: z.record(z.string(), z.int()) }),
    async handle(request): Promise<IssuePreview> {
      const { services, workspaceId, projectId, caller, query } = request;
      const { seq, epoch } = await services.follower.head(workspaceId);
      const reader = await services.access.freshReaderOf(workspaceId, caller.user_id);
      can.readProject.demand(reader.rights, projectId);
      const base: ListBase = {
        project_ids: [projectId],
        shelf: query.archived ? 'archive' : 'issues',
      };
      const cursor = { perPage: PREVIEW_SIZE, page: 0 };
      const { lists, totals } = (await readIssues({ ...request, reader }, base, query, cursor))
        .page;
      const issues = new Map([...lists.values()].flat().map((issue) => [issue.id, issue]));
      return {
        seq,
        epoch,
        audiences: [...reader.audiences],
        rows: { [Issue.name]: [...issues.values()] },
        total: totals.total,
        totals: Object.fromEntries([...totals.byKey, ...totals.margins]),
      };
    },
  }),
];
