import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import { idList } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';

export const widgetKey = z.enum([
  'assigned_issues',
  'created_issues',
  'overdue_issues',
  'recent_activity',
  'issues_by_state_groups',
  'issues_by_priority',
  'recent_projects',
  'recent_collaborators',
]);
export type WidgetKey = z.infer<typeof widgetKey>;

export const widgetFiltersSchema = z.strictObject({
  duration: z
    .enum(['none', 'today', 'this_week', 'this_month', 'this_year'])
    .describe('When issues are due'),
  tab: z.enum(['pending', 'upcoming', 'overdue', 'completed']),
  whose: z.enum(['mine', 'subscribed', 'all']).describe('Whose activity'),
  project_ids: idList.describe('Empty for all of the user’s projects'),
});
export type WidgetFilters = z.infer<typeof widgetFiltersSchema>;

const widgetChoices = z.strictObject({ is_visible: z.boolean(), filters: widgetFiltersSchema });

export const widgetSchema = rowSchema({ key: widgetKey, ...widgetChoices.shape });

/** One widget of its creator's home screen. There is no row until they change something. */
export type Widget = z.infer<typeof widgetSchema>;

export const Widget = defineEntity<Widget>({
  name: 'widget',
  noun: 'Widget',
  schema: widgetSchema,
  set: inReferenceSet,
  audiences: (widget) => [audience.user(widget.created_by)],
});

export const USUAL_WIDGET: z.infer<typeof widgetChoices> = {
  is_visible: true,
  filters: { duration: 'none', tab: 'pending', whose: 'subscribed', project_ids: [] },
};

export function dashboardId(workspaceId: string, userId: string): string {
  return derivedId('dashboard', workspaceId, userId);
}

export function widgetId(userId: string, key: WidgetKey): string {
  return derivedId(Widget.name, userId, key);
}

export const widgetPatch = z.strictObject({
  is_visible: z.boolean().optional(),
  filters: widgetFiltersSchema.partial().optional(),
});

export const setWidget = defineMutation({
  name: 'widget.set',
  args: widgetPatch.extend({ key: widgetKey }),
  policy: (tx) => can.readWorkspace.demand(tx.rights),
  run(tx, { key, ...given }) {
    const id = widgetId(tx.context.actor_id, key);
    const known = tx.get(Widget, id);
    const { is_visible, filters } = known ?? USUAL_WIDGET;
    const choices = { is_visible, ...given, filters: { ...filters, ...given.filters } };
    if (known) tx.update(Widget, known, choices);
    else tx.create(Widget, { id, key, ...choices });
  },
  undo(done, { key }): MutationCall[] {
    const [change] = done.changes();
    if (!change) return [];
    const { is_visible, filters } = done.changeOf(Widget, change.id)?.before ?? USUAL_WIDGET;
    return [callOf(setWidget, { key, is_visible, filters })];
  },
});
