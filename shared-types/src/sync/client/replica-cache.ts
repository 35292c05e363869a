import { isSameAudiences } from '../../access/audiences';
import { entities, ruleOfSet } from '../../entities/registry';
import type { Change } from '../protocol';
import { chunkOf, isSetOutdated, isUnasked, setOfChunk } from '../sets';
import type { Position, Replica } from './replica';
import { sortable, type LocalStorage, type StorageTransaction } from './storage';
import { CHUNKS, DELTAS, foldDeltas, purgeUnreadable, type ChunkRows } from './stored-chunks';

/** Raise it when a row's shape changes or an entity joins a set: the cache is then read afresh. */
const CACHE_FORMAT = 6;
const META = 'meta';
const MOST_UNFOLDED_CHANGES = 500;

interface Meta extends Position {
  format: number;
  sets: string[];
  /** Changes up to here are in the chunks and no longer in the deltas. */
  folded: number;
  unfolded: number;
  /** The last change that the user could read. A tab is not told when only others pass. */
  lastSeen: number;
}

/** A stretch of the feed under one set of audiences. */
interface Stretch {
  from: number;
  position: Position;
  changes: Change[];
}

/**
 * The replica's copy on disk. It is a replica in its own right, which any tab may advance: each
 * write compares cursors inside its transaction, so a slower tab overwrites nothing (rule C1).
 */
export class ReplicaCache {
  private stretches: Stretch[] = [];
  private savedSets = new Set<string>();
  /** What the last save set out to do. Until the replica moves, it would get no further. */
  private lastTask = '';

  constructor(
    private readonly storage: LocalStorage,
    private readonly replica: Replica,
  ) {}

  async restore(): Promise<void> {
    const stored = await this.storage.transact('readonly', async (tx) => {
      const meta = await tx.get<Meta>(META);
      if (meta?.format !== CACHE_FORMAT) return undefined;
      const [chunks, deltas] = await Promise.all([
        tx.values<ChunkRows>(CHUNKS),
        tx.values<Change[]>(DELTAS),
      ]);
      return { meta, chunks, deltas };
    });
    if (!stored) return;
    const { workspace_id, user_id, epoch, cursor, audiences, sets } = stored.meta;
    this.replica.restart({ workspace_id, user_id, epoch, cursor, audiences }, sets, stored.chunks);
    this.replica.advance(cursor, stored.deltas.flat());
    this.replica.rebase();
    this.savedSets = new Set(sets);
  }

  /** Notes that the replica has moved from `from` to where it is now. */
  record(from: number, changes: Change[]): void {
    this.stretches.push({ from, position: this.replica.position, changes });
  }

  get isBehind(): boolean {
    return (
      this.stretches.length > 0 || (this.unsavedSets().length > 0 && this.task !== this.lastTask)
    );
  }

  async save(): Promise<void> {
    const { position } = this.replica;
    if (!position.epoch) return;
    const stretches = this.stretches;
    this.stretches = [];
    if (stretches.length === 0) stretches.push({ from: position.cursor, position, changes: [] });
    const sets = this.unsavedSets();
    this.lastTask = this.task;
    const chunks = this.chunksOf(new Set(sets));

    this.savedSets = await this.storage.transact('readwrite', async (tx) => {
      let meta = await tx.get<Meta>(META);
      for (const stretch of stretches) meta = await advance(tx, meta, stretch);
      if (!meta) return new Set();

      const isCurrent =
        position.cursor >= meta.folded &&
        isSameAudiences(new Set(meta.audiences), position.audiences);
      // The deltas lack what has happened in an on-demand set that was not stored.
      const isLevel = position.cursor >= meta.lastSeen;
      const storable = new Set(
        isCurrent ? sets.filter((set) => isLevel || !ruleOfSet(set)?.isOnDemand) : [],
      );
      for (const set of storable) await tx.clear(`${CHUNKS}${set}/`);
      for (const [key, rows] of chunks) {
        if (storable.has(setOfChunk(key))) await tx.put(CHUNKS + key, rows);
      }
      meta.sets = [...new Set([...meta.sets, ...storable])];
      await tx.put(META, meta);
      return new Set(meta.sets);
    });
    if (sets.some((set) => this.savedSets.has(set))) this.lastTask = '';
  }

  async clear(): Promise<void> {
    this.stretches = [];
    this.savedSets.clear();
    this.lastTask = '';
    await this.storage.transact('readwrite', (tx) => tx.clear(''));
  }

  private get task(): string {
    const { position, generation } = this.replica;
    return [position.cursor, generation, ...this.unsavedSets()].join();
  }

  private unsavedSets(): string[] {
    return [...this.replica.loadedSets].filter((set) => !this.savedSets.has(set));
  }

  private chunksOf(sets: ReadonlySet<string>): Map<string, ChunkRows> {
    const chunks = new Map<string, ChunkRows>();
    const kinds = new Set([...sets].map((set) => set.split(':')[0]));
    for (const entity of this.replica.confirmed.entities()) {
      if (!entity.set || !kinds.has(entity.set.kind)) continue;
      for (const row of this.replica.confirmed.list(entity, { where: {} })) {
        const key = chunkOf(entity.set, row);
        const chunk = chunks.get(key) ?? {};
        (chunk[entity.name] ??= []).push(row);
        chunks.set(key, chunk);
      }
    }
    return new Map([...chunks].filter(([key]) => sets.has(setOfChunk(key))));
  }
}

/** Of an on-demand set that is not stored, only that a row has left for it is kept (rule R8). */
function worthStoring(changes: Change[], sets: ReadonlySet<string>): Change[] {
  return changes.flatMap((change): Change[] => {
    const { data, ...rest } = change;
    if (!data || !isUnasked(entities.get(change.entity)?.set ?? null, data, sets)) return [change];
    return change.left ? [{ ...rest, op: 'remove' }] : [];
  });
}

async function advance(
  tx: StorageTransaction,
  stored: Meta | undefined,
  { from, position, changes }: Stretch,
): Promise<Meta> {
  const continues =
    stored?.format === CACHE_FORMAT && stored.epoch === position.epoch && stored.cursor >= from;
  if (!continues) {
    await tx.clear('');
    return {
      ...position,
      format: CACHE_FORMAT,
      sets: [],
      folded: position.cursor,
      unfolded: 0,
      lastSeen: position.cursor,
    };
  }
  if (position.cursor < stored.cursor) return stored;

  const lastSeen = Math.max(stored.lastSeen, changes.at(-1)?.seq ?? 0);
  const meta = { ...stored, ...position, lastSeen };
  const before = new Set(stored.audiences);
  const held = new Set(position.audiences);
  meta.sets = meta.sets.filter((set) => !isSetOutdated(set, before, held));
  const fresh = worthStoring(
    changes.filter((change) => change.seq > stored.cursor),
    new Set(meta.sets),
  );
  if (fresh.length > 0) await tx.put(DELTAS + sortable(position.cursor), fresh);
  meta.unfolded += fresh.length;

  // What the user may no longer read must leave the disk now, not at some later fold.
  const hasLost = stored.audiences.some((name) => !held.has(name));
  if (hasLost || meta.unfolded > MOST_UNFOLDED_CHANGES || fresh.some(({ op }) => op === 'remove')) {
    meta.folded = Math.max(meta.folded, await foldDeltas(tx));
    meta.unfolded = 0;
  }
  if (hasLost) await purgeUnreadable(tx, held);
  return meta;
}
