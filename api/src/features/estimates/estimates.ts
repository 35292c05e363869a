import {
  can,
  compareText,
  createEstimate,
  createPoint,
  deleteEstimate,
  deletePoint,
  Estimate,
  estimatePatch,
  EstimatePoint,
  estimatePointSchema,
  estimateSchema,
  estimateType,
  fields,
  invalidField,
  newEstimate,
  newPoint,
  NONE,
  notFound,
  pointPatch,
  updateEstimate,
  updatePoint,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { eitherRoute } from '../../core/http/either-route';
import { projectRoute } from '../../core/http/route';
import { deleteRoute, ignoringReadOnly, inThisProject, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';

const owners = { workspace: fields.id, project: fields.id };
const pointAnswer = estimatePointSchema.extend({ ...owners, estimate: fields.id });
const answer = estimateSchema.extend({ ...owners, points: z.array(pointAnswer) });
const POINTS = '/estimates/{estimate_id}/estimate-points';

/** A number is as good as its text. */
const value = z.union([z.number().transform(String), z.string()]).pipe(newPoint.shape.value);
const givenEstimate = newEstimate.extend({
  id: fields.id.optional(),
  project_id: fields.id.optional(),
  type: z.string().toLowerCase().pipe(estimateType),
  points: z.array(pointPatch.extend({ value })).max(100),
});

function presentPoint(point: EstimatePoint): z.infer<typeof pointAnswer> {
  const { workspace_id: workspace, project_id: project, estimate_id: estimate } = point;
  return { ...point, workspace, project, estimate };
}

/** The one in use first, then the latest. */
async function withPoints({ reader }: WorkspaceScope, estimates: Estimate[]): Promise<object[]> {
  const project_id = { $in: estimates.map((estimate) => estimate.project_id) };
  const points = (await reader.find(EstimatePoint, { project_id })).toSorted(
    (a, b) => a.key - b.key,
  );
  return estimates
    .toSorted(
      (a, b) =>
        Number(b.last_used) - Number(a.last_used) || compareText(b.created_at, a.created_at),
    )
    .map((estimate) => ({
      ...estimate,
      workspace: estimate.workspace_id,
      project: estimate.project_id,
      points: points.filter((point) => point.estimate_id === estimate.id).map(presentPoint),
    }));
}

async function readOne(request: WorkspaceScope, id: string, projectId: string): Promise<unknown> {
  const estimate = await request.reader.read(Estimate, id);
  if (estimate.project_id !== projectId) throw notFound(Estimate.noun);
  return (await withPoints(request, [estimate]))[0];
}

function ofThisEstimate(request: ProjectScope): (tx: Transaction) => void {
  return (tx) => {
    const { estimate_id, project_id } = tx.read(EstimatePoint, request.param('id'));
    const isHere = estimate_id === request.param('estimate_id') && project_id === request.projectId;
    if (!isHere) throw notFound(EstimatePoint.noun);
  };
}

export const estimates: Feature = {
  name: 'Estimates',
  routes: [
    ...eitherRoute({
      method: 'GET',
      path: '/estimates',
      summary: 'List systems of estimates with their points',
      answer: z.array(answer),
      async handle(request) {
        const { reader, projectId: project_id } = request;
        return withPoints(request, await reader.list(Estimate, project_id ? { project_id } : {}));
      },
    }),
    ...eitherRoute({
      method: 'POST',
      path: '/estimates',
      summary: 'Create a system and switch to it. moves says where the values that issues hold go',
      body: ignoringReadOnly(givenEstimate, answer),
      answer,
      status: 201,
      async handle(request) {
        const { id = request.attempt.newId(), ...given } = request.body;
        const project_id = request.projectId ?? given.project_id;
        if (!project_id) throw invalidField('project_id', '“project_id” is required.');
        await request.mutate(createEstimate, { ...given, id, project_id });
        return readOne(request, id, project_id);
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/estimates/{id}',
      summary: 'Read a system of estimates',
      permission: can.readProject,
      answer,
      handle: (request) => readOne(request, request.param('id'), request.projectId),
    }),
    projectRoute({
      method: 'PATCH',
      path: '/estimates/{id}',
      summary:
        'Rename a system, switch to it, or switch it off. Its points have routes of their own',
      permission: can.manageProject,
      body: ignoringReadOnly(estimatePatch.extend({ moves: newEstimate.shape.moves }), answer),
      answer,
      async handle(request) {
        const { moves, ...patch } = request.body;
        const id = request.param('id');
        await request.mutate(
          updateEstimate,
          { id, patch, moves },
          inThisProject(request, Estimate),
        );
        return readOne(request, id, request.projectId);
      },
    }),
    deleteRoute({ entity: Estimate, schema: answer, path: '/estimates' }, deleteEstimate),
    projectRoute({
      method: 'POST',
      path: POINTS,
      summary: 'Add a value to a system',
      permission: can.manageProject,
      body: ignoringReadOnly(pointPatch.extend({ value }), pointAnswer),
      answer: pointAnswer,
      status: 201,
      async handle(request) {
        const args = {
          ...request.body,
          id: request.attempt.newId(),
          estimate_id: request.param('estimate_id'),
        };
        const done = await request.mutate(
          createPoint,
          args,
          inThisProject(request, Estimate, [args.estimate_id]),
        );
        return presentPoint(await rowAfter(request, done, EstimatePoint, args.id));
      },
    }),
    projectRoute({
      method: 'PATCH',
      path: `${POINTS}/{id}`,
      summary: 'Change a value, for every issue that has it',
      permission: can.manageProject,
      body: ignoringReadOnly(pointPatch.extend({ value: value.optional() }), pointAnswer),
      answer: pointAnswer,
      async handle(request) {
        const args = { id: request.param('id'), patch: request.body };
        const done = await request.mutate(updatePoint, args, ofThisEstimate(request));
        return presentPoint(await rowAfter(request, done, EstimatePoint, args.id));
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: `${POINTS}/{id}`,
      summary: 'Remove a value',
      permission: can.manageProject,
      query: z.strictObject({
        move_to: z
          .union([z.literal(NONE), fields.id])
          .optional()
          .describe('The point that its issues get, or None; needed if it has any'),
      }),
      handle(request) {
        const { move_to } = request.query;
        const args = { id: request.param('id'), replacement_id: move_to === NONE ? null : move_to };
        return request.mutate(deletePoint, args, ofThisEstimate(request));
      },
    }),
  ],
};
