import { defineServerEntity, exportJobSchema, rowSchema } from '@slipway/shared-types';
import { z } from 'zod';

const schema = rowSchema({
  ...exportJobSchema.omit({
    url: true,
    initiated_by: true,
    workspace: true,
    updated_at: true,
    created_by: true,
    updated_by: true,
  }).shape,
  /** A view's filter and order, or the condition on worklogs, as they stood when the export was asked for, as JSON. */
  plan: z.string().nullable(),
});

/** An export and how far it has got. Only whoever asked for it sees it. */
export type ExportRow = z.infer<typeof schema>;

export const ExportRow = defineServerEntity<ExportRow>({ name: 'export', noun: 'Export', schema });

export function exportKey({ workspace_id, id }: ExportRow): string {
  return `${workspace_id}/export-${id}`;
}
