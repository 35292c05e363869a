import { parseOrRefuse } from '@slipway/shared-types';
import { z } from 'zod';
import type { Services } from '../../../core/services';
import type { Connection } from '../connections';
import { takeComment } from './mirror-mutations';
import { askForTurns, RepositorySync } from './sync-rows';
import { commit, mirrorOfRemote } from './turn';

const eventSchema = z.object({
  action: z.string(),
  repository: z.object({ id: z.int() }),
  comment: z.object({ id: z.int() }).optional(),
});

/**
 * An event only says that there is something to read, so it does not matter in which order events
 * come, or if one is lost. A deleted comment is the exception, as no list tells of it.
 */
export async function hearOfIssues(
  services: Services,
  connection: Connection,
  event: string,
  payload: unknown,
): Promise<void> {
  if (event !== 'issues' && event !== 'issue_comment') return;
  const { action, repository, comment } = parseOrRefuse(eventSchema, payload);
  const where = { connection_id: connection._id, repository_id: repository.id };
  if (action !== 'deleted' || !comment) return askForTurns(services, where);
  for (const sync of await services.tables.findEverywhere(RepositorySync, where)) {
    const mirror = await mirrorOfRemote({ services, sync }, 'comment', comment.id);
    if (!mirror?.is_from_github) continue;
    const pairing = { sync_id: sync.id, kind: mirror.kind, local_id: mirror.local_id };
    await commit({ services, sync }, takeComment, { mirror: pairing, is_deleted: true });
  }
}
