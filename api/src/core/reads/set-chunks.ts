import {
  CHUNK_SIZE,
  chunkKey,
  entities,
  NO_PROJECT,
  notFound,
  projectOfSet,
  reaches,
  setOfChunk,
  type Entity,
  type LogEntry,
  type Row,
  type SetRule,
} from '@slipway/shared-types';
import { LRUCache } from 'lru-cache';
import type { Filter } from 'mongodb';
import type { StoredRow, Tables } from '../database/tables';
import type { LogFollower } from '../log/log-follower';
import type { Access } from './access';
import { PromiseCache } from './promise-cache';

/** A chunk of issues is about 0.6 MB of text. */
const CACHED_CHUNKS = 150;

/** Rows of one entity that have the same readers, as the inside of a JSON array. */
interface Parcel {
  audiences: string[];
  json: string;
}

interface SetQuery {
  rule: SetRule;
  members: Entity[];
  filter: Filter<StoredRow>;
}

function parcelsOf(entity: Entity, rows: Row[]): Parcel[] {
  const groups = new Map<string, { audiences: string[]; rows: Row[] }>();
  for (const row of rows) {
    const audiences = entity.audiences(row);
    const group = groups.get(audiences.join()) ?? { audiences, rows: [] };
    groups.set(audiences.join(), group);
    group.rows.push(row);
  }
  return [...groups.values()].map((group) => ({
    audiences: group.audiences,
    json: JSON.stringify(group.rows).slice(1, -1),
  }));
}

function queryOf(workspaceId: string, set: string): SetQuery {
  const [kind, ...values] = set.split(':');
  const members = [...entities.values()].filter((entity) => entity.set?.kind === kind);
  const rule = members[0]?.set;
  if (!rule || rule.by.length !== values.length) throw notFound('Set');
  const given = values.map((value) => (value === NO_PROJECT ? null : value));
  if (rule.by.some((field, index) => field === null && given[index] !== null))
    throw notFound('Set');
  const fields = Object.fromEntries(
    rule.by.flatMap((field, index) => (field === null ? [] : [[field, given[index]]])),
  );
  return { rule, members, filter: { workspace_id: workspaceId, ...fields } };
}

/** Serves named sets chunk by chunk. Chunks are kept serialised until the log changes them. */
export class SetChunks {
  private readonly chunks = new PromiseCache<[entity: string, Parcel[]][]>(CACHED_CHUNKS);
  private readonly numbers = new PromiseCache<number[]>(1000);
  /** Chunks that are known to hold a row, so that one more in them changes no set's numbers. */
  private readonly occupied = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    private readonly tables: Tables,
    private readonly follower: LogFollower,
    private readonly access: Access,
  ) {
    follower.entries.listen(({ workspaceId, entries }) => {
      for (const entry of entries) this.outdate(workspaceId, entry);
    });
  }

  /** A `SetChunk` as JSON text. Without a number, the last chunk. */
  async read(workspaceId: string, userId: string, set: string, number?: number): Promise<string> {
    const query = queryOf(workspaceId, set);
    // In this order, so that whatever the answer lacks comes after `seq` in the log (rule R7).
    const { seq, epoch } = await this.follower.head(workspaceId);
    const reader = await this.access.freshReaderOf(workspaceId, userId);
    const { audiences, rights } = reader;
    const projectId = projectOfSet(set);
    if (projectId !== undefined && !rights.projects.has(projectId)) throw notFound('Project');
    if (query.rule.within) await reader.read(query.rule.within(), set.split(':').at(-1) ?? '');

    const chunks = await this.numbers.get(`${workspaceId}/${set}`, () => this.findNumbers(query));
    const chunk = number ?? chunks.at(-1) ?? 0;
    const stored = await this.chunks.get(`${workspaceId}/${chunkKey(set, chunk)}`, () =>
      this.load(query, chunk),
    );
    const rows = stored.map(([entity, parcels]) => {
      const readable = parcels.filter((parcel) => reaches(parcel.audiences, audiences));
      return `"${entity}":[${readable.map((parcel) => parcel.json).join()}]`;
    });
    const all = [...new Set([...chunks, chunk])].toSorted((a, b) => a - b);
    const head = JSON.stringify({ seq, epoch, audiences: [...audiences], chunks: all });
    return `${head.slice(0, -1)},"rows":{${rows.join()}}}`;
  }

  private outdate(workspaceId: string, { chunk, left }: LogEntry): void {
    if (left && left !== chunk) {
      this.chunks.forget(`${workspaceId}/${left}`);
      this.occupied.delete(`${workspaceId}/${left}`);
    }
    if (!chunk) return;
    const key = `${workspaceId}/${chunk}`;
    this.chunks.forget(key);
    if (!this.occupied.has(key)) this.numbers.forget(setOfChunk(key));
    this.occupied.set(key, true);
  }

  /** Imported numbers can be far apart, so this hops from one occupied chunk to the next. */
  private async findNumbers({ rule: { chunkedBy }, members, filter }: SetQuery): Promise<number[]> {
    if (!chunkedBy) return [0];
    const numbers = new Set<number>();
    for (const entity of members) {
      const firstFrom = (start: number): Promise<StoredRow | null> =>
        this.tables
          .collection(entity)
          .findOne(
            { ...filter, [chunkedBy]: { $gte: start } },
            { sort: { [chunkedBy]: 1 }, projection: { _id: 0, [chunkedBy]: 1 } },
          );
      for (let row = await firstFrom(0); row;) {
        const number = Math.floor(row[chunkedBy] / CHUNK_SIZE);
        numbers.add(number);
        row = await firstFrom((number + 1) * CHUNK_SIZE);
      }
    }
    return [...numbers].toSorted((a, b) => a - b);
  }

  private load({ rule, members, filter }: SetQuery, chunk: number): Promise<[string, Parcel[]][]> {
    const range = { $gte: chunk * CHUNK_SIZE, $lt: (chunk + 1) * CHUNK_SIZE };
    const inChunk = rule.chunkedBy ? { ...filter, [rule.chunkedBy]: range } : filter;
    const loading = members.map(async (entity): Promise<[string, Parcel[]]> => {
      const rows = rule.chunkedBy || chunk === 0 ? await this.tables.find(entity, inChunk) : [];
      return [entity.name, parcelsOf(entity, rows)];
    });
    return Promise.all(loading);
  }
}
