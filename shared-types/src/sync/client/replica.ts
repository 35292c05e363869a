import { isSameAudiences, reaches } from '../../access/audiences';
import { entities } from '../../entities/registry';
import { Signal } from '../../signal';
import { REFERENCE_SET, type Entity, type Row } from '../entity';
import { Layer, type RowChange } from '../layer';
import type { MutationCall } from '../mutation';
import type { Change, Snapshot } from '../protocol';
import type { Query, RowSource } from '../row-source';
import { isSetOutdated, isUnasked } from '../sets';
import { predict, type Prediction } from './prediction';
import { RowStore } from './row-store';

/** Where a copy of a workspace stands, and for whom. */
export interface Position {
  workspace_id: string;
  user_id: string;
  epoch: string;
  cursor: number;
  audiences: string[];
}

export interface TimedCall extends MutationCall {
  at: string;
}

/** Remembers what the feed removed while a load was under way, so its reply revives nothing. */
interface LoadTicket {
  cursor: number;
  removed: Map<string, number>;
}

const NOWHERE: Position = { workspace_id: '', user_id: '', epoch: '', cursor: 0, audiences: [] };
const MANY_ROWS = 200;

/** One user's copy of a workspace: confirmed rows, with pending mutations replayed on top. */
export class Replica implements RowSource {
  /** By document: the HTML that a pending row was created with. Only the server makes it a document. */
  readonly firstTexts = new Map<string, string>();
  /** What the screen shows has changed. */
  readonly changed = new Signal<RowChange[]>();
  readonly confirmed = new RowStore();
  /** The sets that are whole. Rows of other sets are current too, but some may be missing. */
  readonly loadedSets = new Set<string>();
  /** The sets that have been asked for, here or in the stored copy. */
  readonly askedSets = new Set<string>();
  position = NOWHERE;
  /** Rises whenever loads that are under way stop fitting. */
  generation = 0;
  /** Rises whenever what is shown may have changed. */
  version = 0;

  private held = new Set<string>();
  private overlay = new Layer(this.confirmed);
  private pending: readonly TimedCall[] = [];
  private readonly loads = new Set<LoadTicket>();
  private shownBefore = new Map<Entity, Map<string, Row | undefined>>();

  get<R extends Row>(entity: Entity<R>, id: string): R | undefined {
    return this.overlay.get(entity, id);
  }

  list<R extends Row>(entity: Entity<R>, query: Query<R>): readonly R[] {
    return this.overlay.list(entity, query);
  }

  /** Forgets every row and starts again from a position, with the rows known to hold there. */
  restart(position = NOWHERE, sets: string[] = [], rows: Snapshot['rows'][] = []): void {
    this.dropRows(() => true);
    this.generation += 1;
    this.position = position;
    this.held = new Set(position.audiences);
    this.loadedSets.clear();
    for (const set of sets) {
      this.loadedSets.add(set);
      this.askedSets.add(set);
    }
    for (const chunk of rows) this.mergeRows(chunk);
    this.rebase();
  }

  /** Purges what was lost and marks what must be loaded (rule R6). Follow with `rebase`. */
  setAudiences(audiences: string[]): void {
    if (isSameAudiences(this.held, audiences)) return;
    const before = this.held;
    const held = (this.held = new Set(audiences));
    this.position = { ...this.position, audiences };
    this.generation += 1;
    for (const set of this.loadedSets) {
      if (isSetOutdated(set, before, held)) this.loadedSets.delete(set);
    }
    if ([...before].some((name) => !held.has(name))) {
      this.dropRows((entity, row) => !reaches(entity.audiences(row), held));
    }
  }

  /** Applies the feed's changes up to `cursor`. Follow with `rebase`. */
  advance(cursor: number, changes: readonly Change[]): void {
    for (const { entity: name, id, seq, data: sent } of changes) {
      const entity = entities.get(name);
      if (!entity) continue;
      const data = sent && isUnasked(entity.set, sent, this.askedSets) ? undefined : sent;
      if (!data && sent && !this.confirmed.get(entity, id) && this.loads.size === 0) continue;
      // A row that was only passed over may still come with a set that is asked for later.
      const goneAt = sent ? seq - 1 : seq;
      if (!data) for (const load of this.loads) load.removed.set(`${name}:${id}`, goneAt);
      if (changes.length > MANY_ROWS) this.confirmed.dropIndexes(entity);
      // A load may already have brought a later version (rule R7).
      if ((this.confirmed.get(entity, id)?.seq ?? 0) < seq) this.store(entity, id, data);
    }
    this.position = { ...this.position, cursor };
  }

  /** Reads rows from outside the feed. False if they no longer fit and must be read again. */
  async load(read: () => Promise<Snapshot>): Promise<boolean> {
    const ticket: LoadTicket = { cursor: this.position.cursor, removed: new Map() };
    const { generation } = this;
    this.loads.add(ticket);
    try {
      const snapshot = await read();
      const fits =
        generation === this.generation &&
        snapshot.epoch === this.position.epoch &&
        snapshot.seq >= ticket.cursor &&
        isSameAudiences(this.held, snapshot.audiences);
      if (!fits) return false;
      this.mergeRows(snapshot.rows, ticket.removed);
      this.rebase();
      return true;
    } finally {
      this.loads.delete(ticket);
    }
  }

  /** Shows one more pending call, without replaying those before it. */
  append(call: TimedCall): Prediction {
    const prediction = this.predictOn(this.overlay, call);
    if (prediction.kind === 'refused') return prediction;
    this.pending = [...this.pending, call];
    if (prediction.kind === 'applied') {
      for (const { entity, id, after } of prediction.tx.changes()) {
        this.noteShown(entity, id);
        this.overlay.write(entity, id, after);
      }
      this.announce();
    }
    return prediction;
  }

  /** Replays the pending calls on the confirmed rows, and tells listeners what differs. */
  rebase(pending = this.pending): void {
    const overlay = new Layer(this.confirmed);
    this.firstTexts.clear();
    for (const call of pending) {
      const prediction = this.predictOn(overlay, call);
      if (prediction.kind !== 'applied') continue;
      for (const { entity, id, after } of prediction.tx.changes()) overlay.write(entity, id, after);
    }
    for (const { entity, id } of [...this.overlay.changes(), ...overlay.changes()]) {
      this.noteShown(entity, id);
    }
    this.pending = pending;
    this.overlay = overlay;
    this.announce();
  }

  private predictOn(rows: RowSource, call: TimedCall): Prediction {
    const { workspace_id, user_id } = this.position;
    const prediction = predict(rows, call, { workspace_id, actor_id: user_id, now: call.at });
    for (const { name, html } of prediction.kind === 'applied' ? prediction.tx.seeds : []) {
      this.firstTexts.set(name, html);
    }
    const canTell = prediction.kind === 'applied' || this.loadedSets.has(REFERENCE_SET);
    return canTell ? prediction : { kind: 'unknown' };
  }

  private mergeRows(rows: Snapshot['rows'], removed?: Map<string, number>): void {
    for (const [name, list] of Object.entries(rows)) {
      const entity = entities.get(name);
      if (!entity) continue;
      if (list.length > MANY_ROWS) this.confirmed.dropIndexes(entity);
      for (const row of list) {
        const removedAt = removed?.size ? removed.get(`${name}:${row.id}`) : undefined;
        const known = Math.max(this.confirmed.get(entity, row.id)?.seq ?? 0, removedAt ?? 0);
        if (known >= row.seq || isUnasked(entity.set, row, this.askedSets)) continue;
        this.store(entity, row.id, row);
      }
    }
  }

  private dropRows(isUnwanted: (entity: Entity, row: Row) => boolean): void {
    for (const entity of this.confirmed.entities()) {
      this.confirmed.dropIndexes(entity);
      for (const row of this.confirmed.list(entity, { where: {} })) {
        if (isUnwanted(entity, row)) this.store(entity, row.id, undefined);
      }
    }
  }

  private store(entity: Entity, id: string, row: Row | undefined): void {
    this.noteShown(entity, id);
    this.confirmed.write(entity, id, row);
  }

  private noteShown(entity: Entity, id: string): void {
    if (!this.changed.hasListeners) return;
    let shown = this.shownBefore.get(entity);
    if (!shown) this.shownBefore.set(entity, (shown = new Map()));
    if (!shown.has(id)) shown.set(id, this.get(entity, id));
  }

  private announce(): void {
    const changes: RowChange[] = [];
    for (const [entity, shown] of this.shownBefore) {
      for (const [id, before] of shown) {
        const after = this.get(entity, id);
        if (after !== before) changes.push({ entity, id, before, after });
      }
    }
    this.shownBefore = new Map();
    if (changes.length > 0 || !this.changed.hasListeners) this.version += 1;
    if (changes.length > 0) this.changed.emit(changes);
  }
}
