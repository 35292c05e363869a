import { inboxType, type InboxFilter } from '@slipway/shared-types';
import { z } from 'zod';

const searchSchema = z.object({
  tab: z.literal('mentions').optional().catch(undefined),
  shelf: z.enum(['snoozed', 'archived']).optional().catch(undefined),
  type: z.array(inboxType).min(1).optional().catch(undefined),
  unread: z.literal(true).optional().catch(undefined),
  /** The entry that is open beside the list. */
  open: z.string().optional().catch(undefined),
});
export type InboxSearch = z.infer<typeof searchSchema>;

export function validateInboxSearch(search: Record<string, unknown>): InboxSearch {
  return searchSchema.parse(search);
}

/** Without `unread`, which must not take an entry out of the list just as it is opened. */
export function filterOf({ tab, shelf, type }: InboxSearch): InboxFilter {
  return {
    type,
    mentioned: tab === 'mentions',
    snoozed: shelf === 'snoozed',
    archived: shelf === 'archived',
  };
}
