import {
  can,
  dashboardId,
  fields,
  Issue,
  issueSchema,
  Member,
  notFound,
  setWidget,
  State,
  todayIn,
  USUAL_WIDGET,
  Widget,
  widgetFigures,
  widgetFiltersSchema,
  widgetId,
  widgetKey,
  widgetPatch,
  type WidgetKey,
} from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { z } from 'zod';
import type { StoredRow } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { userRoute, workspaceRoute } from '../../core/http/route';
import type { UserScope } from '../../core/http/scopes';
import type { Reader } from '../../core/reads/reader';
import { commaJoined } from '../issues/list-parameters';
import { preferencesOf } from '../users/preference-routes';

const widgetAnswer = z.object({
  id: fields.id,
  key: widgetKey,
  is_visible: z.boolean(),
  widget_filters: widgetFiltersSchema,
});
const dashboardAnswer = z.object({
  id: fields.id,
  dashboard: z.object({ id: fields.id, type: z.literal('home') }),
  widgets: z.array(widgetAnswer),
});

async function dashboardOf(reader: Reader): Promise<z.infer<typeof dashboardAnswer>> {
  const { user_id } = reader.rights;
  const rows = await reader.getMany(
    Widget,
    widgetKey.options.map((key) => widgetId(user_id, key)),
  );
  const widgets = widgetKey.options.map((key) => {
    const { is_visible, filters } = rows.find((row) => row.key === key) ?? USUAL_WIDGET;
    return { id: widgetId(user_id, key), key, is_visible, widget_filters: filters };
  });
  const id = dashboardId(reader.workspaceId, user_id);
  return { id, dashboard: { id, type: 'home' }, widgets };
}

/** These paths name no workspace, but a dashboard's id tells which of the caller's it is. */
async function readerFor({ services, caller }: UserScope, id: string): Promise<Reader> {
  const memberships = await services.tables.findEverywhere(Member, {
    id: caller.user_id,
    is_active: true,
  });
  const workspaceId = memberships
    .map((member) => member.workspace_id)
    .find((one) => (caller.workspace_id ?? one) === one && dashboardId(one, caller.user_id) === id);
  if (!workspaceId) throw notFound('Dashboard');
  return services.access.readerOf(workspaceId, caller.user_id);
}

/** Spares reading the issues that a widget cannot count. */
function narrowingFor(key: WidgetKey, userId: string): Filter<StoredRow> {
  if (key === 'created_issues') return { created_by: userId };
  if (key === 'recent_activity') return {};
  return key.startsWith('recent_') ? { completed_at: null } : { assignee_ids: userId };
}

export const dashboard: Feature = {
  name: 'Home',
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/dashboard',
      summary: 'Read the caller’s home screen: its widgets and their filters',
      permission: can.readWorkspace,
      query: z.strictObject({ dashboard_type: z.literal('home').optional() }),
      answer: dashboardAnswer,
      handle: ({ reader }) => dashboardOf(reader),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/dashboard/{id}',
      summary: 'Read what a widget shows, by its stored filters or by those given',
      permission: can.readWorkspace,
      query: widgetFiltersSchema.partial().extend({
        widget_key: widgetKey,
        project_ids: commaJoined(fields.id).optional(),
        time_zone: fields.timeZone.optional().describe('Where today begins; UTC if left out'),
      }),
      answer: z.object({
        count: z.int(),
        issues: z.array(issueSchema),
        tallies: z.array(z.object({ id: z.string(), count: z.int() })),
      }),
      async handle(request) {
        const { reader, rights, services, query, param } = request;
        const { widget_key: key, time_zone = 'UTC', ...given } = query;
        const { id, widgets } = await dashboardOf(reader);
        if (id !== param('id')) throw notFound('Dashboard');
        const stored =
          widgets.find((widget) => widget.key === key)?.widget_filters ?? USUAL_WIDGET.filters;
        const { user_id, projects } = rights;
        const filter = { project_id: { $in: [...projects.keys()] }, ...narrowingFor(key, user_id) };
        const [issues, states] = await Promise.all([
          reader.find(Issue, filter),
          reader.list(State),
        ]);
        const weekStart = (await preferencesOf(request)).start_of_the_week;
        const today = todayIn(time_zone, services.now());
        return widgetFigures(key, { ...stored, ...given }, issues, {
          user_id,
          today,
          weekStart,
          states,
        });
      },
    }),
    userRoute({
      method: 'GET',
      path: '/api/dashboard/{id}',
      summary: 'Read one of the caller’s home screens by its id',
      answer: dashboardAnswer,
      handle: async (request) => dashboardOf(await readerFor(request, request.param('id'))),
    }),
    userRoute({
      method: 'PATCH',
      path: '/api/dashboard/{dashboard_id}/widgets/{id}',
      summary: 'Hide or show a widget, or change its filters',
      body: widgetPatch,
      answer: widgetAnswer,
      async handle(request) {
        const { services, caller, param, body } = request;
        const reader = await readerFor(request, param('dashboard_id'));
        const key = widgetKey.options.find((one) => widgetId(caller.user_id, one) === param('id'));
        if (!key) throw notFound(Widget.noun);
        const actor = { workspace_id: reader.workspaceId, user_id: caller.user_id };
        await services.pipeline.mutate(actor, setWidget, { ...body, key });
        return (await dashboardOf(reader)).widgets.find((widget) => widget.key === key);
      },
    }),
  ],
};
