import { audiencesOf, reaches } from '../access/audiences';
import { rightsIn } from '../access/rights';
import type { Rights } from '../access/roles';
import { notFound, Refusal } from '../refusal';
import type { Entity, OwnFields, Row } from './entity';
import { Layer } from './layer';
import type { RowSource } from './row-source';

export interface MutationContext {
  workspace_id: string;
  actor_id: string;
  now: string;
}

/** The first text of a rich-text document. Only the server turns it into Yjs state. */
export interface DocumentSeed {
  name: string;
  project_id: string | null;
  html: string;
}

export function isSameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** What a mutation reads and writes through, in the browser and on the server. */
export class Transaction extends Layer {
  readonly seeds: DocumentSeed[] = [];
  protected knownRights: Rights | undefined;
  protected knownAudiences: Set<string> | undefined;

  constructor(
    private readonly committed: RowSource,
    readonly context: MutationContext,
  ) {
    super(committed);
  }

  /** The actor's rights as they stood before this mutation. */
  get rights(): Rights {
    return (this.knownRights ??= rightsIn(this.committed, this.context.actor_id));
  }

  mayRead<R extends Row>(entity: Entity<R>, row: R): boolean {
    this.knownAudiences ??= new Set(audiencesOf(this.rights));
    return reaches(entity.audiences(row), this.knownAudiences);
  }

  /** A row that the actor may read, or the refusal that a missing one gets. */
  read<R extends Row>(entity: Entity<R>, id: string): R {
    const row = this.get(entity, id);
    if (!row || !this.mayRead(entity, row)) throw notFound(entity.noun);
    return row;
  }

  create<R extends Row>(entity: Entity<R>, fields: OwnFields<R> & Partial<Row>): R {
    if (this.get(entity, fields.id)) {
      throw new Refusal('conflict', `${entity.noun} id ${fields.id} is already in use.`);
    }
    const { workspace_id, actor_id, now } = this.context;
    const stamps = { created_at: now, updated_at: now, created_by: actor_id, updated_by: actor_id };
    // On Node 20, spreading a whole row after other fields takes twenty times as long.
    return this.put(
      entity,
      Object.assign({ workspace_id, seq: 0 }, stamps, fields) as unknown as R,
    );
  }

  /** Applies the fields that are given and differ. A patch that changes nothing writes nothing. */
  update<R extends Row>(entity: Entity<R>, row: NoInfer<R>, patch: NoInfer<Partial<R>>): R {
    const changed = Object.entries(patch).filter(
      ([field, value]) => value !== undefined && !isSameValue(value, row[field as keyof R]),
    );
    if (changed.length === 0) return row;
    return this.touch(entity, { ...row, ...Object.fromEntries(changed) });
  }

  /** Stores a row as edited now by the actor. */
  touch<R extends Row>(entity: Entity<R>, row: R): R {
    const { actor_id, now } = this.context;
    return this.put(entity, { ...row, updated_at: now, updated_by: actor_id });
  }

  put<R extends Row>(entity: Entity<R>, row: R): R {
    this.write(entity, row.id, row);
    return row;
  }

  remove<R extends Row>(entity: Entity<R>, id: string): void {
    this.write(entity, id, undefined);
  }
}
