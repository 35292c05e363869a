import {
  can,
  NO_PREFERENCE,
  setViewPreference,
  ViewPreference,
  viewPreferenceId,
  viewPreferencePatch,
  viewPreferenceSchema,
  type PreferencePlace,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, workspaceRoute, type Route, type Writer } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';

type Patch = z.infer<typeof viewPreferencePatch>;

const { project_id, scope, display_properties } = viewPreferenceSchema.shape;
const answer = viewPreferencePatch.required().extend({ project_id, scope });
const properties = z.strictObject({ properties: display_properties });

/** The choices may also come wrapped, as Plane's clients send them. */
const choices = viewPreferencePatch.extend({
  scope: scope.optional(),
  view_props: viewPreferencePatch.optional(),
});

function issuesOf({ projectId }: ProjectScope): PreferencePlace {
  return { project_id: projectId, scope: 'issues' };
}

async function read(
  { reader, rights }: WorkspaceScope,
  place: PreferencePlace,
): Promise<z.infer<typeof answer>> {
  const [stored] = await reader.getMany(ViewPreference, [viewPreferenceId(rights.user_id, place)]);
  const { filters, display_filters, kanban_filters, column_widths, ...rest } =
    stored ?? NO_PREFERENCE;
  const chosen = { filters, display_filters, kanban_filters, column_widths };
  return { ...place, ...chosen, display_properties: rest.display_properties };
}

async function store(
  request: WorkspaceScope & Writer,
  place: PreferencePlace,
  { scope: named = place.scope, view_props, ...given }: z.infer<typeof choices>,
): Promise<z.infer<typeof answer>> {
  const where = { ...place, scope: named };
  const patch: Patch = { ...view_props, ...given };
  await request.mutate(setViewPreference, { ...where, patch });
  return read(request, where);
}

const inProject = { permission: can.readProject } as const;

const storing = {
  ...inProject,
  summary: 'Store how the caller sees the project’s issues. Display choices are merged',
  body: ignoringReadOnly(choices, answer),
  answer,
  handle: (request: ProjectScope & Writer & { body: z.infer<typeof choices> }) =>
    store(request, issuesOf(request), request.body),
};

/** For a list within a project, such as a cycle's. `scopeOf` checks the path and names the list. */
export function userPropertyRoutes(
  base: string,
  noun: string,
  scopeOf: (request: ProjectScope) => Promise<string>,
): Route[] {
  const common = { ...inProject, path: `${base}/user-properties`, answer };
  const placeOf = async (request: ProjectScope): Promise<PreferencePlace> => ({
    project_id: request.projectId,
    scope: await scopeOf(request),
  });
  return [
    projectRoute({
      ...common,
      method: 'GET',
      summary: `Read how the caller has chosen to see the issues of ${noun}`,
      handle: async (request) => read(request, await placeOf(request)),
    }),
    projectRoute({
      ...common,
      method: 'PATCH',
      summary: `Store how the caller sees the issues of ${noun}. Display choices are merged`,
      body: ignoringReadOnly(choices.omit({ scope: true }), answer),
      handle: async (request) => store(request, await placeOf(request), request.body),
    }),
  ];
}

export const preferenceRoutes: Route[] = [
  projectRoute({
    ...inProject,
    method: 'GET',
    path: '/user-properties',
    summary: 'Read how the caller has chosen to see the project’s issues',
    answer,
    handle: (request) => read(request, issuesOf(request)),
  }),
  projectRoute({ ...storing, method: 'PATCH', path: '/user-properties' }),
  projectRoute({ ...storing, method: 'POST', path: '/project-views' }),
  workspaceRoute({
    method: 'POST',
    path: '/workspace-views',
    summary: 'Store how the caller sees a global view; all-issues, unless scope names another',
    permission: can.readWorkspace,
    body: ignoringReadOnly(choices, answer),
    answer,
    handle: (request) => store(request, { project_id: null, scope: 'all-issues' }, request.body),
  }),
  projectRoute({
    ...inProject,
    method: 'GET',
    path: '/issue-display-properties',
    summary: 'Read which properties the caller has switched on or off',
    answer: properties,
    handle: async (request) => ({
      properties: (await read(request, issuesOf(request))).display_properties,
    }),
  }),
  projectRoute({
    ...inProject,
    method: 'POST',
    path: '/issue-display-properties',
    summary: 'Switch properties on or off for the caller',
    body: properties,
    answer: properties,
    async handle(request) {
      const patch = { display_properties: request.body.properties };
      return { properties: (await store(request, issuesOf(request), patch)).display_properties };
    },
  }),
];
