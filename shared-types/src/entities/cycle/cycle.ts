import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, instant, name, sortOrder, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

/** A cycle has both dates or neither. */
export const cycleFields = {
  name,
  description: summary,
  start_date: calendarDate.nullable(),
  end_date: calendarDate.nullable(),
  sort_order: sortOrder,
};

export const cycleSchema = rowSchema({
  project_id: id,
  ...cycleFields,
  owned_by: id,
  archived_at: instant.nullable(),
  /** When it was over and its figures were frozen: the end of its last day, unless it ended early. */
  ended_at: instant.nullable(),
});

export type Cycle = z.infer<typeof cycleSchema>;

export const Cycle = defineEntity<Cycle>({
  name: 'cycle',
  noun: 'Cycle',
  schema: cycleSchema,
  set: inReferenceSet,
  audiences: (cycle) => [audience.project(cycle.project_id)],
});

export const cycleStatus = z.enum(['current', 'upcoming', 'draft', 'completed']);
export type CycleStatus = z.infer<typeof cycleStatus>;

/** `today` is the day in the project's time zone. A cycle runs to the end of its last day. */
export function statusOfCycle(
  { start_date, end_date, ended_at }: Cycle,
  today: string,
): CycleStatus {
  if (!start_date || !end_date) return 'draft';
  if (ended_at || today > end_date) return 'completed';
  return today < start_date ? 'upcoming' : 'current';
}
