import {
  CODE_HOSTS,
  type CodeHost,
  type LastError,
  type PullRequestStates,
} from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';
import { botNamed, type Bot } from '../../core/pipeline/bots';
import type { Services } from '../../core/services';
import { errorNow } from '../integrations/incoming';

/** A workspace's tie to one GitHub or GitLab server. */
export interface Connection {
  _id: string;
  workspace_id: string;
  host: CodeHost;
  base_url: string;
  sealed_secret: string;
  sealed_token: string | null;
  account: string | null;
  last_event_at: string | null;
  last_error: LastError | null;
}

export const connectionStore = defineStore<Connection>('code_connections', { _id: String }, [
  { workspace_id: 1, host: 1, base_url: 1 },
  { unique: true },
]);

/** By the stored id of the project. */
export const pullRequestStateStore = defineStore<
  PullRequestStates & { _id: string; workspace_id: string }
>('pull_request_states', { _id: String });

export const CODE_HOST_STORES = [connectionStore, pullRequestStateStore];

export function botOf(host: CodeHost): Bot {
  return botNamed(CODE_HOSTS[host].name);
}

export async function noteError(services: Services, _id: string, message: string): Promise<void> {
  await services.database
    .collection(connectionStore)
    .updateOne({ _id }, { $set: { last_error: errorNow(services, message) } });
}
