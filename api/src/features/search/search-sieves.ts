import { LRUCache } from 'lru-cache';
import { perServer, type Services } from '../../core/services';
import { searchCursorStore, searchEntryStore } from './search-stores';
import { subjectOf } from './searched-kinds';
import { WordSieve } from './word-sieve';

/** With more candidates than this share of the rows, a walk along the index soon has enough. */
const MOST_PASSING = 0.02;
/** After so many changed rows, or log entries unread, a sieve is made anew. */
const MOST_CHANGED = 1000;
const MOST_UNREAD = 10_000;

interface Reading {
  sieve: WordSieve;
  epoch: string;
  /** How far the log has been read. */
  seq: number;
  /** Rows that may have gained words since. They always pass. */
  changed: Set<string>;
}

/**
 * Words that are each in many rows, but in few together, would make a search read every entry of
 * one of them. A sieve in memory names the few instead. It takes about 13 MB for 100,000 rows.
 */
class SearchSieves {
  private readonly readings = new LRUCache<string, Reading>({
    max: 8,
    ttl: 3_600_000,
    ttlAutopurge: true,
  });
  private readonly underWay = new Set<string>();

  constructor(private readonly services: Services) {}

  /** The ids of all rows that may hold the terms. No search waits for a sieve to be made. */
  async candidates(workspaceId: string, terms: string[]): Promise<string[] | undefined> {
    const reading = this.readings.get(workspaceId, { updateAgeOnGet: true });
    if (!reading || !(await this.catchUp(workspaceId, reading))) {
      this.readings.delete(workspaceId);
      void this.make(workspaceId);
      return undefined;
    }
    const passing = reading.sieve.passing(terms, MOST_PASSING * reading.sieve.size);
    return passing && [...passing, ...reading.changed];
  }

  /** False if the reading is too old to be worth it. */
  private async catchUp(workspaceId: string, reading: Reading): Promise<boolean> {
    const { epoch, seq } = await this.services.follower.head(workspaceId);
    const unread = seq - reading.seq;
    if (epoch !== reading.epoch || unread > MOST_UNREAD) return false;
    if (unread <= 0) return true;
    const entries = await this.services.changeLog.read(workspaceId, reading.seq, seq);
    if (entries.length < unread) return false;
    for (const { id } of entries.flatMap((entry) => subjectOf(entry) ?? []))
      reading.changed.add(id);
    reading.seq = Math.max(reading.seq, seq);
    return reading.changed.size <= MOST_CHANGED;
  }

  private async make(workspace_id: string): Promise<void> {
    if (this.underWay.has(workspace_id)) return;
    this.underWay.add(workspace_id);
    const { database, log } = this.services;
    try {
      const cursor = await database.collection(searchCursorStore).findOne({ _id: workspace_id });
      if (!cursor || cursor.walks.length > 0) return;
      const sieve = new WordSieve();
      const entries = database
        .collection(searchEntryStore)
        .find({ workspace_id }, { projection: { _id: 0, id: 1, text: 1 }, batchSize: 500 });
      for await (const { id, text } of entries) sieve.add(id, text.split(' '));
      const { epoch, seq } = cursor;
      this.readings.set(workspace_id, { sieve, epoch, seq, changed: new Set() });
    } catch (error) {
      log.warn({ err: error }, 'A search sieve could not be made. Searches go without it.');
    } finally {
      this.underWay.delete(workspace_id);
    }
  }
}

export const searchSieves = perServer((services) => new SearchSieves(services));
