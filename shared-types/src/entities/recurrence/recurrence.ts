import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, instant } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const scheduleFields = {
  unit: z.enum(['day', 'week', 'month', 'year']),
  interval: z.int().min(1).max(365).describe('Every so many units'),
  weekdays: z
    .array(z.int().min(0).max(6))
    .max(7)
    .describe('With weeks; 0 is Sunday. Without any, the weekday of the start'),
  start_date: calendarDate,
  end_date: calendarDate.nullable(),
  time: z.iso.time({ precision: -1, error: 'must be a time such as 09:00' }),
};
export type Schedule = z.infer<z.ZodObject<typeof scheduleFields>>;

export const recurrenceFields = { template_id: id, is_active: z.boolean(), ...scheduleFields };

export const recurrenceSchema = rowSchema({
  project_id: id,
  ...recurrenceFields,
  covered_until: instant.describe('The occurrences up to here have been made, or are not owed'),
});

/** Makes an issue from a template at each occurrence of a schedule, in the project's time zone. */
export type Recurrence = z.infer<typeof recurrenceSchema>;

export const Recurrence = defineEntity<Recurrence>({
  name: 'recurrence',
  noun: 'Recurrence',
  schema: recurrenceSchema,
  set: inReferenceSet,
  audiences: (recurrence) => [audience.projectStaff(recurrence.project_id)],
});
