import type { Mutation } from '@slipway/shared-types';
import type { z } from 'zod';
import { actorOfBot } from '../../../core/pipeline/bots';
import type { Services } from '../../../core/services';
import type { GitHub } from './github-api';
import { GITHUB, Mirror, mirrorIdOf, type RepositorySync } from './sync-rows';

export interface SyncScope {
  services: Services;
  sync: RepositorySync;
}

export interface Turn extends SyncScope {
  github: GitHub;
}

export function issuesPath({ repository }: RepositorySync): string {
  return `/repos/${repository}/issues`;
}

export async function commit<Schema extends z.ZodType>(
  { services, sync }: SyncScope,
  mutation: Mutation<Schema>,
  args: z.input<Schema>,
): Promise<void> {
  const actor = actorOfBot(GITHUB, sync.workspace_id);
  await services.pipeline.mutate(actor, mutation, args, { isBackground: true });
}

export function mirrorOfLocal(
  { services, sync }: SyncScope,
  id: string,
): Promise<Mirror | undefined> {
  return services.tables.get(Mirror, sync.workspace_id, mirrorIdOf(sync.id, id));
}

export async function mirrorOfRemote(
  { services, sync }: SyncScope,
  kind: Mirror['kind'],
  remote_id: number,
): Promise<Mirror | undefined> {
  const filter = { sync_id: sync.id, kind, remote_id, workspace_id: sync.workspace_id };
  return (await services.tables.find(Mirror, filter))[0];
}
