import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, optionalName, sortOrder } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, inReferenceSet, rowSchema, type Entity, type Row } from '../../sync/entity';
import { comparing } from '../../sync/row-source';
import { Cycle } from '../cycle/cycle';
import { Module } from '../module/module';
import { Page } from '../page/page';
import { Project } from '../project/project';
import { View } from '../view/view';

export const favoriteKind = z.enum(['project', 'view', 'page', 'cycle', 'module']);
export type FavoriteKind = z.infer<typeof favoriteKind>;

export type Favored = Row & {
  name: string;
  project_id?: string | null;
  archived_at?: string | null;
};

export const FAVORED: Record<FavoriteKind, Entity<Favored>> = {
  project: Project,
  view: View,
  page: Page,
  cycle: Cycle,
  module: Module,
};

export const favoriteFields = {
  /** A folder's. Any other goes by its subject's name. */
  name: optionalName,
  parent: id.nullable(),
  sequence: sortOrder,
};

export const favoriteSchema = rowSchema({
  ...favoriteFields,
  project_id: id.nullable(),
  entity_type: z.enum([...favoriteKind.options, 'folder']),
  entity_identifier: id.nullable(),
  is_folder: z.boolean(),
});

/** Its creator's alone. It stays, unseen, while its subject is deleted or out of their sight. */
export type Favorite = z.infer<typeof favoriteSchema>;

export const Favorite = defineEntity<Favorite>({
  name: 'favorite',
  noun: 'Favourite',
  schema: favoriteSchema,
  set: inReferenceSet,
  audiences: ({ project_id, created_by }) => [
    project_id ? audience.projectUser(project_id, created_by) : audience.user(created_by),
  ],
});

export function favoriteId(userId: string, kind: FavoriteKind, subjectId: string): string {
  return derivedId(Favorite.name, userId, kind, subjectId);
}

export const compareFavorites: (a: Favorite, b: Favorite) => number = comparing({ by: 'sequence' });
