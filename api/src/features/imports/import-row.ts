import {
  columnMapping,
  dateOrder,
  defineServerEntity,
  importJobSchema,
  importMappings,
  rowSchema,
} from '@slipway/shared-types';
import { z } from 'zod';

export const importOptions = z.object({
  timezone: z.string(),
  date_order: dateOrder.optional(),
  column_mapping: columnMapping.optional(),
});

export const siblings = z.array(z.object({ source: z.string(), project_id: z.string() }));

const importRowSchema = rowSchema({
  ...importJobSchema.shape,
  options: importOptions,
  mappings: importMappings.optional(),
  /** Counts the runs, so that a step of a cancelled one does nothing to the next. */
  run: z.int().optional(),
  /** How many parents and relations have been dealt with. */
  ties: z.int().optional(),
  /** Issues whose number was taken. */
  renumbered: z.int().optional(),
  /** What is added to the source's manual order, so that its issues follow those that were here. */
  rank_offset: z.number().optional(),
  /** The projects that the other parts of its export go into, by their identifiers there. */
  siblings: siblings.optional(),
  /** Its project was made for it, with the features that the export names. */
  is_new_project: z.boolean().optional(),
});

/** An import and how far it has got. It is not logged, so progress does not crowd the feed. */
export type ImportRow = z.infer<typeof importRowSchema>;

export const ImportRow = defineServerEntity<ImportRow>({
  name: 'import',
  noun: 'Import',
  schema: importRowSchema,
});
