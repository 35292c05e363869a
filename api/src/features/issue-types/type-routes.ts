import {
  bySortOrder,
  can,
  compareTypes,
  createIssueType,
  deleteIssueType,
  enableIssueTypes,
  fields,
  Issue,
  IssueProperty,
  issuePropertySchema,
  IssueType,
  issueTypePatch,
  issueTypeSchema,
  newIssueType,
  notFound,
  updateIssueType,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import { createRoute, deleteRoute, readRoute, updateRoute } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';

const schema = issueTypeSchema.extend({
  workspace: fields.id,
  properties: z.array(issuePropertySchema),
  project_ids: z.array(fields.id),
  issue_exists: z.boolean(),
});

async function present({ reader }: WorkspaceScope, type: IssueType): Promise<object> {
  const { id: type_id, project_id } = type;
  const some = await reader.find(Issue, { project_id, type_id }, { limit: 1 });
  const properties = await reader.list(IssueProperty, { project_id, issue_type: type_id });
  return {
    ...type,
    workspace: type.workspace_id,
    properties: properties.toSorted(bySortOrder),
    project_ids: [project_id],
    issue_exists: some.length > 0,
  };
}

async function listTypes(scope: WorkspaceScope, where: { project_id?: string }): Promise<object[]> {
  const types = (await scope.reader.list(IssueType, where)).toSorted(compareTypes);
  return Promise.all(types.map((type) => present(scope, type)));
}

const resource = { entity: IssueType, schema, path: '/issue-types', present };

export const typeRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path: '/issue-types',
    summary: 'List the issue types of all of the caller’s projects',
    permission: can.readWorkspace,
    answer: z.array(schema),
    handle: (request) => listTypes(request, {}),
  }),
  projectRoute({
    method: 'GET',
    path: '/issue-types',
    summary: 'List a project’s issue types',
    permission: can.readProject,
    answer: z.array(schema),
    handle: (request) => listTypes(request, { project_id: request.projectId }),
  }),
  projectRoute({
    method: 'POST',
    path: '/default-issue-types',
    summary: 'Enable issue types. Every issue gets the default type, which is the answer',
    permission: can.manageProject,
    answer: schema,
    status: 201,
    async handle(request) {
      const project_id = request.projectId;
      await request.mutate(enableIssueTypes, { project_id, new_id: request.attempt.newId() });
      const [type] = await request.reader.list(IssueType, { project_id, is_default: true });
      if (!type) throw notFound(IssueType.noun);
      return present(request, type);
    },
  }),
  createRoute(resource, createIssueType, newIssueType),
  readRoute(resource),
  updateRoute(resource, updateIssueType, issueTypePatch),
  deleteRoute(resource, deleteIssueType),
];
