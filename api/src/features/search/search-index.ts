import { setTimeout as pause } from 'node:timers/promises';
import type { Entity, LogHead } from '@slipway/shared-types';
import { storedId } from '../../core/database/tables';
import { perServer, type Services } from '../../core/services';
import { IN_TITLE, searchCursorStore, searchEntryStore } from './search-stores';
import type { SearchCursor, SearchEntry } from './search-stores';
import { SEARCHED, subjectOf, textsOf, type SearchedRow } from './searched-kinds';
import { termsOfText } from './terms';
import { writeEntries, type EntryChange } from './write-entries';

const ENTRIES_PER_STEP = 500;
const ROWS_PER_STEP = 250;
/** Of a text with more different words than this, the later ones are not found. */
const MOST_TERMS = 30_000;

function entryOf(
  entity: Entity<SearchedRow>,
  row: SearchedRow,
  texts: readonly string[],
  read_at: number,
): Omit<SearchEntry, '_id'> {
  const { id, workspace_id, project_id, updated_at, name } = row;
  const words = termsOfText([name, ...texts].join(' ')).slice(0, MOST_TERMS);
  const terms = [...termsOfText(name).map((term) => IN_TITLE + term), ...words];
  const [audience = ''] = entity.audiences(row);
  const place = { workspace_id, project_id, entity: entity.name, id, audience };
  return { ...place, terms, text: ` ${terms.join(' ')}`, updated_at, read_at };
}

/**
 * Keeps the search entries in step with the log, outside the commits, so that no write waits for
 * them. They can always be built again from the rows.
 */
class SearchIndex {
  private readonly running = new Map<string, Promise<void>>();
  private readonly reached = new Map<string, number>();

  constructor(private readonly services: Services) {}

  /** Waits a while for all that has been committed to be indexed, and says whether it was. */
  async isCurrentWithin(workspaceId: string, ms: number): Promise<boolean> {
    const { seq } = await this.services.follower.head(workspaceId);
    const isCurrent = (): boolean => (this.reached.get(workspaceId) ?? -1) >= seq;
    const deadline = Date.now() + ms;
    while (!isCurrent() && Date.now() < deadline) {
      await Promise.race([
        this.step(workspaceId),
        pause(deadline - Date.now(), undefined, { ref: false }),
      ]);
    }
    return isCurrent();
  }

  async catchUp(workspaceId: string, seq: number, stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted && (this.reached.get(workspaceId) ?? -1) < seq) {
      await this.step(workspaceId);
    }
  }

  /** Callers share the step that is under way. */
  private step(workspaceId: string): Promise<void> {
    const step =
      this.running.get(workspaceId) ??
      this.advance(workspaceId).finally(() => this.running.delete(workspaceId));
    this.running.set(workspaceId, step);
    return step;
  }

  private async advance(_id: string): Promise<void> {
    const cursors = this.services.database.collection(searchCursorStore);
    const [stored, head] = await Promise.all([
      cursors.findOne({ _id }),
      this.services.changeLog.counterOf(_id),
    ]);
    const isUsable = stored?.epoch === head.epoch && stored.seq >= head.floor;
    const cursor = isUsable ? stored : await this.startAfresh(_id, head);
    const next = await (cursor.walks.length > 0
      ? this.walk(cursor, head)
      : this.follow(cursor, head));
    await cursors.replaceOne({ _id }, next, { upsert: true });
    if (next.walks.length === 0) this.reached.set(_id, next.seq);
  }

  private async startAfresh(_id: string, { epoch, seq }: LogHead): Promise<SearchCursor> {
    this.reached.delete(_id);
    await this.services.database.collection(searchEntryStore).deleteMany({ workspace_id: _id });
    const after = storedId(_id, '');
    return { _id, epoch, seq, walks: SEARCHED.map(({ name }) => ({ entity: name, after })) };
  }

  private async walk(cursor: SearchCursor, head: LogHead): Promise<SearchCursor> {
    const [walk, ...later] = cursor.walks;
    const entity = SEARCHED.find(({ name }) => name === walk?.entity);
    if (!walk || !entity) return { ...cursor, walks: later };
    const rest = { _id: { $gt: walk.after, $lt: storedId(cursor._id, '~') } };
    const rows = await this.services.tables.find(entity, rest, {
      sort: { _id: 1 },
      limit: ROWS_PER_STEP,
      projection: { _id: 0, id: 1 },
    });
    const ids = rows.map((row) => row.id);
    await this.index(cursor._id, entity, ids, head.seq);
    const last = ids[ROWS_PER_STEP - 1];
    const walks = last ? [{ ...walk, after: storedId(cursor._id, last) }, ...later] : later;
    return { ...cursor, walks };
  }

  private async follow(cursor: SearchCursor, head: LogHead): Promise<SearchCursor> {
    const seq = Math.min(head.seq, cursor.seq + ENTRIES_PER_STEP);
    const entries = await this.services.changeLog.read(cursor._id, cursor.seq, seq);
    // Retention has just passed the cursor, which the next step finds.
    if (entries.length < seq - cursor.seq) return { ...cursor, epoch: '' };
    const subjects = entries.flatMap((entry) => subjectOf(entry) ?? []);
    for (const entity of SEARCHED) {
      const ids = subjects.filter((one) => one.entity === entity.name).map((one) => one.id);
      await this.index(cursor._id, entity, [...new Set(ids)], head.seq);
    }
    return { ...cursor, seq };
  }

  private async index(
    workspaceId: string,
    entity: Entity<SearchedRow>,
    ids: string[],
    readAt: number,
  ): Promise<void> {
    if (ids.length === 0) return;
    const { tables, database } = this.services;
    const [rows, texts] = await Promise.all([
      tables.getMany(entity, workspaceId, ids),
      textsOf(this.services, workspaceId, entity, ids),
    ]);
    const byId = new Map(rows.map((row) => [row.id, row]));
    const entries = ids.map((id): EntryChange => {
      const row = byId.get(id);
      const _id = storedId(workspaceId, `${entity.name}:${id}`);
      return { _id, entry: row && entryOf(entity, row, texts.get(id) ?? [], readAt) };
    });
    await writeEntries(database.collection(searchEntryStore), entries, readAt);
  }
}

export const searchIndex = perServer((services) => new SearchIndex(services));
