import {
  defineServerEntity,
  derivedId,
  fields,
  rowSchema,
  type Transaction,
  type Where,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../../core/database/tables';
import { actorOfBot } from '../../../core/pipeline/bots';
import { AS_SYSTEM, defineServerMutation } from '../../../core/pipeline/server-transaction';
import type { Services } from '../../../core/services';
import { botOf } from '../connections';

export const GITHUB = botOf('github');

const { id, instant } = fields;

export const syncFields = z.object({
  project_id: id,
  connection_id: id,
  repository_id: z.int(),
  repository: z.string(),
  url: z.string(),
  /** GitHub's times, up to which its changes have been read. */
  issues_up_to: instant,
  comments_up_to: instant,
  is_due: z.boolean(),
  /** Counts the reasons for a turn, so that one which comes during a turn is not lost. */
  asked: z.int(),
  turn: z.int(),
  /** GitHub's rate limit has asked to be left alone until then. */
  limited_until: instant.nullable(),
  synced_at: instant.nullable(),
});

const syncSchema = rowSchema(syncFields.shape);

/** Ties a project to a repository. Its turns run one at a time: first read GitHub, then write. */
export type RepositorySync = z.infer<typeof syncSchema>;

export const RepositorySync = defineServerEntity<RepositorySync>({
  name: 'repository_sync',
  noun: 'Repository sync',
  schema: syncSchema,
});

/** An issue or comment as GitHub has it. The body is a digest. */
const likeness = z.object({ title: z.string(), body: z.string(), is_closed: z.boolean() });
export type Likeness = z.infer<typeof likeness>;

export const mirrorFields = z.object({
  sync_id: id,
  kind: z.enum(['issue', 'comment']),
  local_id: id,
  /** An issue's number or a comment's id. Null until GitHub is known to have it. */
  remote_id: z.int().nullable(),
  is_from_github: z.boolean(),
  /** As of the last exchange. What differs from it on one side has been changed there. */
  agreed: likeness.nullable(),
  agreed_at: z.string(),
  /** The digest of our own text as of the last exchange, as no conversion is exact. */
  agreed_text: z.string(),
  /** Stored before a request, so that its outcome is known for ours even if the answer is lost. */
  sent: likeness.nullable(),
  /** The position in the log of a change that is still to be sent, or 0. */
  owed: z.int(),
});

const mirrorSchema = rowSchema(mirrorFields.shape);

/** Pairs an issue or comment with its twin. It outlives both, so that neither is made again. */
export type Mirror = z.infer<typeof mirrorSchema>;

export const Mirror = defineServerEntity<Mirror>({
  name: 'repository_mirror',
  noun: 'Mirror',
  schema: mirrorSchema,
});

export const UNPAIRED = {
  remote_id: null,
  agreed: null,
  agreed_at: '',
  agreed_text: '',
  sent: null,
} satisfies Partial<Mirror>;

export const SYNC_TABLES = [
  defineTable(RepositorySync),
  defineTable(Mirror, {
    indexes: [[{ sync_id: 1, kind: 1, remote_id: 1 }], [{ sync_id: 1, owed: 1 }]],
  }),
];

export function mirrorIdOf(syncId: string, localId: string): string {
  return derivedId(Mirror.name, syncId, localId);
}

export function askForTurn(tx: Transaction, syncId: string): void {
  const sync = tx.get(RepositorySync, syncId);
  if (!sync || (sync.limited_until ?? '') > tx.context.now) return;
  tx.put(RepositorySync, { ...sync, is_due: true, asked: sync.asked + 1 });
}

const ask = defineServerMutation({
  name: 'repository_sync.ask',
  args: z.object({ id }),
  ...AS_SYSTEM,
  run: (tx, args) => askForTurn(tx, args.id),
});

export async function askForTurns(services: Services, where: Where<RepositorySync>): Promise<void> {
  for (const sync of await services.tables.findEverywhere(RepositorySync, where)) {
    await services.pipeline.mutate(actorOfBot(GITHUB, sync.workspace_id), ask, { id: sync.id });
  }
}

/** Its routes have checked the actor. */
export const stopSyncs = defineServerMutation({
  name: 'repository_sync.stop',
  args: z.object({ connection_id: id, project_id: id.optional() }),
  ...AS_SYSTEM,
  run(tx, where) {
    for (const sync of tx.list(RepositorySync, { where })) tx.remove(RepositorySync, sync.id);
  },
});
