import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, Workspace } from '@slipway/shared-types';
import type { DatedEntry } from '../../core/log/change-log';
import type { LogConsumer } from '../../core/log/log-consumer';
import type { Services } from '../../core/services';
import { errorNow } from '../integrations/incoming';
import { messageOfCard, type Card } from './messages';
import { personalNews } from './personal-news';
import { projectNews } from './project-news';
import { askSlack, SlackFailure } from './slack-api';
import { accountStore, feedStore, noteError, teamOf, type Team } from './slack-stores';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
/** News that an outage has held up for longer than this is no longer sent. */
const STALE_MS = 24 * 3600_000;

/** Resolves to the reason if Slack refuses for good. A failure that may pass is thrown. */
async function post(
  services: Services,
  team: Team,
  channel: string,
  card: Card,
): Promise<string | undefined> {
  const literally = {
    mrkdwn: false,
    parse: 'none',
    unfurl_links: false,
    unfurl_media: false,
  } as const;
  try {
    await askSlack(services, team, (slack) =>
      slack.chat.postMessage({ channel, ...messageOfCard(card), ...literally }),
    );
    return undefined;
  } catch (error) {
    const mayPass = error instanceof SlackFailure && error.retryMs !== undefined;
    if (mayPass || !(error instanceof Refusal)) throw error;
    return error.message;
  }
}

/** Each channel and person has a position of their own, so that another try repeats nothing. */
async function send(
  services: Services,
  team: Team,
  entries: readonly DatedEntry[],
  stopping: AbortSignal,
): Promise<void> {
  const { workspace_id } = team;
  const feeds = services.database.collection(feedStore);
  for (const feed of await feeds.find({ workspace_id }).toArray()) {
    for (const { seq, card } of await projectNews(services, feed, entries)) {
      if (stopping.aborted) return;
      const reason = await post(services, team, feed.channel.id, card);
      if (reason)
        await noteError(
          services,
          team,
          `An update was not posted to #${feed.channel.name}. ${reason}`,
        );
      await feeds.updateOne({ _id: feed._id }, { $max: { told_up_to: seq } });
    }
  }
  const accounts = services.database.collection(accountStore);
  for (const account of await accounts.find({ workspace_id, notifies: true }).toArray()) {
    for (const { seq, card } of await personalNews(services, account, entries)) {
      if (stopping.aborted) return;
      const reason = await post(services, team, account.slack_user_id, card);
      const last_error = reason
        ? errorNow(services, `A notification was not sent. ${reason}`)
        : null;
      await accounts.updateOne(
        { _id: account._id },
        { $max: { told_up_to: seq }, $set: { last_error } },
      );
    }
  }
}

export const slackConsumer: LogConsumer = {
  name: 'slack',
  isWanted: async (services, workspaceId) =>
    (await teamOf(services, workspaceId)) !== null &&
    services.access.planHas(workspaceId, 'INTEGRATIONS'),
  async consume(services, workspaceId, entries, stopping) {
    for (
      let waitMs = FIRST_WAIT_MS;
      !stopping.aborted;
      waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)
    ) {
      const team = await teamOf(services, workspaceId);
      if (!team || !(await services.tables.get(Workspace, workspaceId, workspaceId))) return;
      const oldest = new Date(services.now().getTime() - STALE_MS).toISOString();
      try {
        return await send(
          services,
          team,
          entries.filter(({ at }) => at > oldest),
          stopping,
        );
      } catch (error) {
        if (!(error instanceof SlackFailure)) throw error;
        // Being asked to slow down is no fault.
        if (!error.retryMs)
          await noteError(
            services,
            team,
            `Messages are held up, and will be tried again. ${error.message}`,
          );
        // Stopping ends the wait by rejecting it.
        await Promise.allSettled([
          sleep(Math.max(waitMs, error.retryMs ?? 0), null, { signal: stopping }),
        ]);
      }
    }
  },
};
