import { setTimeout as pause } from 'node:timers/promises';
import { newId } from '@slipway/shared-types';
import type { Collection } from 'mongodb';
import { StartError } from '../config/start-error';
import { defineStore, isDuplicateKey, type Database } from './database';

/** How long the lease of a process that has died stands in the way. */
export const LEASE_SECONDS = 20;
const POLL_MS = 100;

interface StoredLease {
  _id: string;
  holder: string;
  held_until: number;
}

export const leaseStore = defineStore<StoredLease>('leases', { _id: String });

function nextEnd(): number {
  return Date.now() + LEASE_SECONDS * 1000;
}

/** The sole right to something, among all processes on a database. It is renewed until released. */
export class Lease {
  private readonly renewals = setInterval(
    // A renewal that fails is made up for by the next, or found by `confirm`.
    () => void this.confirm().catch(() => undefined),
    (LEASE_SECONDS * 1000) / 4,
  ).unref();
  private end = nextEnd();

  private constructor(
    private readonly leases: Collection<StoredLease>,
    private readonly own: Pick<StoredLease, '_id' | 'holder'>,
  ) {}

  /** Waits for as long as another process holds it, and calls `onWait` once if so. */
  static async take(
    database: Database,
    name: string,
    { onWait, signal }: { onWait?(): void; signal?: AbortSignal } = {},
  ): Promise<Lease> {
    const leases = database.collection(leaseStore);
    const own = { _id: name, holder: newId() };
    for (let tries = 0; ; tries += 1) {
      try {
        await leases.updateOne(
          { _id: name, held_until: { $lt: Date.now() } },
          { $set: { holder: own.holder, held_until: nextEnd() } },
          { upsert: true },
        );
        return new Lease(leases, own);
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
      if (tries === 0) onWait?.();
      await pause(POLL_MS, undefined, { signal });
    }
  }

  static async isHeld(database: Database, name: string | RegExp): Promise<boolean> {
    const filter = { _id: name, held_until: { $gte: Date.now() } };
    return (await database.collection(leaseStore).findOne(filter)) !== null;
  }

  static async untilFree(database: Database, name: string): Promise<void> {
    while (await Lease.isHeld(database, name)) await pause(POLL_MS);
  }

  /** Whether it has run out at some time, so that those who only wait for it may have gone ahead. */
  hasLapsed = false;

  /** Renews it, and throws if another process has taken it over. */
  async confirm(): Promise<void> {
    const held_until = nextEnd();
    const { matchedCount } = await this.leases.updateOne(this.own, { $set: { held_until } });
    this.hasLapsed ||= this.end < Date.now();
    this.end = held_until;
    if (matchedCount > 0) return;
    throw new StartError(
      `This process stalled for over ${LEASE_SECONDS} seconds, and another has taken over its ${this.own._id}. Try again.`,
    );
  }

  /** If the database cannot be told, the lease runs out by itself. */
  async release(): Promise<void> {
    clearInterval(this.renewals);
    await this.leases.deleteOne(this.own).catch(() => undefined);
  }
}
