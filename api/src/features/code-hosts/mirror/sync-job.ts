import { fields, Project, Refusal } from '@slipway/shared-types';
import type { Job, RowJob } from '../../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../../core/pipeline/server-transaction';
import type { Services } from '../../../core/services';
import { unsealed } from '../../integrations/sealing';
import { connectionStore, noteError } from '../connections';
import { GitHub, GitHubError, isHostFailure } from './github-api';
import { pull } from './pull';
import { push } from './push';
import { askForTurns, RepositorySync, stopSyncs, syncFields } from './sync-rows';
import { commit } from './turn';

const CHECK_EVERY_MS = 2 * 60_000;

const endRound = defineServerMutation({
  name: 'repository_sync.end_round',
  args: syncFields
    .pick({ asked: true, limited_until: true, synced_at: true })
    .extend({ id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { asked, ...outcome }) {
    const sync = tx.get(RepositorySync, outcome.id);
    if (!sync) return;
    const is_due = sync.asked !== asked && outcome.limited_until === null;
    tx.put(RepositorySync, { ...sync, ...outcome, is_due, turn: sync.turn + (is_due ? 0 : 1) });
  },
});

async function exchange(
  services: Services,
  sync: RepositorySync,
  stopping: AbortSignal,
): Promise<void> {
  const { connection_id, project_id } = sync;
  const project = await services.tables.get(Project, sync.workspace_id, project_id);
  const connections = services.database.collection(connectionStore);
  const connection = await connections.findOne({ _id: connection_id });
  if (!project || !connection?.sealed_token) {
    return commit({ services, sync }, stopSyncs, { connection_id, project_id });
  }
  if (project.archived_at) return;
  const token = unsealed(services, connection.sealed_token);
  const turn = {
    services,
    sync,
    github: new GitHub(services, connection.base_url, token, stopping),
  };
  // In this order: reading finds what an earlier turn has created without hearing back.
  await pull(turn);
  await push(turn);
}

async function round(
  services: Services,
  sync: RepositorySync,
  stopping: AbortSignal,
): Promise<void> {
  const { id, asked } = sync;
  let { synced_at } = sync;
  let limited_until: string | null = null;
  try {
    await exchange(services, sync, stopping);
    synced_at = services.now().toISOString();
  } catch (error) {
    if (stopping.aborted) return;
    if (!isHostFailure(error) && !(error instanceof Refusal)) throw error;
    const waitMs = error instanceof GitHubError && error.waitMs;
    if (waitMs) limited_until = new Date(services.now().getTime() + waitMs).toISOString();
    const sentence = `Syncing ${sync.repository} failed, and will be tried again. ${error.message}`;
    await noteError(services, sync.connection_id, sentence);
  }
  await commit({ services, sync }, endRound, { id, asked, synced_at, limited_until });
}

const syncJob: RowJob<RepositorySync> = {
  name: 'sync a repository',
  entity: RepositorySync,
  where: { is_due: true },
  turnOf: (sync) => sync.turn,
  async runFor(services, first, stopping) {
    let sync: RepositorySync | undefined = first;
    while (sync?.is_due && sync.turn === first.turn && !stopping.aborted) {
      await round(services, sync, stopping);
      sync = await services.tables.get(RepositorySync, first.workspace_id, first.id);
    }
  },
};

export const SYNC_JOBS: Job[] = [
  syncJob,
  // Takes up what has failed, and what was missed: GitHub sends no event twice.
  {
    name: 'check synced repositories',
    everyMs: CHECK_EVERY_MS,
    run: (services) => askForTurns(services, {}),
  },
];
