import { newId } from '@slipway/shared-types';
import { admins, anyone, create, guests, signedIn, team, unique } from './rows';

const SLACK = '/silo/api/slack';
const ONE = 'workspace-integrations/{integration_id}';
const SYNC = `${ONE}/github-repository-sync/`;

const naming = async () => ({ body: { workspaceId: team.workspace.id } });
const ofCaller = async (caller) => ({
  workspace_id: team.workspace.id,
  user_id: caller.id ?? team.admin.id,
});
const unknown = async () => ({ id: newId(), body: {} });
const newHost = () => ({ host: 'github', base_url: `https://${unique()}.example` });
const connection = (body) => async () => ({
  integration_id: (await team.admin.post(`${team.W}/workspace-integrations/`, newHost())).id,
  body,
});

/** There is no Slack app and no GitHub token, so an admin is told 400 before either is asked. */
export const INTEGRATIONS = {
  [`GET ${SLACK}/manifest/`]: [signedIn(200)],
  [`GET ${SLACK}/auth/callback/`]: [signedIn(400)],
  [`POST ${SLACK}/app/auth/url/`]: [admins(400), naming],
  [`GET ${SLACK}/app/status/{workspace_id}/`]: [admins(200), ofCaller],
  [`POST ${SLACK}/app/disconnect/`]: [admins(200), naming],
  [`POST ${SLACK}/user/auth/url/`]: [guests(400), naming],
  [`GET ${SLACK}/user/status/{workspace_id}/{user_id}/`]: [guests(200), ofCaller],
  [`POST ${SLACK}/user/disconnect/`]: [guests(200), naming],
  [`POST ${SLACK}/events/`]: [anyone(400)],
  [`POST ${SLACK}/commands/`]: [anyone(400)],
  [`POST ${SLACK}/interactions/`]: [anyone(400)],
  'PATCH W/slack/account/': [guests(200), async () => ({ body: { notifies: true } })],
  'DELETE W/slack/last-error/': [admins(204)],
  'GET W/slack/channels/': [admins(400)],
  'GET W/slack/feeds/': [admins(200)],
  'DELETE W/slack/feeds/{id}/': [admins(204), unknown],
  'POST P/slack-feeds/': [admins(400), async () => ({ body: { channel_id: 'C1' } })],

  'POST /silo/api/github/events/{id}/': [anyone(404), unknown],
  'POST /silo/api/gitlab/events/{id}/': [anyone(404), unknown],
  'GET W/workspace-integrations/': [admins(200)],
  'POST W/workspace-integrations/': [admins(201), async () => ({ body: newHost() })],
  [`PATCH W/${ONE}/`]: [admins(200), connection({ last_error: null })],
  [`POST W/${ONE}/regenerate/`]: [admins(200), connection()],
  [`DELETE W/${ONE}/`]: [admins(204), connection()],
  [`GET W/${SYNC}`]: [admins(200), connection()],
  [`GET P/${SYNC}`]: [admins(200), connection()],
  [`POST P/${SYNC}`]: [admins(400), connection({ repository: 'acme/engine' })],
  [`DELETE P/${SYNC}`]: [admins(204), connection()],
  'GET P/pull-request-states/': [admins(200)],
  'PATCH P/pull-request-states/': [admins(200), async () => ({ body: { merged_state_id: null } })],
  'GET P/issues/{issue_id}/code-links/': [
    guests(200),
    async () => ({ issue_id: (await create('issues')).id }),
  ],
};
