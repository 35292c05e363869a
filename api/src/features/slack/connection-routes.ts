import {
  can,
  fields,
  notFound,
  slackAppStatusSchema,
  slackUserStatusSchema,
  type SlackAppStatus,
  type SlackUserStatus,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { storedId } from '../../core/database/tables';
import { userRoute, workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { enterAsMember, inWorkspace, siloRoute } from '../import-services/silo-route';
import { manifestOf, SLACK_PATH } from './manifest';
import { authorizationUrl, callbackRoute } from './oauth';
import { askSlack, slackAppOf } from './slack-api';
import { accountStore, forgetTeam, teamOf, teamStore } from './slack-stores';

const address = z.object({ url: z.string() });

function ownAccount({ workspaceId, caller }: WorkspaceScope): { _id: string } {
  return { _id: storedId(workspaceId, caller.user_id) };
}

async function appStatus({ services, workspaceId }: WorkspaceScope): Promise<SlackAppStatus> {
  const team = await teamOf(services, workspaceId);
  return {
    isConfigured: Boolean(await slackAppOf(services)),
    isConnected: team !== null,
    connectionId: team?._id ?? null,
    teamName: team?.team_name ?? null,
    lastError: team?.last_error ?? null,
  };
}

async function userStatus(scope: WorkspaceScope): Promise<SlackUserStatus> {
  const { services, workspaceId } = scope;
  const account = await services.database.collection(accountStore).findOne(ownAccount(scope));
  return {
    isConnected: account !== null,
    teamName: (await teamOf(services, workspaceId))?.team_name ?? null,
    notifies: account?.notifies ?? false,
    lastError: account?.last_error ?? null,
  };
}

export const connectionRoutes: Route[] = [
  callbackRoute,
  userRoute({
    method: 'GET',
    path: `${SLACK_PATH}/manifest`,
    summary: 'Get the manifest from which Slack makes an app for this server',
    answer: z.looseObject({}),
    handle: async ({ services, ctx }) => manifestOf((path) => services.address.url(path, ctx.req)),
  }),
  siloRoute({
    method: 'POST',
    path: '/slack/app/auth/url',
    summary: 'Get the address at which you add Slipway to a Slack workspace',
    body: inWorkspace,
    answer: address,
    handle: async (request) => ({ url: await authorizationUrl(request, 'app') }),
  }),
  siloRoute({
    method: 'GET',
    path: '/slack/app/status/{workspace_id}',
    summary: 'Read a workspace’s connection to Slack',
    locate: ({ param }) => ({ workspaceId: param('workspace_id') }),
    answer: slackAppStatusSchema,
    handle: appStatus,
  }),
  siloRoute({
    method: 'POST',
    path: '/slack/app/disconnect',
    summary: 'Disconnect a workspace from Slack, with its channels and its members’ accounts',
    body: inWorkspace.extend({ connectionId: fields.id.optional() }),
    answer: slackAppStatusSchema,
    async handle(request) {
      const { services, workspaceId, body } = request;
      const team = await teamOf(services, workspaceId);
      if (!team) return appStatus(request);
      if ((body.connectionId ?? team._id) !== team._id) throw notFound('Connection');
      await forgetTeam(services, team);
      await audit(request, {
        kind: 'settings',
        event: 'Slack disconnected',
        detail: team.team_name,
      });
      await askSlack(services, team, (slack) => slack.auth.revoke()).catch((error: Error) =>
        services.log.warn({ reason: error.message }, 'Slack did not revoke a token'),
      );
      return appStatus(request);
    },
  }),
  workspaceRoute({
    method: 'DELETE',
    path: '/slack/last-error',
    summary: 'Dismiss the last error of the workspace’s connection to Slack',
    permission: can.manageWorkspace,
    async handle({ services, workspaceId: workspace_id }) {
      const teams = services.database.collection(teamStore);
      await teams.updateOne({ workspace_id }, { $set: { last_error: null } });
    },
  }),
  userRoute({
    method: 'POST',
    path: `${SLACK_PATH}/user/auth/url`,
    summary: 'Get the address at which you connect your own Slack account',
    body: inWorkspace,
    answer: address,
    handle: async (request) => ({
      url: await authorizationUrl(await enterAsMember(request, request.body), 'user'),
    }),
  }),
  userRoute({
    method: 'GET',
    path: `${SLACK_PATH}/user/status/{workspace_id}/{user_id}`,
    summary: 'Read your own connection to Slack',
    takesTokens: true,
    answer: slackUserStatusSchema,
    async handle(request) {
      const names = {
        workspaceId: request.param('workspace_id'),
        userId: request.param('user_id'),
      };
      return userStatus(await enterAsMember(request, names));
    },
  }),
  userRoute({
    method: 'POST',
    path: `${SLACK_PATH}/user/disconnect`,
    summary: 'Disconnect your own Slack account',
    takesTokens: true,
    body: inWorkspace,
    answer: slackUserStatusSchema,
    async handle(request) {
      const scope = await enterAsMember(request, request.body);
      await scope.services.database.collection(accountStore).deleteOne(ownAccount(scope));
      return userStatus(scope);
    },
  }),
  workspaceRoute({
    method: 'PATCH',
    path: '/slack/account',
    summary: 'Choose whether your notifications come as direct messages in Slack',
    permission: can.readWorkspace,
    body: z.strictObject({ notifies: z.boolean() }),
    answer: slackUserStatusSchema,
    async handle(request) {
      const { services, workspaceId, body } = request;
      const $set = {
        ...body,
        told_up_to: services.follower.position(workspaceId),
        last_error: null,
      };
      await services.database.collection(accountStore).updateOne(ownAccount(request), { $set });
      return userStatus(request);
    },
  }),
];
