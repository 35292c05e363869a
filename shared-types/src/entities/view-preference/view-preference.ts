import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { defineMutation } from '../../sync/mutation';
import {
  displayFiltersSchema,
  displayPropertiesSchema,
  type DisplayFilters,
} from '../../views/display';
import { issueFilterSchema } from '../../views/issue-filter';
import { inProject } from '../project/project-policy';

const groupKeys = z.array(z.string().max(100)).max(LIMITS.bulk);

const place = {
  project_id: id.nullable(),
  /** Which list of the project or the workspace: `issues`, `archive`, `view:{id}`, `assigned`. */
  scope: z.string().min(1).max(100),
};

const choices = {
  filters: issueFilterSchema,
  display_filters: displayFiltersSchema,
  display_properties: displayPropertiesSchema,
  /** The groups and sub-groups that are collapsed. */
  kanban_filters: z.strictObject({ group_by: groupKeys, sub_group_by: groupKeys }).partial(),
  column_widths: z
    .array(z.strictObject({ column: z.string().max(100), width: z.int().min(1).max(4000) }))
    .max(200),
};

export const viewPreferencePatch = z.strictObject(choices).partial();
export const viewPreferenceSchema = rowSchema({
  user_id: id,
  ...place,
  ...choices,
  /** Absent from older rows, in which a project's list without a chosen order is in manual order. */
  has_usual_order: z.literal(true).optional(),
});

/** How one user last looked at one list of issues. */
export type ViewPreference = z.infer<typeof viewPreferenceSchema>;

export const ViewPreference = defineEntity<ViewPreference>({
  name: 'view_preference',
  noun: 'Preference',
  schema: viewPreferenceSchema,
  set: inReferenceSet,
  audiences: ({ project_id, user_id }) => [
    project_id ? audience.projectUser(project_id, user_id) : audience.user(user_id),
  ],
});

export type PreferencePlace = Pick<ViewPreference, keyof typeof place>;

export const NO_PREFERENCE: Pick<ViewPreference, keyof typeof choices> = {
  filters: {},
  display_filters: {},
  display_properties: {},
  kanban_filters: {},
  column_widths: [],
};

export function viewPreferenceId(userId: string, { project_id, scope }: PreferencePlace): string {
  return derivedId(ViewPreference.name, userId, project_id ?? '', scope);
}

/** The stored display choices, with the order that they stand for. A view has an order of its own. */
export function displayOfPreference(preference: ViewPreference): DisplayFilters {
  const { project_id, scope, display_filters, has_usual_order } = preference;
  const isManual = !has_usual_order && project_id !== null && !scope.startsWith('view:');
  return isManual ? { order_by: 'sort_order', ...display_filters } : display_filters;
}

/** Display choices are merged into those stored, and the rest replace them. `reset` starts afresh. */
export const setViewPreference = defineMutation({
  name: 'view_preference.set',
  args: z.strictObject({ ...place, patch: viewPreferencePatch, reset: z.boolean().optional() }),
  policy(tx, { project_id }) {
    if (project_id) inProject(can.readProject)(tx, { project_id });
  },
  run(tx, { patch, reset, ...where }) {
    const user_id = tx.context.actor_id;
    const rowId = viewPreferenceId(user_id, where);
    const stored = tx.get(ViewPreference, rowId);
    const base = stored && !reset ? stored : NO_PREFERENCE;
    const merged = {
      filters: patch.filters ?? base.filters,
      display_filters: { ...base.display_filters, ...patch.display_filters },
      display_properties: { ...base.display_properties, ...patch.display_properties },
      kanban_filters: { ...base.kanban_filters, ...patch.kanban_filters },
      column_widths: patch.column_widths ?? base.column_widths,
    };
    if (stored) tx.update(ViewPreference, stored, merged);
    else
      tx.create(ViewPreference, { id: rowId, user_id, ...where, ...merged, has_usual_order: true });
  },
});
