import {
  can,
  compareByAge,
  documentName,
  fieldOf,
  Issue,
  notFound,
  type Entity,
  type Mutation,
  type Row,
  type Where,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { inThisProject, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';
import { authorFields, externalFields, provenanceSchema, withProvenance } from './origins';
import {
  answersOf,
  listQuery,
  pageAmong,
  readQuery,
  shapePageSchema,
  shapeSchema,
  V1_PROJECT,
  type Reading,
} from './plane-answers';
import { ownFields, shapeOf, type Shape } from './plane-shapes';

type ProjectRow = Row & { project_id: string };
type Fields = Record<string, unknown>;

/** How Plane serves one of a project's entities. Each route runs the mutation that the app runs. */
export interface PlaneResource<R extends ProjectRow> {
  entity: Entity<R>;
  /** Such as `/states`. With `{issue_id}`, its rows belong to that issue. */
  path: string;
  mutations: Record<'create' | 'update' | 'remove', Mutation>;
  /** What can be written, under Plane's names. Anything else is passed over. */
  body: z.ZodObject;
  /** The field that a new row must have. */
  required: string;
  /** A new row may bring its own `created_at` and `created_by`. */
  takesAuthor?: boolean;
  /** Plane answers some creations with 200. */
  isCreatedWith200?: boolean;
  /** Adjusts what was given, which is under our names by now. */
  tidy?(scope: ProjectScope, given: Fields): Promise<Fields>;
  /** Where an answer holds more than the row. */
  present?(scope: WorkspaceScope, rows: R[]): Promise<Shape[]>;
}

/** Plane takes null or an empty text for many fields that have a default here. */
export function unlessBlank<Value extends z.ZodType>(
  value: Value,
): z.ZodType<z.output<Value> | undefined> {
  return z.preprocess((given) => given || undefined, value.optional()).optional();
}

export const inProject = { base: V1_PROJECT, permission: can.readProject, query: readQuery };

export async function shapesOf<R extends ProjectRow>(
  scope: WorkspaceScope,
  resource: PlaneResource<R>,
  rows: R[],
): Promise<Shape[]> {
  return resource.present?.(scope, rows) ?? rows.map((row) => shapeOf(resource.entity, row));
}

export async function answerOf<R extends ProjectRow>(
  request: Reading,
  resource: PlaneResource<R>,
  row: R,
): Promise<unknown> {
  return (await answersOf(request, await shapesOf(request, resource, [row])))[0];
}

async function placeOf(request: ProjectScope, path: string): Promise<Fields> {
  if (!path.includes('{issue_id}')) return { project_id: request.projectId };
  return { issue_id: (await issueOf(request)).id };
}

async function rowOf<R extends ProjectRow>(
  request: ProjectScope,
  { entity, path }: PlaneResource<R>,
): Promise<R> {
  const place = Object.entries(await placeOf(request, path));
  const row = await request.reader.read(entity, request.param('id'));
  if (place.some(([field, id]) => fieldOf(row, field) !== id)) throw notFound(entity.noun);
  return row;
}

async function fieldsOf<R extends ProjectRow>(
  request: ProjectScope & { body: Fields },
  resource: PlaneResource<R>,
): Promise<Fields> {
  const written = Object.entries(request.body).filter(([field]) => field in resource.body.shape);
  const given = ownFields(resource.entity, Object.fromEntries(written));
  return (await resource.tidy?.(request, given)) ?? given;
}

export function listRoute<R extends ProjectRow>(
  resource: PlaneResource<R>,
  compare: (a: R, b: R) => number = (a, b) => compareByAge(b, a),
  where: Where<R> = {},
): Route {
  const { entity, path } = resource;
  return projectRoute({
    ...inProject,
    method: 'GET',
    path,
    summary: `List ${entity.noun.toLowerCase()}s`,
    query: listQuery,
    answer: shapePageSchema,
    async handle(request) {
      const rows = await request.reader.list(entity, {
        ...where,
        ...(await placeOf(request, path)),
      });
      return pageAmong(request, rows.toSorted(compare), (some) =>
        shapesOf(request, resource, some),
      );
    },
  });
}

/** Create, read, change and delete. */
export function rowRoutes<R extends ProjectRow>(resource: PlaneResource<R>): Route[] {
  const { entity, path, mutations, required } = resource;
  const noun = entity.noun.toLowerCase();
  const patch = resource.body.extend(externalFields).partial();
  const whole = patch.extend({
    ...(resource.takesAuthor && authorFields),
    [required]: resource.body.shape[required],
  });
  const one = { ...inProject, path: `${path}/{id}` };
  return [
    projectRoute({
      ...inProject,
      method: 'POST',
      path,
      summary: `Create one ${noun}`,
      body: whole,
      answer: shapeSchema,
      status: resource.isCreatedWith200 ? undefined : 201,
      async handle(request) {
        const { projectId, body } = request;
        const id = request.attempt.newId();
        const place = await placeOf(request, path);
        const mutation = withProvenance(
          mutations.create,
          entity,
          { id, projectId },
          provenanceSchema.parse(body),
        );
        const done = await request.mutate(mutation, {
          ...(await fieldsOf(request, resource)),
          ...place,
          id,
        });
        return answerOf(request, resource, await rowAfter(request, done, entity, id));
      },
    }),
    projectRoute({
      ...one,
      method: 'GET',
      summary: `Read one ${noun}`,
      answer: shapeSchema,
      handle: async (request) => answerOf(request, resource, await rowOf(request, resource)),
    }),
    projectRoute({
      ...one,
      method: 'PATCH',
      summary: `Change one ${noun}`,
      body: patch,
      answer: shapeSchema,
      async handle(request) {
        const { services, caller, projectId, body } = request;
        const { id } = await rowOf(request, resource);
        const { description_html: html, ...given } = await fieldsOf(request, resource);
        const mutation = withProvenance(
          mutations.update,
          entity,
          { id, projectId },
          provenanceSchema.parse(body),
        );
        await request.mutate(mutation, { id, patch: given }, inThisProject(request, entity));
        if (typeof html === 'string')
          await services.documents.replaceHtml(documentName(Issue, id), html, caller.user_id);
        return answerOf(request, resource, await request.reader.read(entity, id));
      },
    }),
    projectRoute({
      ...one,
      method: 'DELETE',
      summary: `Delete one ${noun}`,
      async handle(request) {
        const { id } = await rowOf(request, resource);
        await request.mutate(mutations.remove, { id }, inThisProject(request, entity));
      },
    }),
  ];
}
