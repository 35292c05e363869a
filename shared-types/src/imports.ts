import { z } from 'zod';
import { id } from './fields';

export const importStatus = z.enum([
  'created',
  'initiated',
  'pulling',
  'pulled',
  'transforming',
  'transformed',
  'pushing',
  'finished',
  'error',
]);

export const dateOrder = z.enum(['day_first', 'month_first']);

export const importJobSchema = z.object({
  id,
  project_id: id,
  initiator_id: id,
  file_name: z.string(),
  format: z.string().nullable(),
  status: importStatus,
  counts: z.object({
    /** Issues in the file; 0 until it has been read. */
    total: z.int(),
    /** Issues dealt with so far, whether created or already there. */
    processed: z.int(),
    issues: z.int(),
    /** Left alone because an earlier import brought them in. */
    existing: z.int(),
    /** Records that are not issues; the warnings say why. */
    skipped: z.int(),
    states: z.int(),
    labels: z.int(),
  }),
  warnings: z.array(z.string()),
  error: z.string().nullable(),
  created_at: z.string(),
  end_time: z.string().nullable(),
});
export type ImportJob = z.infer<typeof importJobSchema>;
