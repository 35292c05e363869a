import { z } from 'zod';

const searchSchema = z.object({
  /** A tracker, or `file`. */
  source: z.string().optional().catch(undefined),
  wizard: z.literal(true).optional().catch(undefined),
  /** The job whose progress or report is open. */
  job: z.string().optional().catch(undefined),
  /** The uploaded export whose projects are shown. */
  upload: z.string().optional().catch(undefined),
  /** Why the tracker granted no access. */
  failure: z.string().optional().catch(undefined),
});
export type ImportSearch = z.infer<typeof searchSchema>;

export function validateImportSearch(search: Record<string, unknown>): ImportSearch {
  return searchSchema.parse(search);
}
