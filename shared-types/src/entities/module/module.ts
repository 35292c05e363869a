import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, idList, instant, name, sortOrder, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const moduleStatus = z.enum([
  'backlog',
  'planned',
  'in-progress',
  'paused',
  'completed',
  'cancelled',
]);
export type ModuleStatus = z.infer<typeof moduleStatus>;

export const moduleFields = {
  name,
  description: summary,
  status: moduleStatus,
  lead_id: id.nullable(),
  member_ids: idList,
  start_date: calendarDate.nullable(),
  target_date: calendarDate.nullable(),
  sort_order: sortOrder,
};

export const moduleSchema = rowSchema({
  project_id: id,
  ...moduleFields,
  archived_at: instant.nullable(),
});

/** A part of a project's work. An issue can be in several. */
export type Module = z.infer<typeof moduleSchema>;

export const Module = defineEntity<Module>({
  name: 'module',
  noun: 'Module',
  schema: moduleSchema,
  set: inReferenceSet,
  audiences: (module) => [audience.project(module.project_id)],
});
