import {
  addFavorite,
  can,
  createFolder,
  deleteFavorite,
  Favorite,
  FAVORED,
  favoriteId,
  favoritePatch,
  favoriteSchema,
  fieldOf,
  fields,
  invalidField,
  notFound,
  updateFavorite,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { Effect } from '../../core/pipeline/server-transaction';
import { favoriteAnswer as answer, listFavorites } from './favorite-answers';
import { kindRoutes } from './kind-routes';

const path = '/user-favorites';
const permission = can.readWorkspace;
const SUBJECTS = new Set<unknown>(Object.values(FAVORED));

const dropArchived: Effect = (tx, changes) => {
  for (const { entity, id, before, after } of changes) {
    if (!SUBJECTS.has(entity) || !before || !after) continue;
    if (fieldOf(before, 'archived_at') || !fieldOf(after, 'archived_at')) continue;
    for (const row of tx.list(Favorite, { where: { entity_identifier: id } }))
      tx.remove(Favorite, row.id);
  }
};

async function read(request: WorkspaceScope, id: string): Promise<unknown> {
  const [row] = await listFavorites(request, { id });
  if (!row) throw notFound(Favorite.noun);
  return row;
}

const newFavorite = favoritePatch.extend({
  entity_type: favoriteSchema.shape.entity_type,
  entity_identifier: fields.id.nullish(),
  entity_data: z.looseObject({ name: z.string().optional() }).nullish(),
});

export const favorites: Feature = {
  name: 'Favourites',
  tables: [
    defineTable(Favorite, {
      indexes: [[{ workspace_id: 1, created_by: 1 }], [{ workspace_id: 1, entity_identifier: 1 }]],
    }),
  ],
  effects: [dropArchived],
  routes: [
    workspaceRoute({
      method: 'GET',
      path,
      summary: 'List the caller’s favourites and folders; with `all`, also those in folders',
      permission,
      query: z.strictObject({ all: z.stringbool().optional() }),
      answer: z.array(answer),
      handle: (request) => listFavorites(request, request.query.all ? {} : { parent: null }),
    }),
    workspaceRoute({
      method: 'POST',
      path,
      summary: 'Add a favourite, or a folder',
      permission,
      body: ignoringReadOnly(newFavorite, answer),
      answer,
      status: 201,
      async handle(request) {
        const { entity_type, entity_identifier, entity_data, name, parent, sequence } =
          request.body;
        if (entity_type === 'folder') {
          const id = request.attempt.newId();
          await request.mutate(createFolder, {
            id,
            name: name ?? entity_data?.name ?? '',
            sequence,
          });
          return read(request, id);
        }
        if (!entity_identifier) throw invalidField('entity_identifier', `Name the ${entity_type}.`);
        await request.mutate(addFavorite, { entity_type, entity_identifier, parent, sequence });
        return read(request, favoriteId(request.caller.user_id, entity_type, entity_identifier));
      },
    }),
    workspaceRoute({
      method: 'PATCH',
      path: `${path}/{id}`,
      summary: 'Move a favourite, or rename a folder',
      permission,
      body: ignoringReadOnly(favoritePatch, answer),
      answer,
      async handle(request) {
        const id = request.param('id');
        await request.mutate(updateFavorite, { id, patch: request.body });
        return read(request, id);
      },
    }),
    workspaceRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: 'Remove a favourite, or a folder without what it holds',
      permission,
      handle: (request) => request.mutate(deleteFavorite, { id: request.param('id') }),
    }),
    workspaceRoute({
      method: 'GET',
      path: `${path}/{id}/group`,
      summary: 'List what a folder holds',
      permission,
      answer: z.array(answer),
      async handle(request) {
        const { id } = await request.reader.read(Favorite, request.param('id'));
        return listFavorites(request, { parent: id });
      },
    }),
    ...kindRoutes,
  ],
};
