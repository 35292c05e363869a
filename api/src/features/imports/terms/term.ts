import { derivedId, LIMITS, type Entity, type ImportedKind, type Row } from '@slipway/shared-types';
import type { ServerTransaction } from '../../../core/pipeline/server-transaction';
import type { Run } from '../import-step';
import { keyOfName } from '../read/source-keys';

export type TermKind = ImportedKind | 'options';

/** Something that issues refer to, such as a label, and the row that stands for it here. */
export interface Term {
  kind: TermKind;
  /** What the survey knows it by. */
  key: string;
  name: string;
  entity: Entity;
  id: string;
  /** Set if the row is not there yet. */
  create?(tx: ServerTransaction): void;
}

type Named = Row & { project_id: string; name: string };

export function rowsOfProject<R extends Row>(
  { services, job }: Run,
  entity: Entity<R>,
): Promise<R[]> {
  return services.tables.find(entity, {
    workspace_id: job.workspace_id,
    project_id: job.project_id,
  });
}

/** Finds the row that an earlier run made, even if it has been renamed, or else a namesake. */
export class TermFinder {
  private readonly ids: Set<string>;
  private readonly idsByName: Map<string, string>;
  private readonly planned = new Set<string>();

  constructor(
    private readonly kind: TermKind,
    private readonly entity: Entity,
    /** The id of the project, or of whatever else the names are unique in. */
    private readonly owner: string,
    rows: readonly Pick<Named, 'id' | 'name'>[],
    /** Terms of one name are different things, so a row stands for at most one of them. */
    private readonly isDistinct = false,
  ) {
    this.ids = new Set(rows.map((row) => row.id));
    this.idsByName = new Map(rows.map((row) => [keyOfName(row.name), row.id]));
  }

  /** `identity` is what the row's id is derived from, where that is not the term's key. */
  find(
    key: string,
    name: string,
    create: (tx: ServerTransaction, id: string) => void,
    identity = key,
  ): Term {
    const { kind, entity } = this;
    const own = derivedId('import', this.owner, kind, identity);
    // An export that returns to its project has the row's own id for a key.
    const made = [own, key].find((one) => this.ids.has(one));
    const id = made ?? this.idsByName.get(keyOfName(name)) ?? own;
    if (this.isDistinct) this.idsByName.delete(keyOfName(name));
    const term = { kind, key, name, entity, id };
    if (this.ids.has(id) || this.planned.has(id)) return term;
    this.planned.add(id);
    if (!this.isDistinct) this.idsByName.set(keyOfName(name), id);
    return { ...term, create: (tx) => create(tx, id) };
  }
}

/** The items with each after the one that it names as its parent, and otherwise in their order. */
export function parentsFirst<Item>(
  items: ReadonlyMap<string, Item>,
  parentOf: (key: string) => string | null | undefined,
): [string, Item][] {
  function depthOf(key: string): number {
    let depth = 0;
    for (let above = parentOf(key); above && depth <= LIMITS.nesting; depth += 1)
      above = parentOf(keyOfName(above));
    return depth;
  }
  const depths = new Map([...items.keys()].map((key) => [key, depthOf(key)]));
  return [...items].sort(([a], [b]) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
}

/** The ids that a source's names stand for. */
export class Vocabulary {
  private readonly ids = new Map<string, string>();

  constructor(terms: readonly Term[]) {
    for (const { kind, key, id } of terms) this.ids.set(`${kind} ${key}`, id);
  }

  idOf(kind: TermKind, key: string): string | undefined {
    return this.ids.get(`${kind} ${key}`);
  }
}
