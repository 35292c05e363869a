import {
  comparePlansManually,
  comparingCycles,
  cycleStatus,
  foldText,
  statusOfCycle,
  type Cycle,
} from '@slipway/shared-types';
import { z } from 'zod';
import { days, isWithin, joined } from '../planning/plan-search';

const searchSchema = z.object({
  tab: z.enum(['all', 'archived']).optional().catch(undefined),
  order: z.literal('manual').optional().catch(undefined),
  status: joined(cycleStatus),
  start_date: days,
  end_date: days,
});

/** What the address of a project's cycles holds. Without `tab` it shows the active cycle. */
export type CycleSearch = z.infer<typeof searchSchema>;

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function validateCycleSearch(search: Record<string, unknown>): CycleSearch {
  return searchSchema.parse(search);
}

export function arrangeCycles(
  cycles: readonly Cycle[],
  search: CycleSearch,
  query: string,
  today: string,
): Cycle[] {
  const wanted = foldText(query.trim());
  return cycles
    .filter(
      (cycle) =>
        foldText(cycle.name).includes(wanted) &&
        (search.status?.split(',').includes(statusOfCycle(cycle, today)) ?? true) &&
        isWithin(cycle.start_date, search.start_date, today) &&
        isWithin(cycle.end_date, search.end_date, today),
    )
    .sort(search.order === 'manual' ? comparePlansManually : comparingCycles(today));
}
