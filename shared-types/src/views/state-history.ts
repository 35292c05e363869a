import { z } from 'zod';
import { stateGroup } from '../entities/state/state';
import { id, instant } from '../fields';

/** What a project's issues cannot tell of themselves: the state groups that they have left. */
export const stateHistorySchema = z.object({
  /** For each issue that changed group, when it did and which group it left, oldest first. */
  departures: z.record(id, z.array(z.tuple([instant, stateGroup]))),
  /** When each issue that has been completed since then first entered a started state. */
  started_at: z.record(id, instant),
});

export type StateHistory = z.infer<typeof stateHistorySchema>;
