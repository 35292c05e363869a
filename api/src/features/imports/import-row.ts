import { join } from 'node:path';
import { dateOrder, defineServerEntity, importJobSchema, rowSchema } from '@slipway/shared-types';
import { z } from 'zod';
import type { Settings } from '../../core/config/settings';

export const importOptions = z.object({ timezone: z.string(), date_order: dateOrder.optional() });

const importRowSchema = rowSchema({ ...importJobSchema.shape, options: importOptions });

/** An import and how far it has got. It is not logged, so progress does not crowd the feed. */
export type ImportRow = z.infer<typeof importRowSchema>;

export const ImportRow = defineServerEntity<ImportRow>({
  name: 'import',
  noun: 'Import',
  schema: importRowSchema,
});

export function importsFolder({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'imports');
}

/** Where the uploaded file stays until its import has ended. */
export function importFilePath(settings: Settings, importId: string): string {
  return join(importsFolder(settings), importId);
}
