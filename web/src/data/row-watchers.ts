import type { Entity, Replica, Row, Where } from '@slipway/shared-types';

/** Wakes only the components that show a changed row, or a list of its entity. */
export class RowWatchers {
  private readonly listeners = new Map<string, Set<() => void>>();
  private readonly lists = new Map<Entity, Map<string, readonly Row[]>>();

  constructor(private readonly replica: Replica) {
    replica.changed.listen((changes) => {
      const entities = new Set(changes.map((change) => change.entity));
      for (const entity of entities) this.lists.delete(entity);
      for (const { id } of changes) this.wake(id);
      for (const { name } of entities) this.wake(name);
    });
  }

  /** The same array for every caller, until a row of the entity changes. */
  list<R extends Row>(entity: Entity<R>, where: Where<R>): readonly R[] {
    const lists = this.lists.get(entity) ?? new Map<string, readonly Row[]>();
    const key = JSON.stringify(where);
    const rows = lists.get(key) ?? this.replica.list(entity, { where });
    this.lists.set(entity, lists.set(key, rows));
    return rows as readonly R[];
  }

  /** `key` is a row's id or an entity's name. Returns the function that stops watching. */
  watch(key: string, listener: () => void): () => void {
    const listeners = this.listeners.get(key) ?? new Set();
    this.listeners.set(key, listeners.add(listener));
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) this.listeners.delete(key);
    };
  }

  private wake(key: string): void {
    this.listeners.get(key)?.forEach((listener) => listener());
  }
}
