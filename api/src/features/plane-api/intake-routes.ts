import {
  compareByAge,
  createRequest,
  deleteRequest,
  IntakeRequest,
  Issue,
  notFound,
  requestFields,
  statusOfRequest,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { changeRequest, requestChange } from '../intake/request-routes';
import {
  answersOf,
  listQuery,
  pageAmong,
  shapePageSchema,
  shapeSchema,
  type Reading,
} from './plane-answers';
import { shapeOf, type Shape } from './plane-shapes';
import { inProject } from './resource-routes';

const path = '/intake-issues';

const { name, description_html, priority } = requestFields;
const issuePatch = z.object({ name, description_html, priority }).partial();
const verdict = z.object(requestChange.shape).omit({ issue: true });

/** A request is no issue until it is accepted, so until then its `issue_detail` has no number. */
async function present(
  { reader, services }: ProjectScope,
  requests: IntakeRequest[],
): Promise<Shape[]> {
  const issues = await reader.getMany(
    Issue,
    requests.flatMap((request) => request.issue_id ?? []),
  );
  return requests.map((request) => {
    const { id, project, workspace, created_at, updated_at, created_by, updated_by, ...rest } =
      shapeOf(IntakeRequest, request);
    const stamps = { project, workspace, created_at, updated_at, created_by, updated_by };
    const issue = issues.find((one) => one.id === request.issue_id);
    const { snoozed_till, duplicate_to, source } = request;
    const issue_detail = {
      id,
      ...stamps,
      ...issuePatch.parse(request),
      assignees: rest.assignees,
      labels: rest.labels,
      sequence_id: null,
      ...(issue && shapeOf(Issue, issue)),
    };
    const status = statusOfRequest(request, services.now().toISOString());
    return {
      id,
      ...stamps,
      status,
      snoozed_till,
      duplicate_to,
      source,
      issue: issue_detail.id,
      issue_detail,
    };
  });
}

/** By its issue's id, which is the request's own unless an earlier acceptance has used that. */
async function requestOf({
  reader,
  projectId: project_id,
  param,
}: ProjectScope): Promise<IntakeRequest> {
  const id = param('id');
  const [request] = await reader.find(IntakeRequest, {
    project_id,
    $or: [{ id }, { issue_id: id }],
  });
  if (!request) throw notFound(IntakeRequest.noun);
  return request;
}

async function answerOf(request: ProjectScope & Reading, id: string): Promise<unknown> {
  const row = await request.reader.read(IntakeRequest, id);
  return (await answersOf(request, await present(request, [row])))[0];
}

export const intakeRoutes: Route[] = [
  projectRoute({
    ...inProject,
    method: 'GET',
    path,
    summary: 'List intake requests',
    query: listQuery,
    answer: shapePageSchema,
    async handle(request) {
      const rows = await request.reader.list(IntakeRequest, { project_id: request.projectId });
      return pageAmong(request, rows.toSorted(compareByAge).toReversed(), (some) =>
        present(request, some),
      );
    },
  }),
  projectRoute({
    ...inProject,
    method: 'POST',
    path,
    summary: 'File an intake request',
    body: z.object({ issue: issuePatch.required({ name: true }) }),
    answer: shapeSchema,
    status: 201,
    async handle(request) {
      const id = request.attempt.newId();
      await request.mutate(createRequest, {
        ...request.body.issue,
        id,
        project_id: request.projectId,
      });
      return answerOf(request, id);
    },
  }),
  projectRoute({
    ...inProject,
    method: 'GET',
    path: `${path}/{id}`,
    summary: 'Read an intake request',
    answer: shapeSchema,
    handle: async (request) => answerOf(request, (await requestOf(request)).id),
  }),
  ...[`${path}/{id}`, `${path}/{id}/status`].map((one) =>
    projectRoute({
      ...inProject,
      method: 'PATCH',
      path: one,
      summary: 'Edit, accept, decline or snooze an intake request, or mark it as a duplicate',
      body: verdict.extend({ issue: issuePatch.optional() }),
      answer: shapeSchema,
      async handle(request) {
        const { id } = await requestOf(request);
        await request.mutate(changeRequest, { ...request.body, id });
        return answerOf(request, id);
      },
    }),
  ),
  projectRoute({
    ...inProject,
    method: 'DELETE',
    path: `${path}/{id}`,
    summary: 'Delete an intake request',
    async handle(request) {
      await request.mutate(deleteRequest, { id: (await requestOf(request)).id });
    },
  }),
];
