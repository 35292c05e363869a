import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { notFound } from '../../refusal';
import { defineEntity, rowSchema, type Entity, type Row, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import type { Transaction } from '../../sync/transaction';

export const TRASH_DAYS = 30;

const trashSchema = rowSchema({
  project_id: id.nullable(),
  entity: z.string(),
  row: z.unknown(),
  readers: z.array(z.string()),
  /** The rows that were under it, and go back there when it is restored. */
  child_ids: z.array(id),
});

/** A deleted row, kept whole under its own id, so that no query has to leave deleted rows out. */
export type Trash = z.infer<typeof trashSchema>;

const TRASH: SetRule = { kind: 'trash', by: ['project_id'] };

export function trashSet(projectId: string | null): string {
  return setName(TRASH, projectId);
}

export const Trash = defineEntity<Trash>({
  name: 'trash',
  noun: 'Deleted item',
  schema: trashSchema,
  set: TRASH,
  audiences: (trash) => trash.readers,
});

export function moveToTrash<R extends Row & { project_id: string | null }>(
  tx: Transaction,
  entity: Entity<R>,
  row: R,
  child_ids: string[] = [],
  trashId = row.id,
): void {
  const { project_id } = row;
  // Guests cannot restore, so they lose sight of what is deleted.
  const readers = entity
    .audiences(row)
    .map((name) =>
      project_id && name === audience.project(project_id)
        ? audience.projectStaff(project_id)
        : name,
    );
  tx.remove(entity, row.id);
  tx.create(Trash, { id: trashId, project_id, entity: entity.name, row, readers, child_ids });
}

/** A deleted row that the actor may see, or the refusal that a missing one gets. */
export function readDeleted<R extends Row>(tx: Transaction, entity: Entity<R>, rowId: string): R {
  const trash = tx.read(Trash, rowId);
  if (trash.entity !== entity.name) throw notFound(entity.noun);
  return trash.row as R;
}

export function takeFromTrash<R extends Row>(tx: Transaction, entity: Entity<R>, rowId: string): R {
  const row = readDeleted(tx, entity, rowId);
  tx.remove(Trash, rowId);
  return row;
}
