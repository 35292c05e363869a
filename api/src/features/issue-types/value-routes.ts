import {
  Activity,
  activitySchema,
  can,
  customValues,
  Draft,
  fields,
  Issue,
  notFound,
  oldestFirst,
  updateDrafts,
  updateIssues,
  valueList,
  type CustomValues,
  type Entity,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route, type Writer } from '../../core/http/route';
import { rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';
import { propertyOf } from './property-routes';

function routesOf(entity: Entity<Issue>, base: string, mutation: typeof updateIssues): Route[] {
  const noun = entity === Issue ? 'an issue' : 'a draft';

  async function rowOf(scope: ProjectScope): Promise<Issue> {
    const row = await scope.reader.read(entity, scope.param('issue_id'));
    if (row.project_id !== scope.projectId) throw notFound(entity.noun);
    return row;
  }

  async function set(
    scope: ProjectScope & Writer,
    property_values: CustomValues,
  ): Promise<CustomValues> {
    const { id } = await rowOf(scope);
    const done = await scope.mutate(mutation, { edits: [{ id, patch: { property_values } }] });
    return (await rowAfter(scope, done, entity, id)).property_values;
  }

  return [
    projectRoute({
      method: 'GET',
      path: `${base}/values`,
      summary: `Read the custom properties of ${noun}, as text under each property’s id`,
      permission: can.readProject,
      answer: customValues,
      handle: async (request) => (await rowOf(request)).property_values,
    }),
    projectRoute({
      method: 'POST',
      path: `${base}/values`,
      summary: `Set some custom properties of ${noun}. The others stay`,
      permission: can.editProjectWork,
      body: z.strictObject({ property_values: customValues }),
      answer: customValues,
      status: 201,
      handle: (request) => set(request, request.body.property_values),
    }),
    projectRoute({
      method: 'PATCH',
      path: `${base}/issue-properties/{property_id}/values`,
      summary: `Set one custom property of ${noun}`,
      permission: can.editProjectWork,
      body: z.strictObject({ values: valueList }),
      answer: customValues,
      handle: async (request) =>
        set(request, { [(await propertyOf(request)).id]: request.body.values }),
    }),
  ];
}

export const valueRoutes: Route[] = [
  ...routesOf(Issue, '/issues/{issue_id}', updateIssues),
  ...routesOf(Draft, '/draft-issues/{issue_id}', updateDrafts),
  projectRoute({
    method: 'GET',
    path: '/issues/{issue_id}/property-activity',
    summary: 'List the changes to an issue’s custom properties, oldest first',
    permission: can.readProject,
    answer: z.array(
      activitySchema.extend({
        action: activitySchema.shape.verb,
        epoch: z.int(),
        issue: fields.id,
        project: fields.id,
        workspace: fields.id,
      }),
    ),
    async handle(request) {
      const where = { issue_id: (await issueOf(request)).id, field: 'property' };
      return (await request.reader.list(Activity, where)).toSorted(oldestFirst).map((entry) => ({
        ...entry,
        issue: entry.issue_id,
        project: request.projectId,
        workspace: entry.workspace_id,
        action: entry.verb,
        epoch: Math.floor(Date.parse(entry.created_at) / 1000),
      }));
    },
  }),
];
