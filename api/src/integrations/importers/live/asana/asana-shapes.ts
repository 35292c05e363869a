import { z } from 'zod';
import { listOf } from '../translation';

// Asana sends only the fields that are asked for. Each list of them stands beside its shape.

const text = z.string().nullish();
const reference = z.object({ gid: z.string() });

export const asanaNamed = reference.extend({ name: text.transform((name) => name ?? '') });
export type AsanaNamed = z.infer<typeof asanaNamed>;

export const asanaUser = asanaNamed.extend({ email: text });
export type AsanaUser = z.infer<typeof asanaUser>;

export const FIELD_SETTING =
  'custom_field.name,custom_field.resource_subtype,custom_field.enum_options.name';
export const asanaFieldSetting = z.object({
  custom_field: asanaNamed.extend({ resource_subtype: text, enum_options: listOf(asanaNamed) }),
});

const FIELD_VALUE = `name display_value text_value number_value enum_value.name
  multi_enum_values.name date_value.date people_value.name`;
const asanaFieldValue = asanaNamed.extend({
  display_value: text,
  text_value: text,
  number_value: z.number().nullish(),
  enum_value: asanaNamed.nullish(),
  multi_enum_values: listOf(asanaNamed),
  date_value: z.object({ date: text }).nullish(),
  people_value: listOf(asanaNamed),
});
export type AsanaFieldValue = z.infer<typeof asanaFieldValue>;

export const TASK = `name html_notes resource_subtype custom_type.name completed completed_at
  created_at modified_at start_on due_on created_by assignee.name followers.name parent tags.name
  memberships.project.name memberships.section.name dependencies dependents num_subtasks
  actual_time_minutes ${FIELD_VALUE.replace(/\S+/g, 'custom_fields.$&')}`.replace(/\s+/g, ',');

export const asanaTask = asanaNamed.extend({
  html_notes: text,
  resource_subtype: text,
  custom_type: asanaNamed.nullish(),
  completed: z.boolean(),
  completed_at: text,
  created_at: text,
  modified_at: text,
  start_on: text,
  due_on: text,
  created_by: asanaNamed.nullish(),
  assignee: asanaNamed.nullish(),
  followers: listOf(asanaNamed),
  parent: reference.nullish(),
  tags: listOf(asanaNamed),
  memberships: listOf(z.object({ project: asanaNamed, section: asanaNamed.nullish() })),
  dependencies: listOf(reference),
  dependents: listOf(reference),
  num_subtasks: z.number().default(0),
  actual_time_minutes: z.number().nullish(),
  custom_fields: listOf(asanaFieldValue),
});
export type AsanaTask = z.infer<typeof asanaTask>;

export const STORY = 'resource_subtype,html_text,created_at,created_by.name';
export const asanaStory = reference.extend({
  resource_subtype: text,
  html_text: text,
  created_at: text,
  created_by: asanaNamed.nullish(),
});

export const ATTACHMENT = 'name,host,size,created_at,view_url,permanent_url';
export const asanaAttachment = asanaNamed.extend({
  host: text,
  size: z.number().nullish(),
  created_at: text,
  view_url: text,
  permanent_url: text,
});

export const TIME_ENTRY = 'duration_minutes,entered_on,created_by.name';
export const asanaTimeEntry = reference.extend({
  duration_minutes: z.number(),
  entered_on: text,
  created_by: asanaNamed.nullish(),
});

/** What takes a request of its own for each task. */
export interface TaskParts {
  stories: z.infer<typeof asanaStory>[];
  attachments: z.infer<typeof asanaAttachment>[];
  timeEntries: z.infer<typeof asanaTimeEntry>[];
}
