import type { Entity, Row } from './entity';
import { comparing, matches, type Query, type RowSource } from './row-source';

export interface RowChange<R extends Row = Row> {
  entity: Entity<R>;
  id: string;
  before: R | undefined;
  after: R | undefined;
}

/** Uncommitted writes over a source of rows. Layers stack: a mutation over a batch over storage. */
export class Layer implements RowSource {
  private readonly tables = new Map<Entity, Map<string, RowChange>>();

  constructor(private readonly base: RowSource) {}

  get<R extends Row>(entity: Entity<R>, id: string): R | undefined {
    const change = this.changeOf(entity, id);
    return change ? change.after : this.base.get(entity, id);
  }

  list<R extends Row>(entity: Entity<R>, query: Query<R>): readonly R[] {
    const table = this.tables.get(entity) as Map<string, RowChange<R>> | undefined;
    if (!table) return this.base.list(entity, query);

    const written: R[] = [];
    let hidden = 0;
    for (const { before, after } of table.values()) {
      if (before && matches(before, query)) hidden += 1;
      if (after && matches(after, query)) written.push(after);
    }
    const limit = query.limit === undefined ? undefined : query.limit + hidden;
    const rows = this.base
      .list(entity, { ...query, limit })
      .filter((row) => !table.has(row.id))
      .concat(written);
    if (query.order) rows.sort(comparing(query.order));
    return rows.slice(0, query.limit);
  }

  changeOf<R extends Row>(entity: Entity<R>, id: string): RowChange<R> | undefined {
    return this.tables.get(entity)?.get(id) as RowChange<R> | undefined;
  }

  write<R extends Row>(entity: Entity<R>, id: string, after: R | undefined): void {
    const earlier = this.changeOf(entity, id);
    const before = earlier ? earlier.before : this.base.get(entity, id);
    this.adopt({ entity, id, before, after });
  }

  /** A write whose maker knows what was there before, so that nothing has to be read. */
  adopt(change: RowChange): void {
    const { entity, id } = change;
    const { before } = this.changeOf(entity, id) ?? change;
    const table = this.tables.get(entity) ?? new Map<string, RowChange>();
    this.tables.set(entity, table.set(id, { ...change, before }));
  }

  changes(): RowChange[] {
    const all = [...this.tables.values()].flatMap((table) => [...table.values()]);
    return all.filter((change) => change.before !== change.after);
  }
}
