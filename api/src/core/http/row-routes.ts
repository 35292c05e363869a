import {
  can,
  documentName,
  fields,
  notFound,
  type Entity,
  type Layer,
  type Mutation,
  type Row,
  type Transaction,
  type Where,
} from '@slipway/shared-types';
import { z } from 'zod';
import { EMPTY_HTML } from '../documents/document-stores';
import { projectRoute, type Route } from './route';
import type { ProjectScope, WorkspaceScope } from './scopes';

type ProjectRow = Row & { project_id: string };

/** How one of a project's entities is served. Each route runs the mutation that the app runs. */
export interface RowResource<R extends ProjectRow> {
  entity: Entity<R>;
  schema: z.ZodObject;
  /** Such as `/states`. */
  path: string;
  /** The row has a document, which REST reads and writes as `description_html`. */
  hasBody?: boolean;
  /** What an answer holds, where that is more than the row. `schema` describes it. */
  present?(scope: ProjectScope, row: R): object | Promise<object>;
}

/** Added to answers after their route has made them. */
const MARKS = new Set(['is_favorite', 'anchor']);

/** A caller may send back a row as they got it: the fields that cannot be written are passed over. */
export function ignoringReadOnly<Body extends z.ZodObject>(
  body: Body,
  row: z.ZodObject,
): z.ZodType<z.output<Body>> {
  const isReadOnly = (field: string): boolean =>
    Object.hasOwn(row.shape, field) || MARKS.has(field);
  const isWritable = ([field]: [string, unknown]): boolean =>
    Object.hasOwn(body.shape, field) || !isReadOnly(field);
  return z.preprocess((given) => {
    const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
    return isObject ? Object.fromEntries(Object.entries(given).filter(isWritable)) : given;
  }, body);
}

/** The row as a mutation left it. One that changed nothing, or had run before, has it read. */
export async function rowAfter<R extends Row>(
  { reader, services }: WorkspaceScope,
  done: Layer,
  entity: Entity<R>,
  id: string,
): Promise<R> {
  const changed = done.changeOf(entity, id)?.after;
  if (changed) return changed;
  return (await services.access.readerOf(reader.workspaceId, reader.rights.user_id)).read(
    entity,
    id,
  );
}

export function inThisProject<R extends Row & { project_id: string | null }>(
  scope: ProjectScope,
  entity: Entity<R>,
  ids: readonly string[] = [scope.param('id')],
): (tx: Transaction) => void {
  return (tx) => {
    // Asking for all of them first lets the writer read them in one go.
    for (const id of ids) tx.get(entity, id);
    if (ids.some((id) => tx.read(entity, id).project_id !== scope.projectId)) {
      throw notFound(entity.noun);
    }
  };
}

export async function withBodies<R extends Row>(
  { services }: WorkspaceScope,
  entity: Entity<R>,
  rows: R[],
): Promise<(R & { description_html: string })[]> {
  const texts = await services.documents.htmlOf(rows.map((row) => documentName(entity, row.id)));
  return rows.map((row) => ({
    ...row,
    description_html: texts.get(documentName(entity, row.id)) ?? EMPTY_HTML,
  }));
}

async function answerFor<R extends ProjectRow>(
  scope: ProjectScope,
  resource: RowResource<R>,
  row: R,
): Promise<unknown> {
  const [whole] = resource.hasBody ? await withBodies(scope, resource.entity, [row]) : [];
  return { ...whole, ...((await resource.present?.(scope, row)) ?? row) };
}

function answerSchemaOf<R extends ProjectRow>({ schema, hasBody }: RowResource<R>): z.ZodObject {
  return hasBody ? schema.extend({ description_html: z.string() }) : schema;
}

function nounOf<R extends ProjectRow>({ entity }: RowResource<R>): string {
  return `${/^[aeiou]/i.test(entity.noun) ? 'an' : 'a'} ${entity.noun.toLowerCase()}`;
}

export function listRoute<R extends ProjectRow>(
  resource: RowResource<R>,
  compare: (a: R, b: R) => number,
): Route {
  const { entity, path, schema } = resource;
  return projectRoute({
    method: 'GET',
    path,
    summary: `List a project’s ${entity.noun.toLowerCase()}s`,
    permission: can.readProject,
    answer: z.array(schema),
    async handle({ reader, projectId }) {
      return (await reader.list(entity, { project_id: projectId } as Where<R>)).toSorted(compare);
    },
  });
}

export function readRoute<R extends ProjectRow>(resource: RowResource<R>): Route {
  const { entity, path } = resource;
  return projectRoute({
    method: 'GET',
    path: `${path}/{id}`,
    summary: `Read ${nounOf(resource)}`,
    permission: can.readProject,
    answer: answerSchemaOf(resource),
    async handle(request) {
      const row = await request.reader.read(entity, request.param('id'));
      if (row.project_id !== request.projectId) throw notFound(entity.noun);
      return answerFor(request, resource, row);
    },
  });
}

export function createRoute<R extends ProjectRow>(
  resource: RowResource<R>,
  mutation: Mutation,
  given: z.ZodObject,
): Route {
  const { entity, path, schema, hasBody } = resource;
  return projectRoute({
    method: 'POST',
    path,
    summary: `Create ${nounOf(resource)}`,
    permission: can.readProject,
    body: ignoringReadOnly(given.extend({ id: fields.id.optional() }), schema),
    answer: answerSchemaOf(resource),
    status: 201,
    async handle(request) {
      const { body, attempt, projectId } = request;
      const id = typeof body.id === 'string' ? body.id : attempt.newId();
      const done = await request.mutate(mutation, { ...body, id, project_id: projectId });
      const row = await rowAfter(request, done, entity, id);
      const isBlank = hasBody && !body.description_html;
      if (!isBlank) return answerFor(request, resource, row);
      return { ...((await resource.present?.(request, row)) ?? row), description_html: EMPTY_HTML };
    },
  });
}

/** The mutation's policy is also what allows a new `description_html`. */
export function updateRoute<R extends ProjectRow>(
  resource: RowResource<R>,
  mutation: Mutation,
  given: z.ZodObject,
  method: 'PATCH' | 'PUT' = 'PATCH',
): Route {
  const { entity, path, schema, hasBody } = resource;
  const writable: z.ZodObject = hasBody
    ? given.extend({ description_html: fields.html.optional() })
    : given;
  return projectRoute({
    method,
    path: `${path}/{id}`,
    summary: `Change ${nounOf(resource)}`,
    permission: can.readProject,
    body: ignoringReadOnly(writable, schema),
    answer: answerSchemaOf(resource),
    async handle(request) {
      const { services, caller, workspaceId } = request;
      const { description_html, ...patch } = request.body;
      const id = request.param('id');
      const done = await request.mutate(mutation, { id, patch }, inThisProject(request, entity));
      const row = await rowAfter(request, done, entity, id);
      if (typeof description_html !== 'string') return answerFor(request, resource, row);

      await services.documents.replaceHtml(
        documentName(entity, id),
        description_html,
        caller.user_id,
      );
      return answerFor(
        request,
        resource,
        (await services.tables.get(entity, workspaceId, id)) ?? row,
      );
    },
  });
}

/** Query parameters become further arguments of the mutation. */
export function deleteRoute<R extends ProjectRow>(
  resource: RowResource<R>,
  mutation: Mutation,
  query?: z.ZodObject,
): Route {
  return projectRoute({
    method: 'DELETE',
    path: `${resource.path}/{id}`,
    summary: `Delete ${nounOf(resource)}`,
    permission: can.readProject,
    query,
    async handle(request) {
      const args = { ...request.query, id: request.param('id') };
      await request.mutate(mutation, args, inThisProject(request, resource.entity));
    },
  });
}
