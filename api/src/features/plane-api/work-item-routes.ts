import {
  can,
  Comment,
  commentText,
  createComment,
  createIssue,
  createIssueLink,
  deleteComment,
  deleteIssue,
  deleteIssueLink,
  fields,
  Issue,
  issueFields,
  IssueLink,
  issueLinkFields,
  Label,
  MEMBER,
  notFound,
  orderSchema,
  ProjectMember,
  updateComment,
  updateIssue,
  updateIssueLink,
  type IssueFilter,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import { withBodies } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { issueByKey } from '../issues/former-keys';
import { readIssues } from '../issues/issue-lists';
import { findIssues } from '../search/finders';
import { awaitIndex } from '../search/search';
import { Origin } from './origins';
import {
  cursorOf,
  envelopeOf,
  listQuery,
  readQuery,
  shapePageSchema,
  shapeSchema,
  V1_WORKSPACE,
} from './plane-answers';
import { shapeOf, type Shape } from './plane-shapes';
import {
  answerOf,
  inProject,
  listRoute,
  rowRoutes,
  unlessBlank,
  type PlaneResource,
} from './resource-routes';

async function present(scope: WorkspaceScope, issues: Issue[]): Promise<Shape[]> {
  const whole = await withBodies(scope, Issue, issues);
  return whole.map((issue) => ({ ...shapeOf(Issue, issue), type_id: issue.type_id, point: null }));
}

/** Plane drops assignees who cannot work in the project, and other projects' labels. */
async function tidy(
  { reader, projectId: project_id }: ProjectScope,
  given: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const { assignee_ids, label_ids } = given;
  const tidied = { ...given };
  if (Array.isArray(assignee_ids)) {
    const staff = (await reader.list(ProjectMember, { project_id })).filter(
      ({ role }) => role >= MEMBER,
    );
    tidied.assignee_ids = assignee_ids.filter((id) => staff.some((one) => one.member_id === id));
  }
  if (Array.isArray(label_ids)) {
    const labels = await reader.list(Label, { project_id });
    tidied.label_ids = label_ids.filter((id) => labels.some((label) => label.id === id));
  }
  return tidied;
}

const {
  name,
  priority,
  start_date,
  target_date,
  sort_order,
  estimate_point,
  type_id,
  property_values,
} = issueFields;

const body = z.object({
  name,
  description_html: fields.html,
  priority: unlessBlank(priority),
  state: unlessBlank(fields.id),
  parent: issueFields.parent_id,
  assignees: fields.idList,
  labels: fields.idList,
  start_date,
  target_date,
  sort_order,
  estimate_point,
  type: type_id,
  type_id,
  property_values,
});

export const workItemQuery = listQuery.extend({ order_by: orderSchema.optional() });

export async function listWorkItems(
  request: ProjectScope & { query: z.output<typeof workItemQuery> },
  filter: IssueFilter = {},
): Promise<object> {
  const { projectId, query } = request;
  const base = { project_ids: [projectId], shelf: 'issues' as const, filter };
  const { page } = await readIssues(request, base, { order_by: query.order_by }, cursorOf(request));
  return envelopeOf(request, await present(request, [...page.lists.values()].flat()), page.total);
}

function partRoutes(path: string): Route[] {
  const comments: PlaneResource<Comment> = {
    entity: Comment,
    path: `${path}/{issue_id}/comments`,
    mutations: { create: createComment, update: updateComment, remove: deleteComment },
    body: z.object(commentText.shape),
    required: 'comment_html',
    takesAuthor: true,
    present: async (_scope, rows) =>
      rows.map((row) => ({ ...shapeOf(Comment, row), access: 'INTERNAL' })),
  };
  const links: PlaneResource<IssueLink> = {
    entity: IssueLink,
    path: `${path}/{issue_id}/links`,
    mutations: { create: createIssueLink, update: updateIssueLink, remove: deleteIssueLink },
    body: z.object({
      url: issueLinkFields.url,
      title: z.preprocess((title) => title ?? '', issueLinkFields.title),
    }),
    required: 'url',
  };
  return [listRoute(comments), ...rowRoutes(comments), listRoute(links), ...rowRoutes(links)];
}

function routesUnder(path: string): Route[] {
  const resource: PlaneResource<Issue> = {
    entity: Issue,
    path,
    mutations: { create: createIssue, update: updateIssue, remove: deleteIssue },
    body,
    required: 'name',
    takesAuthor: true,
    tidy,
    present,
  };
  const inWorkspace = { method: 'GET', base: V1_WORKSPACE, permission: can.readWorkspace } as const;
  return [
    projectRoute({
      ...inProject,
      method: 'GET',
      path,
      summary: 'List work items; with external_id and external_source, read that one',
      query: workItemQuery.extend({
        external_id: z.string().optional(),
        external_source: z.string().optional(),
      }),
      answer: z.union([shapePageSchema, shapeSchema]),
      async handle(request) {
        const { services, reader, workspaceId, projectId, query } = request;
        const { external_id, external_source } = query;
        if (!external_id || !external_source) return listWorkItems(request);
        const origins = await services.tables.list(Origin, workspaceId, {
          where: { external_id, external_source },
        });
        const issues = await reader.getMany(
          Issue,
          origins.map(({ id }) => id),
        );
        const issue = issues.find((one) => one.project_id === projectId);
        if (!issue) throw notFound(Issue.noun);
        return answerOf(request, resource, issue);
      },
    }),
    ...rowRoutes(resource),
    ...partRoutes(path),
    workspaceRoute({
      ...inWorkspace,
      path: `${path}/search`,
      summary: 'Search work items',
      query: z.object({
        search: z.string().max(500).default(''),
        limit: z.coerce.number().int().min(1).max(1000).default(10),
        project_id: fields.id.optional(),
      }),
      answer: z.object({ issues: z.array(shapeSchema) }),
      async handle(request) {
        const { search: text, limit, project_id: projectId } = request.query;
        await awaitIndex(request);
        const hits = await findIssues(request, { text, limit, projectId });
        const issues = hits.map((hit) => {
          const { id, sequence_id, project_id, project__identifier } = hit;
          return {
            id,
            name: hit.name,
            sequence_id,
            project_id,
            project__identifier,
            workspace__slug: request.param('slug'),
          };
        });
        return { issues };
      },
    }),
    workspaceRoute({
      ...inWorkspace,
      path: `${path}/{key}`,
      summary: 'Read a work item by its key, such as CHK-12',
      query: readQuery,
      answer: shapeSchema,
      async handle(request) {
        const issue = await issueByKey(request, request.param('key'));
        if (!issue) throw notFound(Issue.noun);
        return answerOf(request, resource, issue);
      },
    }),
  ];
}

export const workItemRoutes: Route[] = ['/work-items', '/issues'].flatMap(routesUnder);
