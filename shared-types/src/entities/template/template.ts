import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, name, htmlUpTo } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { issueFields } from '../issue/issue';

/** What one issue of a template starts with. `{date}` in its name becomes the day it is made for. */
export const blueprintSchema = z
  .strictObject(issueFields)
  .omit({ start_date: true, target_date: true, sort_order: true, parent_id: true, cycle_id: true })
  .extend({ due_in_days: z.int().min(0).max(3650).nullable() })
  .partial()
  .required({ name: true });
export type Blueprint = z.infer<typeof blueprintSchema>;

export const templateFields = {
  name,
  description_html: htmlUpTo(LIMITS.templateBytes).describe('The description of the issue'),
  issue: blueprintSchema,
  sub_issues: z
    .array(blueprintSchema)
    .max(LIMITS.templateSubIssues, `can be at most ${LIMITS.templateSubIssues}`),
};

export const templateSchema = rowSchema({ project_id: id, ...templateFields });

export type Template = z.infer<typeof templateSchema>;

export const Template = defineEntity<Template>({
  name: 'template',
  noun: 'Template',
  schema: templateSchema,
  set: inReferenceSet,
  audiences: (template) => [audience.projectStaff(template.project_id)],
});
