import {
  addFavorite,
  can,
  deleteFavorite,
  FAVORED,
  favoriteId,
  fields,
  notFound,
  type FavoriteKind,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import { favoriteAnswer as answer, listFavorites } from './favorite-answers';

/** A project is asked for under the workspace; anything else where it lives. */
async function demandHere(
  { reader, projectId }: EitherScope,
  kind: FavoriteKind,
  id: string,
): Promise<void> {
  const { project_id = null } = await reader.read(FAVORED[kind], id);
  if (project_id !== projectId) throw notFound(FAVORED[kind].noun);
}

async function add(
  request: EitherScope,
  entity_type: FavoriteKind,
  entity_identifier = '',
): Promise<unknown> {
  await demandHere(request, entity_type, entity_identifier);
  await request.mutate(addFavorite, { entity_type, entity_identifier });
  return (await listFavorites(request, { entity_type, entity_identifier }))[0];
}

async function remove(request: EitherScope, kind: FavoriteKind): Promise<void> {
  const id = request.param('id');
  await demandHere(request, kind, id);
  await request.mutate(deleteFavorite, { id: favoriteId(request.caller.user_id, kind, id) });
}

function inProjectRoutes(kind: 'cycle' | 'module' | 'view'): Route[] {
  const path = `/user-favorite-${kind}s`;
  return [
    projectRoute({
      method: 'POST',
      path,
      summary: `Add a ${kind} to the caller’s favourites`,
      permission: can.readProject,
      body: z.strictObject({ [kind]: fields.id }),
      answer,
      status: 201,
      handle: (request) => add(request, kind, request.body[kind]),
    }),
    projectRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: `Take a ${kind} from the caller’s favourites, by its own id`,
      permission: can.readProject,
      handle: (request) => remove(request, kind),
    }),
  ];
}

const projects = { path: '/user-favorite-projects', permission: can.readWorkspace };

/** The routes that name a favourite by its subject. */
export const kindRoutes: Route[] = [
  workspaceRoute({
    ...projects,
    method: 'GET',
    summary: 'List the caller’s favourite projects',
    answer: z.array(answer),
    handle: (request) => listFavorites(request, { entity_type: 'project' }),
  }),
  workspaceRoute({
    ...projects,
    method: 'POST',
    summary: 'Add a project to the caller’s favourites',
    body: z.strictObject({ project: fields.id }),
    answer,
    status: 201,
    handle: (request) => add({ ...request, projectId: null }, 'project', request.body.project),
  }),
  workspaceRoute({
    ...projects,
    method: 'DELETE',
    path: `${projects.path}/{id}`,
    summary: 'Take a project from the caller’s favourites, by its own id',
    handle: (request) => remove({ ...request, projectId: null }, 'project'),
  }),
  ...(['cycle', 'module', 'view'] as const).flatMap(inProjectRoutes),
  ...eitherRoute({
    method: 'GET',
    path: '/favorite-pages',
    summary: 'List the caller’s favourite pages',
    answer: z.array(answer),
    handle: (request) =>
      listFavorites(request, { entity_type: 'page', project_id: request.projectId }),
  }),
  ...eitherRoute({
    method: 'POST',
    path: '/favorite-pages/{id}',
    summary: 'Add a page to the caller’s favourites',
    answer,
    status: 201,
    handle: (request) => add(request, 'page', request.param('id')),
  }),
  ...eitherRoute({
    method: 'DELETE',
    path: '/favorite-pages/{id}',
    summary: 'Take a page from the caller’s favourites',
    handle: (request) => remove(request, 'page'),
  }),
];
