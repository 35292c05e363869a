import {
  audiencesOf,
  notFound,
  reaches,
  type Entity,
  type Rights,
  type Row,
  type Where,
} from '@slipway/shared-types';
import type { Filter, FindOptions } from 'mongodb';
import type { StoredRow, Tables } from '../database/tables';

/** One user's view of one workspace. Whatever it gives has passed the read rule. */
export class Reader {
  private held: ReadonlySet<string> | undefined;

  constructor(
    private readonly tables: Tables,
    readonly workspaceId: string,
    readonly rights: Rights,
  ) {}

  get audiences(): ReadonlySet<string> {
    return (this.held ??= new Set(audiencesOf(this.rights)));
  }

  mayRead<R extends Row>(entity: Entity<R>, row: R): boolean {
    return reaches(entity.audiences(row), this.audiences);
  }

  /** The row, or the refusal that a missing one gets. */
  async read<R extends Row>(entity: Entity<R>, id: string): Promise<R> {
    const row = await this.tables.get(entity, this.workspaceId, id);
    if (!row || !this.mayRead(entity, row)) throw notFound(entity.noun);
    return row;
  }

  /** In the order of the ids, without those that are missing or hidden. */
  async getMany<R extends Row>(entity: Entity<R>, ids: readonly string[]): Promise<R[]> {
    const rows = await this.tables.getMany(entity, this.workspaceId, [...ids]);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return [...new Set(ids)]
      .flatMap((id) => byId.get(id) ?? [])
      .filter((row) => this.mayRead(entity, row));
  }

  async list<R extends Row>(entity: Entity<R>, where: Where<R> = {}): Promise<R[]> {
    const rows = await this.tables.list(entity, this.workspaceId, { where });
    return rows.filter((row) => this.mayRead(entity, row));
  }

  async find<R extends Row>(
    entity: Entity<R>,
    filter: Filter<StoredRow>,
    options?: FindOptions,
  ): Promise<R[]> {
    const rows = await this.tables.find(
      entity,
      { ...filter, workspace_id: this.workspaceId },
      options,
    );
    return rows.filter((row) => this.mayRead(entity, row));
  }
}
