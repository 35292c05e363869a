import {
  can,
  createView,
  deleteView,
  fields,
  notFound,
  displayOfView,
  Project,
  settleDisplay,
  updateView,
  View,
  viewFields,
  viewPatch,
  viewSchema,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import { projectRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import { issueListParameters, issueListSchema, listIssues } from '../issues/issue-lists';
import { preferenceRoutes } from './preference-routes';

const answerSchema = viewSchema.extend({
  workspace: fields.id,
  project: fields.id.nullable(),
  archived_at: fields.instant.nullable().describe('A view is archived with its project'),
});
type ViewAnswer = z.infer<typeof answerSchema>;

async function archivedAt({ reader, projectId }: EitherScope): Promise<string | null> {
  return projectId ? (await reader.read(Project, projectId)).archived_at : null;
}

function present(view: View, archived_at: string | null): ViewAnswer {
  return { ...view, workspace: view.workspace_id, project: view.project_id, archived_at };
}

function here(view: View, { projectId }: EitherScope): View {
  if (view.project_id !== projectId) throw notFound(View.noun);
  return view;
}

function guardOf(request: EitherScope): (tx: Transaction) => void {
  return (tx) => void here(tx.read(View, request.param('id')), request);
}

async function viewOf(request: EitherScope): Promise<View> {
  return here(await request.reader.read(View, request.param('id')), request);
}

async function change(request: EitherScope, patch: z.input<typeof viewPatch>): Promise<ViewAnswer> {
  const id = request.param('id');
  const done = await request.mutate(updateView, { id, patch }, guardOf(request));
  return present(await rowAfter(request, done, View, id), await archivedAt(request));
}

export const views: Feature = {
  name: 'Views',
  routes: [
    ...eitherRoute({
      method: 'GET',
      path: '/views',
      summary: 'List saved views',
      answer: z.array(answerSchema),
      async handle(request) {
        const found = await request.reader.list(View, { project_id: request.projectId });
        const archived_at = await archivedAt(request);
        return found
          .toSorted((a, b) => a.sort_order - b.sort_order)
          .map((view) => present(view, archived_at));
      },
    }),
    ...eitherRoute({
      method: 'POST',
      path: '/views',
      summary: 'Save a view',
      body: ignoringReadOnly(viewPatch.extend({ id: fields.id.optional() }), answerSchema),
      answer: answerSchema,
      status: 201,
      async handle(request) {
        const { id = request.attempt.newId(), ...given } = request.body;
        const done = await request.mutate(createView, {
          ...given,
          id,
          project_id: request.projectId,
        });
        return present(await rowAfter(request, done, View, id), await archivedAt(request));
      },
    }),
    ...eitherRoute({
      method: 'GET',
      path: '/views/{id}',
      summary: 'Read a view',
      answer: answerSchema,
      handle: async (request) => present(await viewOf(request), await archivedAt(request)),
    }),
    ...eitherRoute({
      method: 'PATCH',
      path: '/views/{id}',
      summary: 'Change a view',
      body: ignoringReadOnly(viewPatch, answerSchema),
      answer: answerSchema,
      handle: (request) => change(request, request.body),
    }),
    ...eitherRoute({
      method: 'DELETE',
      path: '/views/{id}',
      summary: 'Delete a view',
      handle: (request) =>
        request.mutate(deleteView, { id: request.param('id') }, guardOf(request)),
    }),
    ...eitherRoute({
      method: 'POST',
      path: '/views/{id}/access',
      summary: 'Make a view public or private',
      body: z.strictObject({ access: viewFields.access }),
      answer: answerSchema,
      handle: (request) => change(request, request.body),
    }),
    ...eitherRoute({
      method: 'POST',
      path: '/views/{id}/lock',
      summary: 'Lock a view against changes',
      answer: answerSchema,
      handle: (request) => change(request, { is_locked: true }),
    }),
    ...eitherRoute({
      method: 'DELETE',
      path: '/views/{id}/lock',
      summary: 'Unlock a view',
      handle: (request) => change(request, { is_locked: false }),
    }),
    projectRoute({
      method: 'GET',
      path: '/views/{id}/issues',
      summary: 'List the issues that pass a view’s filter and any further one, in its order',
      permission: can.readProject,
      query: issueListParameters,
      answer: issueListSchema,
      async handle(request) {
        const view = await viewOf(request);
        const { type, sub_issue, order_by } = settleDisplay(displayOfView(view), 'project');
        const place = { project_ids: [request.projectId], shelf: 'issues' } as const;
        return listIssues(request, { ...place, filter: view.filters, type, sub_issue, order_by });
      },
    }),
    ...preferenceRoutes,
  ],
};
