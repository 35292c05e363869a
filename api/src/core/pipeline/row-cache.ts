import type { Entity, Query, Row, RowChange, RowSource } from '@slipway/shared-types';
import type { Tables } from '../database/tables';

/** Past this many rows and lists the cache starts afresh, at the end of a batch. */
const CAPACITY = 5000;

interface CachedList {
  rows: Row[];
  isWhole: boolean;
}

class Shelf {
  readonly rows = new Map<string, Row | undefined>();
  readonly lists = new Map<string, CachedList>();
  readonly missedIds = new Set<string>();
  readonly missedLists = new Map<string, Query>();
}

/**
 * What one workspace's writer has read. Mutations read synchronously, so a row that is not here is
 * answered with "nothing" and noted; the writer loads all misses at once and runs them again.
 * It stays valid for as long as nobody else moves the workspace's counter.
 */
export class RowCache implements RowSource {
  /** How many reads could not be answered since the last load. */
  misses = 0;
  private readonly shelves = new Map<Entity, Shelf>();

  constructor(
    private readonly tables: Tables,
    private readonly workspaceId: string,
  ) {}

  get<R extends Row>(entity: Entity<R>, id: string): R | undefined {
    const shelf = this.shelfOf(entity);
    if (!shelf.rows.has(id)) {
      shelf.missedIds.add(id);
      this.misses += 1;
    }
    return shelf.rows.get(id) as R | undefined;
  }

  list<R extends Row>(entity: Entity<R>, query: Query<R>): readonly R[] {
    const shelf = this.shelfOf(entity);
    const { limit } = query;
    const key = JSON.stringify([query.where, query.order]);
    const cached = shelf.lists.get(key);
    if (cached && (cached.isWhole || cached.rows.length >= (limit ?? Infinity))) {
      return cached.rows.slice(0, limit) as R[];
    }
    // A few rows more than asked for, because each row that the batch changes hides one.
    const wanted = limit === undefined ? undefined : Math.ceil(limit * 1.25) + 4;
    const noted = shelf.missedLists.get(key);
    if (!noted || (noted.limit ?? Infinity) < (wanted ?? Infinity)) {
      shelf.missedLists.set(key, { ...query, limit: wanted });
    }
    this.misses += 1;
    return [];
  }

  async loadMisses(): Promise<void> {
    const loads = [...this.shelves].flatMap(([entity, shelf]) => {
      const ids = [...shelf.missedIds];
      const lists = [...shelf.missedLists];
      shelf.missedIds.clear();
      shelf.missedLists.clear();
      const loadingLists = lists.map(([key, query]) => this.loadList(entity, shelf, key, query));
      return ids.length > 0 ? [this.loadRows(entity, shelf, ids), ...loadingLists] : loadingLists;
    });
    this.misses = 0;
    await Promise.all(loads);
  }

  /** Takes in what has been committed. */
  apply(changes: readonly RowChange[]): void {
    for (const { entity, id, after } of changes) {
      const shelf = this.shelfOf(entity);
      shelf.rows.set(id, after);
      shelf.lists.clear();
    }
    let size = 0;
    for (const { rows, lists } of this.shelves.values()) size += rows.size + lists.size;
    if (size > CAPACITY) this.clear();
  }

  clear(): void {
    this.shelves.clear();
    this.misses = 0;
  }

  private async loadRows(entity: Entity, shelf: Shelf, ids: string[]): Promise<void> {
    const rows = await this.tables.getMany(entity, this.workspaceId, ids);
    const found = new Map(rows.map((row) => [row.id, row]));
    for (const id of ids) shelf.rows.set(id, found.get(id));
  }

  private async loadList(entity: Entity, shelf: Shelf, key: string, query: Query): Promise<void> {
    const rows = await this.tables.list(entity, this.workspaceId, query);
    for (const row of rows) shelf.rows.set(row.id, row);
    shelf.lists.set(key, { rows, isWhole: rows.length < (query.limit ?? Infinity) });
  }

  private shelfOf(entity: Entity): Shelf {
    let shelf = this.shelves.get(entity);
    if (!shelf) this.shelves.set(entity, (shelf = new Shelf()));
    return shelf;
  }
}
