import type { LastError, SlackChannel, SlackTopic } from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';
import type { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import { errorNow } from '../integrations/incoming';

/** A workspace's connection. A Slack workspace has one at most, so a command is never ambiguous. */
export interface Team {
  _id: string;
  workspace_id: string;
  team_id: string;
  team_name: string;
  sealed_token: string;
  last_error: LastError | null;
}

/** Who someone is in Slack. Their own token is not kept. */
export interface Account {
  _id: string;
  workspace_id: string;
  user_id: string;
  slack_user_id: string;
  notifies: boolean;
  /** The position in the log up to which they have been told. */
  told_up_to: number;
  last_error: LastError | null;
}

/** What one channel is told of one project. */
export interface Feed {
  _id: string;
  workspace_id: string;
  project_id: string;
  channel: SlackChannel;
  topics: SlackTopic[];
  told_up_to: number;
}

const unique = { unique: true };

export const teamStore = defineStore<Team>(
  'slack_teams',
  { _id: String },
  [{ workspace_id: 1 }, unique],
  [{ team_id: 1 }, unique],
);
export const accountStore = defineStore<Account>('slack_accounts', { _id: String }, [
  { workspace_id: 1, slack_user_id: 1 },
  unique,
]);
export const feedStore = defineStore<Feed>('slack_feeds', { _id: String }, [{ workspace_id: 1 }]);

export const SLACK_STORES = [accountStore, feedStore, teamStore];

export function teamOf({ database }: Services, workspace_id: string): Promise<Team | null> {
  return database.collection(teamStore).findOne({ workspace_id });
}

export async function forgetTeam({ database }: Services, { workspace_id }: Team): Promise<void> {
  for (const { name } of SLACK_STORES)
    await database.db.collection(name).deleteMany({ workspace_id });
}

export async function noteError(services: Services, { _id }: Team, message: string): Promise<void> {
  await services.database
    .collection(teamStore)
    .updateOne({ _id }, { $set: { last_error: errorNow(services, message) } });
}

/** What a Slack user may read, if they have connected their account and are still a member. */
export async function readerOfSlackUser(
  services: Services,
  { workspace_id }: Team,
  slack_user_id: string,
): Promise<Reader | undefined> {
  const accounts = services.database.collection(accountStore);
  const account = await accounts.findOne({ workspace_id, slack_user_id });
  const reader = account && (await services.access.freshReaderOf(workspace_id, account.user_id));
  return reader?.rights.role ? reader : undefined;
}
