import {
  can,
  derivedId,
  invalidField,
  slackChannelSchema,
  slackFeedSchema,
  slackTopic,
  type SlackChannel,
  type SlackFeedSummary,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { startConsuming } from '../../core/log/log-consumer';
import { canConnectProject } from '../integrations/project-admin';
import { demandTeam } from './oauth';
import { slackConsumer } from './send-news';
import { askSlack } from './slack-api';
import { feedStore, type Feed } from './slack-stores';

const MOST_PAGES = 20;

function present({ _id: id, project_id, channel, topics }: Feed): SlackFeedSummary {
  return { id, project_id, channel, topics };
}

async function channelsOf(scope: WorkspaceScope): Promise<SlackChannel[]> {
  const team = await demandTeam(scope);
  const filter = { types: 'public_channel,private_channel', exclude_archived: true, limit: 999 };
  const found: SlackChannel[] = [];
  let cursor: string | undefined;
  for (let page = 0; page === 0 || (cursor && page < MOST_PAGES); page += 1) {
    const { channels = [], response_metadata } = await askSlack(scope.services, team, (slack) =>
      slack.conversations.list({ ...filter, cursor }),
    );
    found.push(...channels.flatMap(({ id, name }) => (id && name ? { id, name } : [])));
    cursor = response_metadata?.next_cursor;
  }
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

export const feedRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path: '/slack/channels',
    summary: 'List the Slack channels that Slipway can post to',
    permission: can.manageWorkspace,
    answer: z.array(slackChannelSchema),
    handle: channelsOf,
  }),
  workspaceRoute({
    method: 'GET',
    path: '/slack/feeds',
    summary: 'List which projects post to which Slack channels',
    permission: can.manageWorkspace,
    answer: z.array(slackFeedSchema),
    async handle({ services, workspaceId: workspace_id }) {
      return (await services.database.collection(feedStore).find({ workspace_id }).toArray()).map(
        present,
      );
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/slack-feeds',
    summary: 'Post a project’s updates to a Slack channel, or change which are posted there',
    permission: canConnectProject,
    body: z.strictObject({
      channel_id: z.string(),
      topics: z.array(slackTopic).min(1, 'must name at least one').default(slackTopic.options),
    }),
    answer: slackFeedSchema,
    status: 201,
    async handle(request) {
      can.use.demand(request.rights, 'INTEGRATIONS');
      const { services, workspaceId: workspace_id, projectId: project_id, body } = request;
      const feeds = services.database.collection(feedStore);
      const _id = derivedId('slack feed', workspace_id, project_id, body.channel_id);
      const known = await feeds.findOne({ _id });
      const channel =
        known?.channel ?? (await channelsOf(request)).find(({ id }) => id === body.channel_id);
      if (!channel) throw invalidField('channel_id', 'Slipway can see no such channel in Slack.');
      const told_up_to = await startConsuming(services, slackConsumer, workspace_id);
      const fixed = { workspace_id, project_id, channel, told_up_to };
      const topics = [...new Set(body.topics)];
      await feeds.updateOne({ _id }, { $set: { topics }, $setOnInsert: fixed }, { upsert: true });
      await audit(request, {
        kind: 'settings',
        event: 'Slack channel set up',
        detail: `#${channel.name}`,
      });
      return present({ _id, ...fixed, topics });
    },
  }),
  workspaceRoute({
    method: 'DELETE',
    path: '/slack/feeds/{id}',
    summary: 'Stop posting a project’s updates to a Slack channel',
    permission: can.manageWorkspace,
    async handle(request) {
      const feed = await request.services.database
        .collection(feedStore)
        .findOneAndDelete({ _id: request.param('id'), workspace_id: request.workspaceId });
      if (!feed) return;
      await audit(request, {
        kind: 'settings',
        event: 'Slack channel removed',
        detail: `#${feed.channel.name}`,
      });
    },
  }),
];
