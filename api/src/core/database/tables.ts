import { entities, type Condition, type Entity, type Query, type Row } from '@slipway/shared-types';
import type { Collection, Document, Filter, FindOptions } from 'mongodb';
import { defineStore, type Database, type Index, type Store } from './database';

export interface StoredRow extends Document {
  _id: string;
}

/** How an entity's rows are stored. An entity that needs nothing special gets one by default. */
export interface Table<R extends Row = Row> {
  entity: Entity<R>;
  store: Store<StoredRow>;
  /** Values for indexes only. They are stored under `derived` and never read back. */
  derive?(row: R, now: string): Document;
}

export function defineTable<R extends Row>(
  entity: Entity<R>,
  options: Pick<Table<R>, 'derive'> & { indexes?: Index[] } = {},
): Table<R> {
  const { derive, indexes = [[{ workspace_id: 1, project_id: 1 }]] } = options;
  // The entity's zod schema is the one description of a row, so mongoose is told only the key.
  const store = defineStore<StoredRow>(`${entity.name}_rows`, { _id: String }, ...indexes);
  return { entity, store, derive };
}

/** Callers choose ids, so an id is unique only within its workspace. */
export function storedId(workspaceId: string, id: string): string {
  return `${workspaceId}:${id}`;
}

export const ROW_FIELDS = { _id: 0, derived: 0 };

function filterOf({ where, order }: Query): Filter<StoredRow> {
  const filter: Filter<StoredRow> = {};
  for (const [field, condition] of Object.entries<Condition | undefined>(where)) {
    if (typeof condition !== 'object' || condition === null) filter[field] = condition;
    else filter[field] = 'not' in condition ? { $ne: condition.not } : { $in: condition.oneOf };
  }
  if (order?.from !== undefined) {
    filter[order.by] = order.descending ? { $lte: order.from } : { $gte: order.from };
  }
  return filter;
}

/** Rows as they are stored, before any policy. Requests read through a `Reader`. */
export class Tables {
  private readonly byEntity = new Map<Entity, Table>();

  constructor(
    private readonly database: Database,
    special: readonly Table[],
  ) {
    for (const entity of entities.values()) this.byEntity.set(entity, defineTable(entity));
    for (const table of special) this.byEntity.set(table.entity, table);
  }

  all(): Table[] {
    return [...this.byEntity.values()];
  }

  of(entity: Entity): Table {
    const table = this.byEntity.get(entity);
    if (!table) throw new Error(`No feature lists a table for the entity ${entity.name}.`);
    return table;
  }

  collection(entity: Entity): Collection<StoredRow> {
    return this.database.collection(this.of(entity).store);
  }

  async get<R extends Row>(
    entity: Entity<R>,
    workspaceId: string,
    id: string,
  ): Promise<R | undefined> {
    const filter = { _id: storedId(workspaceId, id) };
    return (
      (await this.collection(entity).findOne<R>(filter, { projection: ROW_FIELDS })) ?? undefined
    );
  }

  getMany<R extends Row>(entity: Entity<R>, workspaceId: string, ids: string[]): Promise<R[]> {
    return this.find(entity, { _id: { $in: ids.map((id) => storedId(workspaceId, id)) } });
  }

  list<R extends Row>(entity: Entity<R>, workspaceId: string, query: Query<R>): Promise<R[]> {
    const { order, limit } = query;
    const direction = order?.descending ? -1 : 1;
    const sort = order && { [order.by]: direction, _id: direction };
    const filter = { ...filterOf(query), workspace_id: workspaceId };
    return this.find(entity, filter, { sort, limit } as FindOptions);
  }

  findEverywhere<R extends Row>(entity: Entity<R>, where: Query<R>['where']): Promise<R[]> {
    return this.find(entity, filterOf({ where }));
  }

  find<R extends Row>(
    entity: Entity<R>,
    filter: Filter<StoredRow>,
    options?: FindOptions,
  ): Promise<R[]> {
    const all = { projection: ROW_FIELDS, batchSize: 5000, ...options };
    return this.collection(entity).find<R>(filter, all).toArray();
  }
}
