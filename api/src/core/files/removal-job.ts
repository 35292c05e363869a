import { fields, type Entity, type Row, type Where } from '@slipway/shared-types';
import { z } from 'zod';
import type { RowJob } from '../jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../pipeline/server-transaction';
import { filesOf } from './disk-file-store';

interface Removal<R extends Row> {
  name: string;
  entity: Entity<R>;
  /** The name of the mutation that removes the row. */
  mutation: string;
  keyOf(row: R): string;
}

/** Removes each released file, and only then its row, so that a crash leaves no file behind. */
export function fileRemovalJob<R extends Row & { status: string }>(removal: Removal<R>): RowJob<R> {
  const { name, entity, keyOf } = removal;
  const forget = defineServerMutation({
    name: removal.mutation,
    args: z.object({ id: fields.id }),
    ...AS_SYSTEM,
    run: (tx, { id }) => tx.remove(entity, id),
  });
  return {
    name,
    entity,
    where: { status: 'released' } as Where<R>,
    async runFor(services, row) {
      await filesOf(services).remove(keyOf(row));
      const actor = { workspace_id: row.workspace_id, user_id: row.created_by };
      await services.pipeline.mutate(actor, forget, { id: row.id }, { isBackground: true });
    },
  };
}
