import { can, newId, Refusal, Workspace } from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { storedId } from '../../core/database/tables';
import { userRoute } from '../../core/http/route';
import {
  demandSignIn,
  type PublicScope,
  type UserScope,
  type WorkspaceScope,
} from '../../core/http/scopes';
import { startConsuming } from '../../core/log/log-consumer';
import { keepPending, takePending } from '../import-services/pending-store';
import { enterAsAdmin, enterAsMember } from '../import-services/silo-route';
import { sealed } from '../integrations/sealing';
import { BOT_SCOPES, CALLBACK_PATH, USER_SCOPES } from './manifest';
import { slackConsumer } from './send-news';
import { askSlack, demandSlackApp } from './slack-api';
import { accountStore, forgetTeam, teamOf, teamStore, type Team } from './slack-stores';

const PURPOSE = 'oauth slack';
const STATE_MINUTES = 15;

const grantSchema = z.object({
  access_token: z.string().optional(),
  team: z.object({ id: z.string(), name: z.string().default('Slack') }),
  authed_user: z.object({ id: z.string() }),
});
type Grant = z.infer<typeof grantSchema>;

function callbackOf({ services, ctx }: PublicScope): string {
  return services.address.url(CALLBACK_PATH, ctx.req);
}

export async function demandTeam({ services, workspaceId }: WorkspaceScope): Promise<Team> {
  const team = await teamOf(services, workspaceId);
  if (team) return team;
  throw new Refusal(
    'invalid',
    'This workspace is not connected to Slack. An admin connects it first.',
  );
}

export async function authorizationUrl(
  scope: WorkspaceScope,
  kind: 'app' | 'user',
): Promise<string> {
  demandSignIn(scope.caller);
  can.use.demand(scope.rights, 'INTEGRATIONS');
  const { client_id } = await demandSlackApp(scope.services);
  const asked: Record<string, string> =
    kind === 'app'
      ? { scope: BOT_SCOPES.join() }
      : { user_scope: USER_SCOPES.join(), team: (await demandTeam(scope)).team_id };
  const state = await keepPending(scope, PURPOSE, kind, STATE_MINUTES);
  const query = new URLSearchParams({
    client_id,
    ...asked,
    redirect_uri: callbackOf(scope),
    state,
  });
  return `${scope.services.settings.SLACK_URL}/oauth/v2/authorize?${query}`;
}

async function connectTeam(scope: WorkspaceScope, { team, access_token }: Grant): Promise<void> {
  const { services, workspaceId: workspace_id } = scope;
  if (!access_token) throw new Refusal('invalid', 'Slack gave the app no token.');
  const teams = services.database.collection(teamStore);
  const holder = await teams.findOne({ team_id: team.id, workspace_id: { $ne: workspace_id } });
  if (holder)
    throw new Refusal('conflict', `${team.name} is connected to another workspace on this server.`);
  const former = await teamOf(services, workspace_id);
  if (former && former.team_id !== team.id) await forgetTeam(services, former);
  await startConsuming(services, slackConsumer, workspace_id);
  const $set = {
    team_name: team.name,
    sealed_token: sealed(services, access_token),
    last_error: null,
  };
  await teams.updateOne(
    { workspace_id, team_id: team.id },
    { $set, $setOnInsert: { _id: newId() } },
    { upsert: true },
  );
  await audit(scope, { kind: 'settings', event: 'Slack connected', detail: team.name });
}

async function connectUser(scope: WorkspaceScope, grant: Grant): Promise<void> {
  const { services, workspaceId: workspace_id, caller } = scope;
  const { team_id, team_name } = await demandTeam(scope);
  if (grant.team.id !== team_id) {
    throw new Refusal(
      'invalid',
      `That account is in ${grant.team.name}. Choose yours in ${team_name}.`,
    );
  }
  const { user_id } = caller;
  const slack_user_id = grant.authed_user.id;
  const told_up_to = await startConsuming(services, slackConsumer, workspace_id);
  const accounts = services.database.collection(accountStore);
  await accounts.deleteMany({ workspace_id, slack_user_id });
  await accounts.replaceOne(
    { _id: storedId(workspace_id, user_id) },
    { workspace_id, user_id, slack_user_id, notifies: true, told_up_to, last_error: null },
    { upsert: true },
  );
  await audit(scope, { kind: 'account', event: 'Slack account connected' });
}

async function grantOf(
  scope: UserScope,
  code: string | undefined,
  reason = 'no code came back',
): Promise<Grant> {
  if (!code) throw new Refusal('invalid', `Slack did not grant access (${reason.slice(0, 80)}).`);
  const { client_id, client_secret } = await demandSlackApp(scope.services);
  const answer = await askSlack(scope.services, null, (slack) =>
    slack.oauth.v2.access({ client_id, client_secret, code, redirect_uri: callbackOf(scope) }),
  );
  const grant = grantSchema.safeParse(answer).data;
  if (grant) return grant;
  throw new Refusal(
    'invalid',
    'Install the app in one Slack workspace, not in a whole organisation.',
  );
}

export const callbackRoute = userRoute({
  method: 'GET',
  path: CALLBACK_PATH,
  summary: 'Where Slack sends the browser back to',
  query: z.looseObject({
    state: z.string().default(''),
    code: z.string().optional(),
    error: z.string().optional(),
  }),
  sendsFile: true,
  async handle(request) {
    const { services, ctx, query } = request;
    // A state is good once, and only for the user who asked for it.
    const pending = await takePending(request, PURPOSE, query.state);
    if (!pending) {
      const sentence =
        'This attempt to connect Slack has expired, or is not yours. Go back and connect again.';
      throw new Refusal('invalid', sentence);
    }
    const isApp = pending.content === 'app';
    const scope = await (isApp ? enterAsAdmin : enterAsMember)(request, {
      workspaceId: pending.workspace_id,
    });
    const { slug } = await scope.reader.read(Workspace, scope.workspaceId);
    let path = `/${slug}/settings/${isApp ? 'integrations' : 'connected-accounts'}`;
    try {
      await (isApp ? connectTeam : connectUser)(
        scope,
        await grantOf(scope, query.code, query.error),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      path += `?${new URLSearchParams({ failure: error.message })}`;
    }
    ctx.redirect(services.address.url(path, ctx.req));
  },
});
