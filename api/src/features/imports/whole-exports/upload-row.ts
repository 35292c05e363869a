import { defineServerEntity, derivedId, fields, rowSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { exportedProject } from '../../../integrations/importers/own/export-format';

/** What a new project is made from. The rest of its catalog is its import's to bring. */
const outline = exportedProject
  .pick({ id: true, settings: true, lead: true, members: true })
  .extend({ statuses: exportedProject.shape.catalog.shape.statuses });

const uploadedProject = z.object({
  source: z.string(),
  name: z.string(),
  issues: z.int(),
  highest_number: z.int(),
  known_project_id: fields.id.nullable(),
  /** Null in an export that knows its projects only by their issues. */
  outline: outline.nullable(),
  /** Where it has been sent. */
  project_id: fields.id.nullable(),
});
export type UploadedProject = z.infer<typeof uploadedProject>;

const schema = rowSchema({ file_name: z.string(), projects: z.array(uploadedProject) });

/**
 * An export of ours that has been split into a file for each project. Each waits under the id that
 * its import will have, and is that import's once it is started. Only whoever uploaded it sees it.
 */
export type UploadRow = z.infer<typeof schema>;

export const UploadRow = defineServerEntity<UploadRow>({
  name: 'import_upload',
  noun: 'Upload',
  schema,
});

export function importIdOf(uploadId: string, source: string): string {
  return derivedId('import', uploadId, source);
}
