import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, optionalName, sortOrder, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import {
  displayFiltersSchema,
  displayPropertiesSchema,
  type DisplayFilters,
} from '../../views/display';
import { issueFilterSchema } from '../../views/issue-filter';

export const PUBLIC_VIEW = 0;
export const PRIVATE_VIEW = 1;

export const viewFields = {
  name: optionalName,
  description: summary,
  access: z.literal([PUBLIC_VIEW, PRIVATE_VIEW]).describe('0 is public, 1 is private'),
  is_locked: z.boolean(),
  sort_order: sortOrder,
  filters: issueFilterSchema,
  display_filters: displayFiltersSchema,
  display_properties: displayPropertiesSchema,
};

export const viewSchema = rowSchema({ project_id: id.nullable(), owned_by: id, ...viewFields });

/** A saved filter and display, of one project or, without `project_id`, of the workspace. */
export type View = z.infer<typeof viewSchema>;

export const View = defineEntity<View>({
  name: 'view',
  noun: 'View',
  schema: viewSchema,
  set: inReferenceSet,
  audiences({ access, project_id, owned_by }) {
    if (access === PUBLIC_VIEW) return [project_id ? audience.project(project_id) : audience.staff];
    return [project_id ? audience.projectUser(project_id, owned_by) : audience.user(owned_by)];
  },
});

/** A project's view that names no order is in manual order. The app names one in all it saves. */
export function displayOfView({ project_id, display_filters }: View): DisplayFilters {
  return project_id ? { order_by: 'sort_order', ...display_filters } : display_filters;
}

export function viewName(view: View): string {
  return view.name || 'Untitled';
}
