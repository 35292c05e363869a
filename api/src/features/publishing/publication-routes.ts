import {
  can,
  notFound,
  Page,
  Publication,
  publicationId,
  publicationSchema,
  publish,
  publishedPath,
  unpublish,
  View,
  viewPropsSchema,
  type Entity,
  type PublishedKind,
  type Row,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import { projectRoute, PROJECT_PATH, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';

const answer = publicationSchema.extend({ url: z.string() });
const body = ignoringReadOnly(
  z.strictObject({ view_props: viewPropsSchema.partial().optional() }),
  answer,
);

type Subject = [kind: PublishedKind, id: string];

function answerFor({ services, ctx }: EitherScope, row: Publication): z.infer<typeof answer> {
  return { ...row, url: services.address.url(publishedPath(row), ctx.req) };
}

function read({ reader }: EitherScope, subject: Subject): Promise<Publication> {
  return reader.read(Publication, publicationId(...subject));
}

async function set(
  request: EitherScope & { body: z.output<typeof body> },
  subject: Subject,
  mustExist: boolean,
): Promise<unknown> {
  const id = publicationId(...subject);
  const args = { ...request.body, [`${subject[0]}_id`]: subject[1] };
  const done = await request.mutate(publish, args, (tx) => mustExist && tx.read(Publication, id));
  return answerFor(request, await rowAfter(request, done, Publication, id));
}

function routesOf<R extends Row & { project_id: string | null }>(
  kind: 'view' | 'page',
  entity: Entity<R>,
): Route[] {
  const path = `/${kind}s/{id}/publish`;
  async function subjectOf({ reader, param, projectId }: EitherScope): Promise<Subject> {
    const row = await reader.read(entity, param('id'));
    if (row.project_id !== projectId) throw notFound(entity.noun);
    return [kind, row.id];
  }
  return [
    eitherRoute({
      method: 'GET',
      path,
      summary: `Read how a ${kind} is published`,
      answer,
      handle: async (request) => answerFor(request, await read(request, await subjectOf(request))),
    }),
    eitherRoute({
      method: 'POST',
      path,
      summary: `Publish a ${kind}`,
      body,
      answer,
      status: 201,
      handle: async (request) => set(request, await subjectOf(request), false),
    }),
    eitherRoute({
      method: 'PATCH',
      path,
      summary: `Change how a ${kind} is published`,
      body,
      answer,
      handle: async (request) => set(request, await subjectOf(request), true),
    }),
    eitherRoute({
      method: 'DELETE',
      path,
      summary: `Unpublish a ${kind}`,
      handle: async (request) =>
        request.mutate(unpublish, { id: publicationId(...(await subjectOf(request))) }),
    }),
  ].flat();
}

const boards = { path: '/project-deploy-boards', permission: can.readProject };
const board = { ...boards, path: `${boards.path}/{id}` };

function boardIn({ projectId, param }: EitherScope & { projectId: string }): Subject {
  if (param('id') !== publicationId('project', projectId)) throw notFound(Publication.noun);
  return ['project', projectId];
}

export const publicationRoutes: Route[] = [
  projectRoute({
    ...boards,
    method: 'GET',
    summary: 'List a project’s published board, if it has one',
    answer: z.array(answer),
    async handle(request) {
      const id = publicationId('project', request.projectId);
      return (await request.reader.getMany(Publication, [id])).map((row) =>
        answerFor(request, row),
      );
    },
  }),
  projectRoute({
    ...boards,
    method: 'POST',
    summary: 'Publish a project’s board',
    body,
    answer,
    status: 201,
    handle: (request) => set(request, ['project', request.projectId], false),
  }),
  projectRoute({
    ...board,
    method: 'PATCH',
    summary: 'Change the layouts of a published board',
    body,
    answer,
    handle: (request) => set(request, boardIn(request), true),
  }),
  projectRoute({
    ...board,
    method: 'DELETE',
    summary: 'Unpublish a project’s board',
    handle: (request) => request.mutate(unpublish, { id: publicationId(...boardIn(request)) }),
  }),
  ...routesOf('view', View).filter((route) => route.path.startsWith(PROJECT_PATH)),
  ...routesOf('page', Page),
];
