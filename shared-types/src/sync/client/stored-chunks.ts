import { reaches } from '../../access/audiences';
import { entities } from '../../entities/registry';
import type { Row } from '../entity';
import type { Change } from '../protocol';
import { chunkOf } from '../sets';
import type { StorageTransaction } from './storage';

export const CHUNKS = 'chunk:';
export const DELTAS = 'delta:';

export type ChunkRows = Record<string, Row[]>;

function chunkOfChange({ entity, data }: Change): string | undefined {
  const rule = entities.get(entity)?.set;
  return rule && data ? chunkOf(rule, data) : undefined;
}

async function foldInto(tx: StorageTransaction, key: string, changes: Change[]): Promise<void> {
  const stored = (await tx.get<ChunkRows>(CHUNKS + key)) ?? {};
  for (const entity of new Set(changes.map((change) => change.entity))) {
    const rows = new Map((stored[entity] ?? []).map((row) => [row.id, row]));
    for (const change of changes) {
      if (change.entity !== entity || (rows.get(change.id)?.seq ?? 0) >= change.seq) continue;
      if (change.data && change.left !== key) rows.set(change.id, change.data);
      else rows.delete(change.id);
    }
    stored[entity] = [...rows.values()];
  }
  await tx.put(CHUNKS + key, stored);
}

/** Moves the stored deltas into their chunks, and returns the last position folded in. */
export async function foldDeltas(tx: StorageTransaction): Promise<number> {
  const changes = (await tx.values<Change[]>(DELTAS)).flat();
  const byChunk = new Map<string, Change[]>();
  for (const change of changes) {
    for (const key of [change.left, chunkOfChange(change)]) {
      if (key === undefined) continue;
      const list = byChunk.get(key) ?? [];
      list.push(change);
      byChunk.set(key, list);
    }
  }
  for (const [key, list] of byChunk) await foldInto(tx, key, list);
  await tx.clear(DELTAS);
  return changes.at(-1)?.seq ?? 0;
}

export async function purgeUnreadable(
  tx: StorageTransaction,
  held: ReadonlySet<string>,
): Promise<void> {
  for (const key of await tx.keys(CHUNKS)) {
    const stored = (await tx.get<ChunkRows>(key)) ?? {};
    const kept: ChunkRows = {};
    let hasLost = false;
    for (const [name, rows] of Object.entries(stored)) {
      const readable = rows.filter((row) =>
        reaches(entities.get(name)?.audiences(row) ?? [], held),
      );
      hasLost ||= readable.length < rows.length;
      if (readable.length > 0) kept[name] = readable;
    }
    if (Object.keys(kept).length === 0) await tx.delete(key);
    else if (hasLost) await tx.put(key, kept);
  }
}
