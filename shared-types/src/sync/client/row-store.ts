import { insertSorted, partitionPoint, removeSorted } from '../../sorted-array';
import { fieldOf, type Entity, type Row } from '../entity';
import { comparing, matches, type Order, type Query, type RowSource } from '../row-source';

function enter(lookup: Map<unknown, Set<Row>>, field: string, row: Row): void {
  const held = fieldOf(row, field);
  if (held === null) return;
  for (const value of Array.isArray(held) ? held : [held]) {
    lookup.set(value, (lookup.get(value) ?? new Set<Row>()).add(row));
  }
}

/** The rows of one entity, with a sorted index for each field that has been asked for in order. */
class Table {
  readonly rows = new Map<string, Row>();
  private readonly indexes = new Map<string, Row[]>();
  private readonly lookups = new Map<string, Map<unknown, Set<Row>>>();

  write(id: string, row: Row | undefined): void {
    for (const [field, lookup] of this.lookups) {
      const before = this.rows.get(id);
      if (before) {
        for (const value of [fieldOf(before, field)].flat()) lookup.get(value)?.delete(before);
      }
      if (row) enter(lookup, field, row);
    }
    if (this.indexes.size > 0) this.reindex(this.rows.get(id), row);
    if (row) this.rows.set(id, row);
    else this.rows.delete(id);
  }

  dropIndexes(): void {
    this.indexes.clear();
  }

  having(field: string, value: string): Iterable<Row> {
    let lookup = this.lookups.get(field);
    if (!lookup) {
      this.lookups.set(field, (lookup = new Map()));
      for (const row of this.rows.values()) enter(lookup, field, row);
    }
    return lookup.get(value) ?? [];
  }

  *inOrder({ by, from, descending }: Order): Generator<Row> {
    const index = this.indexes.get(by) ?? [...this.rows.values()].sort(comparing({ by }));
    this.indexes.set(by, index);
    const position = (row: Row): number => Number(fieldOf(row, by));
    const start = descending
      ? partitionPoint(index, (row) => position(row) <= (from ?? Infinity)) - 1
      : partitionPoint(index, (row) => position(row) < (from ?? -Infinity));
    const step = descending ? -1 : 1;
    for (let at = start; at >= 0 && at < index.length; at += step) yield index[at] as Row;
  }

  private reindex(before: Row | undefined, after: Row | undefined): void {
    for (const [by, index] of this.indexes) {
      const compare = comparing({ by });
      if (before) removeSorted(index, before, compare);
      if (after) insertSorted(index, after, compare);
    }
  }
}

function candidates(table: Table, entity: Entity, { where, order }: Query): Iterable<Row> {
  if (order) return table.inOrder(order);
  for (const field of entity.lookups ?? []) {
    const value = (where as Record<string, unknown>)[field];
    if (typeof value === 'string') return table.having(field, value);
  }
  return table.rows.values();
}

/** Rows in memory, by entity. */
export class RowStore implements RowSource {
  private readonly tables = new Map<Entity, Table>();

  get<R extends Row>(entity: Entity<R>, id: string): R | undefined {
    return this.tableOf(entity).rows.get(id) as R | undefined;
  }

  list<R extends Row>(entity: Entity<R>, query: Query<R>): R[] {
    const table = this.tableOf(entity);
    const isAll =
      !query.order && query.limit === undefined && Object.keys(query.where).length === 0;
    if (isAll) return Array.from(table.rows.values()) as R[];
    const found: R[] = [];
    for (const row of candidates(table, entity, query)) {
      if (found.length === query.limit) break;
      if (matches(row as R, query)) found.push(row as R);
    }
    return found;
  }

  write(entity: Entity, id: string, row: Row | undefined): void {
    this.tableOf(entity).write(id, row);
  }

  /** Before writing many rows: sorting once later is cheaper than inserting each. */
  dropIndexes(entity: Entity): void {
    this.tableOf(entity).dropIndexes();
  }

  entities(): Entity[] {
    return [...this.tables.keys()];
  }

  private tableOf(entity: Entity): Table {
    let table = this.tables.get(entity);
    if (!table) this.tables.set(entity, (table = new Table()));
    return table;
  }
}
