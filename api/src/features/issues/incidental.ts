import type { ServerTransaction } from '../../core/pipeline/server-transaction';

const INCIDENTAL =
  /^(import|sweep|trash|label|state|estimate|member|project|issue_type|issue_property|property_option)|^(cycle|module)\.(delete|restore)/;

/** Whether a mutation rewrites issues on the way to something else. Nobody has worked on them. */
export function isIncidental(tx: ServerTransaction): boolean {
  return INCIDENTAL.test(tx.mutationName);
}
