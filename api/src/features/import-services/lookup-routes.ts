import {
  asanaPriorityField,
  asanaSection,
  asanaThing,
  IMPORT_SERVICES,
  jiraProject,
  jiraResource,
  sourceId,
  sourcePriority,
  sourceState,
  sourceThing,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Route } from '../../core/http/route';
import { AsanaApi } from '../../integrations/importers/live/asana/asana-api';
import { stateOf as asanaState } from '../../integrations/importers/live/asana/asana-task';
import { guessPriority } from '../../integrations/importers/live/guesses';
import { JiraApi } from '../../integrations/importers/live/jira/jira-api';
import { stateOf as jiraState } from '../../integrations/importers/live/jira/jira-issue';
import { LinearApi } from '../../integrations/importers/live/linear/linear-api';
import { stateOf as linearState } from '../../integrations/importers/live/linear/linear-issue';
import { ServiceError } from '../../integrations/importers/live/service-error';
import { projectWithAvatar, resourceWithAvatar } from './avatar-routes';
import { connectionOf, inWorkspace, siloRoute, type SiloScope } from './silo-route';

// What the wizard asks of each tracker.

const count = z.number();

function jiraRoutes(service: 'jira' | 'jira-server'): Route[] {
  const ofSite = inWorkspace.extend({ cloudId: sourceId.optional() });
  const ofProject = ofSite.extend({ projectId: sourceId });
  function asking<Body extends z.ZodType<z.infer<typeof ofSite>>>(
    [path, what]: [string, string],
    body: Body,
    answer: z.ZodType,
    ask: (api: JiraApi, body: z.output<Body>, workspaceId: string) => Promise<unknown>,
  ): Route {
    return siloRoute({
      method: 'POST',
      path: `/${service}/${path}`,
      summary: `Read ${what} in ${IMPORT_SERVICES[service].name}`,
      body,
      answer,
      handle: (request) =>
        ask(
          new JiraApi(connectionOf(request, service), request.body.cloudId),
          request.body,
          request.workspaceId,
        ),
    });
  }
  return [
    asking(
      ['resources', 'your sites'],
      inWorkspace,
      z.array(jiraResource),
      async (api, _, workspaceId) =>
        (await api.resources()).map((one) => resourceWithAvatar(service, workspaceId, one)),
    ),
    asking(
      ['projects', 'the projects'],
      ofSite,
      z.array(jiraProject),
      async (api, { cloudId }, workspaceId) =>
        (await api.projects()).map((one) =>
          projectWithAvatar(service, { workspaceId, cloudId }, one),
        ),
    ),
    asking(['states', 'a project’s statuses'], ofProject, z.array(sourceState), async (api, body) =>
      (await api.statuses(body.projectId)).map(jiraState),
    ),
    asking(['priorities', 'the priorities'], ofSite, z.array(sourcePriority), async (api) =>
      (await api.priorities()).map((one) => ({ ...one, priority: guessPriority(one.name) })),
    ),
    asking(['labels', 'the labels'], ofProject.partial(), z.array(z.string()), (api, body) =>
      api.labels(body.projectId),
    ),
    asking(['issue-count', 'how many issues a project has'], ofProject, count, (api, body) =>
      api.issueCount(body.projectId),
    ),
  ];
}

const linear = (scope: SiloScope): LinearApi => new LinearApi(connectionOf(scope, 'linear'));
const ofTeam = inWorkspace.extend({ teamId: sourceId });

const linearRoutes = [
  siloRoute({
    method: 'GET',
    path: '/linear/org',
    summary: 'Read your Linear workspace',
    query: inWorkspace.strict(),
    answer: sourceThing.extend({ urlKey: z.string() }),
    handle: (request) => linear(request).organization(),
  }),
  siloRoute({
    method: 'POST',
    path: '/linear/teams',
    summary: 'Read the teams in Linear',
    body: inWorkspace,
    answer: z.array(sourceThing.extend({ key: z.string(), issueCount: count })),
    handle: (request) => linear(request).teams(),
  }),
  siloRoute({
    method: 'POST',
    path: '/linear/team-states',
    summary: 'Read a team’s states in Linear',
    body: ofTeam,
    answer: z.array(sourceState),
    handle: async (request) => (await linear(request).states(request.body.teamId)).map(linearState),
  }),
  siloRoute({
    method: 'POST',
    path: '/linear/team-issue-count',
    summary: 'Read how many issues a team has in Linear, archived ones too',
    body: ofTeam,
    answer: count,
    handle: async (request) => (await linear(request).team(request.body.teamId)).issueCount,
  }),
];

const asana = (scope: SiloScope): AsanaApi => new AsanaApi(connectionOf(scope, 'asana'));
const ofAsanaProject = inWorkspace.extend({ projectGid: sourceId }).strict();

/** Asana's free plan has no custom fields, and refuses to list them. */
async function priorityFields(api: AsanaApi, project: string): Promise<unknown[]> {
  const settings = await api.fieldSettings(project).catch((error: unknown) => {
    if (error instanceof ServiceError && error.status === 402) return [];
    throw error;
  });
  return settings
    .filter(({ custom_field }) => custom_field.resource_subtype === 'enum')
    .map(({ custom_field: { gid, name, enum_options } }) => ({
      gid,
      name,
      is_likely: /priori|urgen|severity/i.test(name),
      enum_options: enum_options.map((one) => ({ ...one, priority: guessPriority(one.name) })),
    }));
}

const asanaRoutes = [
  siloRoute({
    method: 'GET',
    path: '/asana/workspaces',
    summary: 'Read your Asana workspaces',
    query: inWorkspace.strict(),
    answer: z.array(asanaThing),
    handle: (request) => asana(request).workspaces(),
  }),
  siloRoute({
    method: 'GET',
    path: '/asana/projects',
    summary: 'Read a workspace’s projects in Asana',
    query: inWorkspace.extend({ workspaceGid: sourceId }).strict(),
    answer: z.array(asanaThing),
    handle: (request) => asana(request).projects(request.query.workspaceGid),
  }),
  siloRoute({
    method: 'GET',
    path: '/asana/sections',
    summary: 'Read a project’s sections in Asana',
    query: ofAsanaProject,
    answer: z.array(asanaSection),
    async handle(request) {
      const sections = await asana(request).sections(request.query.projectGid);
      return sections.map((section) => ({ ...section, group: asanaState(section).group }));
    },
  }),
  siloRoute({
    method: 'GET',
    path: '/asana/priorities',
    summary: 'Read the fields of an Asana project that could hold its priorities',
    query: ofAsanaProject,
    answer: z.array(asanaPriorityField),
    handle: (request) => priorityFields(asana(request), request.query.projectGid),
  }),
  siloRoute({
    method: 'GET',
    path: '/asana/project-task-count',
    summary: 'Read how many tasks a project has in Asana, without their subtasks',
    query: ofAsanaProject,
    answer: z.object({ num_tasks: count }),
    handle: async (request) => ({
      num_tasks: await asana(request).taskCount(request.query.projectGid),
    }),
  }),
];

export const lookupRoutes: Route[] = [
  ...jiraRoutes('jira'),
  ...jiraRoutes('jira-server'),
  ...linearRoutes,
  ...asanaRoutes,
];
