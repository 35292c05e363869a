import { z } from 'zod';
import { audience } from '../../access/audiences';
import { calendarDate, id, instant, name, sortOrder, summary, timeZone } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { priority } from '../issue/issue';
import { coverImage, logoProps } from './project-look';

export const PRIVATE_PROJECT = 0;
export const PUBLIC_PROJECT = 2;

export const projectIdentifier = z
  .string()
  .trim()
  .toUpperCase()
  .regex(
    new RegExp(`^[\\p{L}\\p{N}]{1,${LIMITS.projectIdentifier}}$`, 'u'),
    `must be 1 to ${LIMITS.projectIdentifier} letters and digits`,
  );

const idleMonths = z.int().min(0).max(120);

export const projectFields = {
  name,
  identifier: projectIdentifier,
  description: summary,
  network: z.literal([PRIVATE_PROJECT, 1, PUBLIC_PROJECT]).describe('2 is public; else private'),
  timezone: timeZone,
  project_lead: id.nullable(),
  logo_props: logoProps.nullable().describe('Its icon'),
  cover_image: coverImage.nullable(),
  priority,
  state_id: id.nullable().describe('Its project state; null until the workspace has any'),
  start_date: calendarDate.nullable(),
  end_date: calendarDate.nullable(),
  sort_order: sortOrder,
  cycle_view: z.boolean(),
  module_view: z.boolean(),
  issue_views_view: z.boolean(),
  page_view: z.boolean(),
  inbox_view: z.boolean(),
  is_time_tracking_enabled: z.boolean(),
  archive_in: idleMonths.describe(
    'Months after which a closed, untouched issue is archived; 0 is never',
  ),
  close_in: idleMonths.describe(
    'Months after which an open, untouched issue is closed; 0 is never',
  ),
  default_state: id
    .nullable()
    .describe('The state it is closed into; else the first cancelled one'),
};

export const projectSchema = rowSchema({
  ...projectFields,
  archived_at: instant.nullable(),
  is_issue_type_enabled: z.boolean(),
});

export type Project = z.infer<typeof projectSchema>;

export const Project = defineEntity<Project>({
  name: 'project',
  noun: 'Project',
  schema: projectSchema,
  set: inReferenceSet,
  audiences: (project) => [
    project.network === PUBLIC_PROJECT ? audience.staff : audience.admins,
    audience.project(project.id),
  ],
});
