import { createHash } from 'node:crypto';
import { defineServerEntity, fields, rowSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';

const receiptSchema = rowSchema({
  project_id: fields.id,
  /** The job that created the row, and whose removal takes it away. Null if no job on record did. */
  import_id: fields.id.nullable(),
  entity: z.string(),
  row_id: fields.id,
  /** An issue's key in its source, by which the issues of a later file refer to it. */
  key: z.string().optional(),
  /** The row's `updated_at` as the import left it. */
  stamp: z.string().optional(),
  /** What the source last gave. A field that differs from this has been edited here. */
  given: z.record(z.string(), z.unknown()).optional(),
});

/**
 * Records that a row came from a source. Its id follows from the source's id, and it outlives the
 * row, so that a re-run neither doubles what is there nor brings back what was deleted.
 */
export type Receipt = z.infer<typeof receiptSchema>;

export const Receipt = defineServerEntity<Receipt>({
  name: 'import_receipt',
  noun: 'Receipt',
  schema: receiptSchema,
});

export const receiptTable = defineTable(Receipt, {
  indexes: [
    [{ import_id: 1, entity: 1, _id: 1 }],
    [{ row_id: 1 }],
    [{ project_id: 1, key: 1 }, { partialFilterExpression: { key: { $gt: '' } } }],
  ],
});

/** Stands for a long text in a receipt. */
export function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
