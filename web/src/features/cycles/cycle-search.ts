import {
  comparePlansManually,
  comparingCycles,
  cycleStatus,
  dayTerm,
  foldText,
  NONE,
  readDayTerm,
  spansOf,
  statusOfCycle,
  type Cycle,
} from '@slipway/shared-types';
import { z } from 'zod';

const joined = (value: z.ZodType): z.ZodCatch<z.ZodOptional<z.ZodString>> =>
  z
    .string()
    .refine((text) => text.split(',').every((part) => value.safeParse(part).success))
    .optional()
    .catch(undefined);

const days = joined(dayTerm.or(z.literal(NONE)));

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

function isWithin(day: string | null, given: string | undefined, today: string): boolean {
  if (!given) return true;
  const values = given.split(',');
  if (!day) return values.includes(NONE);
  const spans = spansOf(
    values.flatMap((value) => readDayTerm(value) ?? []),
    today,
  );
  return spans.some(({ from, until }) => (!from || day >= from) && (!until || day < until));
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
