import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, name } from '../../fields';
import { invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { placeBefore } from '../../sync/ordering';
import type { Transaction } from '../../sync/transaction';
import {
  compareFavorites,
  Favorite,
  FAVORED,
  favoriteFields,
  favoriteId,
  favoriteKind,
} from './favorite';

const SEQUENCE_GAP = 10_000;

export const favoritePatch = z.strictObject(favoriteFields).partial();

function sequenceIn(
  tx: Transaction,
  rowId: string,
  parent: string | null,
  beforeId?: string,
): number {
  const siblings = tx
    .list(Favorite, { where: { created_by: tx.context.actor_id, parent } })
    .filter((other) => other.id !== rowId)
    .toSorted(compareFavorites);
  return placeBefore(tx, Favorite, 'sequence', siblings, beforeId, SEQUENCE_GAP);
}

function checkFavorite(tx: Transaction, { parent, is_folder, name: title }: Favorite): void {
  if (is_folder && !title) throw invalidField('name', 'A folder needs a name.');
  if (!parent) return;
  if (is_folder) throw invalidField('parent', 'A folder cannot be inside another.');
  const folder = tx.get(Favorite, parent);
  if (!folder?.is_folder || !tx.mayRead(Favorite, folder)) {
    throw invalidField('parent', 'That is not one of your folders.');
  }
}

const readsOwn = (tx: Transaction, args: { id: string }): void => void tx.read(Favorite, args.id);

function undoAdding(done: Layer): MutationCall[] {
  return done.changes().map((change) => callOf(deleteFavorite, { id: change.id }));
}

/** A repeat changes nothing. */
export const addFavorite = defineMutation({
  name: 'favorite.add',
  args: favoritePatch
    .omit({ name: true })
    .extend({ entity_type: favoriteKind, entity_identifier: id }),
  policy(tx, { entity_type, entity_identifier }) {
    const { id: subjectId, project_id = subjectId } = tx.read(
      FAVORED[entity_type],
      entity_identifier,
    );
    can.addFavorite.demand(tx.rights, entity_type, project_id);
  },
  run(tx, { parent = null, ...args }) {
    const subject = tx.read(FAVORED[args.entity_type], args.entity_identifier);
    if (subject.archived_at) throw new Refusal('conflict', `This ${args.entity_type} is archived.`);
    const rowId = favoriteId(tx.context.actor_id, args.entity_type, subject.id);
    if (tx.get(Favorite, rowId)) return;
    const { project_id = subject.id } = subject;
    const place = { parent, sequence: sequenceIn(tx, rowId, parent) };
    checkFavorite(
      tx,
      tx.create(Favorite, { id: rowId, name: '', is_folder: false, project_id, ...place, ...args }),
    );
  },
  undo: undoAdding,
});

export const createFolder = defineMutation({
  name: 'favorite.create',
  args: favoritePatch.pick({ sequence: true }).extend({ id, name }),
  policy: (tx) => can.readWorkspace.demand(tx.rights),
  run(tx, args) {
    const subject = { entity_type: 'folder', entity_identifier: null, project_id: null } as const;
    const place = { parent: null, sequence: sequenceIn(tx, args.id, null) };
    tx.create(Favorite, { ...subject, is_folder: true, ...place, ...args });
  },
  undo: undoAdding,
});

export const updateFavorite = defineMutation({
  name: 'favorite.update',
  args: z.strictObject({ id, patch: favoritePatch, expected: favoritePatch.optional() }),
  policy: readsOwn,
  run(tx, args) {
    const row = tx.read(Favorite, args.id);
    checkFavorite(tx, tx.update(Favorite, row, unlessChanged(row, args.patch, args.expected)));
  },
  undo: undoUpdate(Favorite),
});

/** Into a folder or to the top: before `before_id` if that is there, and otherwise last. */
export const moveFavorite = defineMutation({
  name: 'favorite.move',
  args: z.strictObject({ id, parent: id.nullable(), before_id: id.optional() }),
  policy: readsOwn,
  run(tx, { id: rowId, parent, before_id }) {
    const sequence = sequenceIn(tx, rowId, parent, before_id);
    checkFavorite(tx, tx.update(Favorite, tx.read(Favorite, rowId), { parent, sequence }));
  },
  undo: (done, args): MutationCall[] =>
    undoUpdate(Favorite)(done, { id: args.id, patch: { parent: null, sequence: null } }),
});

/** What a folder holds moves to the top. */
export const deleteFavorite = defineMutation({
  name: 'favorite.delete',
  args: z.strictObject({ id }),
  policy: readsOwn,
  run(tx, args) {
    tx.remove(Favorite, args.id);
    const where = { created_by: tx.context.actor_id, parent: args.id };
    for (const inner of tx.list(Favorite, { where })) tx.update(Favorite, inner, { parent: null });
  },
  undo(done, args): MutationCall[] {
    const row = done.changeOf(Favorite, args.id)?.before;
    if (!row) return [];
    const { entity_type, entity_identifier, parent, sequence } = row;
    if (entity_type !== 'folder' && entity_identifier) {
      return [callOf(addFavorite, { entity_type, entity_identifier, parent, sequence })];
    }
    const inner = done
      .changes()
      .flatMap((change) => undoUpdate(Favorite)(done, { id: change.id, patch: { parent } }));
    return [callOf(createFolder, { id: row.id, name: row.name, sequence }), ...inner];
  },
});
