import { admins, signedIn, team } from './rows';

const SILO = '/silo/api';
const CREDENTIALS = `${SILO}/credentials/{workspace_id}/{user_id}`;

const each = (routes, row) => Object.fromEntries(routes.map((route) => [route, row]));
const asking = (more) => async () => ({ query: `?workspaceId=${team.workspace.id}${more}` });
const posting = async () => ({
  body: { workspaceId: team.workspace.id, projectId: '1', teamId: '1' },
});
const ofCaller = async (caller) => ({
  workspace_id: team.workspace.id,
  user_id: caller.id ?? team.admin.id,
  query: '?source=LINEAR',
});

const meta = () => ({ meta: { planeProject: team.project, teamId: '1', teamName: 'Core' } });
const newConfig = async () => (await team.admin.post(`${SILO}/job-configs/`, meta())).insertedId;
const newJob = async () => ({
  workspace_id: team.workspace.id,
  project_id: team.project.id,
  migration_type: 'LINEAR',
  config: await newConfig(),
});
const jobId = async () => (await team.admin.post(`${SILO}/jobs/`, await newJob())).insertedId;

const JIRA_LOOKUPS = ['resources', 'projects', 'states', 'priorities', 'labels', 'issue-count'];

/** No tracker is connected, so an admin is told 400 before any is asked. */
export const IMPORT_SERVICES = {
  [`GET ${SILO}/jobs/`]: [admins(200), asking('')],
  [`POST ${SILO}/job-configs/`]: [admins(201), async () => ({ body: meta() })],
  [`POST ${SILO}/jobs/`]: [admins(201), async () => ({ body: await newJob() })],
  [`POST ${SILO}/jobs/run/`]: [admins(400), async () => ({ body: { jobId: await jobId() } })],
  [`PUT ${SILO}/jobs/{id}/`]: [
    admins(200),
    async () => ({ id: await jobId(), body: { config: await newConfig() } }),
  ],
  [`DELETE ${SILO}/jobs/{id}/`]: [admins(204), async () => ({ id: await jobId() })],
  [`POST ${SILO}/feature-flags/`]: [signedIn(200), async () => ({ body: {} })],
  ...each([`GET ${CREDENTIALS}/`, `POST ${CREDENTIALS}/deactivate/`], [admins(200), ofCaller]),
  [`POST ${CREDENTIALS}/token-verify/`]: [admins(400), ofCaller],
  // Without a site, Jira's form is refused after the caller has been checked.
  ...each(
    ['jira', 'jira-server'].map((service) => `POST ${SILO}/${service}/auth/pat/`),
    [
      admins(400),
      async () => ({ body: { workspaceId: team.workspace.id, personalAccessToken: 'token' } }),
    ],
  ),
  // With a token these would ask the tracker; the importers' own test has the roles.
  ...each(
    ['linear', 'asana'].map((service) => `POST ${SILO}/${service}/auth/pat/`),
    [signedIn(400), posting],
  ),
  ...each(
    ['jira', 'linear', 'asana'].map((service) => `GET ${SILO}/${service}/auth/callback/`),
    [signedIn(400)],
  ),
  ...each(
    [
      ...['jira', 'linear', 'asana'].map((service) => `${service}/auth/url`),
      ...JIRA_LOOKUPS.flatMap((name) => [`jira/${name}`, `jira-server/${name}`]),
      ...['teams', 'team-states', 'team-issue-count'].map((name) => `linear/${name}`),
    ].map((path) => `POST ${SILO}/${path}/`),
    [admins(400), posting],
  ),
  ...each([`GET ${SILO}/linear/org/`, `GET ${SILO}/asana/workspaces/`], [admins(400), asking('')]),
  ...each(
    ['jira', 'jira-server'].map((service) => `GET ${SILO}/${service}/avatar/`),
    [admins(400), asking('&projectId=1')],
  ),
  [`GET ${SILO}/asana/projects/`]: [admins(400), asking('&workspaceGid=1')],
  ...each(
    ['sections', 'priorities', 'project-task-count'].map((name) => `GET ${SILO}/asana/${name}/`),
    [admins(400), asking('&projectGid=1')],
  ),
};
