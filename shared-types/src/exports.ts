import { z } from 'zod';
import { id } from './fields';

export const exportFormat = z.enum(['csv', 'xlsx', 'json']);
export type ExportFormat = z.infer<typeof exportFormat>;

/** How long an export's file is kept. */
export const EXPORT_DAYS = 7;

export const exportJobSchema = z.object({
  id,
  type: z.enum(['issues', 'worklogs']),
  /** Of worklogs, as they were given. */
  filters: z.record(z.string(), z.string()).optional(),
  workspace: id,
  initiated_by: id,
  provider: exportFormat,
  project: z.array(id),
  /** Of the project, view or workspace. */
  name: z.string(),
  status: z.enum(['queued', 'processing', 'completed', 'failed', 'expired']),
  total: z.int(),
  processed: z.int(),
  /** In bytes. */
  size: z.int(),
  warnings: z.array(z.string()),
  error: z.string().nullable(),
  created_at: z.string(),
  updated_at: z.string(),
  created_by: id,
  updated_by: id,
  /** Where to download it, while it is `completed`. */
  url: z.string().nullable(),
});
export type ExportJob = z.infer<typeof exportJobSchema>;
