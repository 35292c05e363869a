import { statfs } from 'node:fs/promises';
import { Refusal } from '@slipway/shared-types';
import type { Settings } from '../config/settings';
import { codeOf } from '../config/start-error';

const FRESH_MS = 1000;

export function diskIsFull(): Refusal {
  return new Refusal(
    'unavailable',
    'The server’s disk is full. Its operator has to free some room.',
  );
}

export function isOutOfRoom(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes(String(codeOf(error)));
}

/** MongoDB ends when a write finds no room. So writes are refused a little earlier, and reads go on. */
export class DiskRoom {
  private reading: Promise<number> = Promise.resolve(Infinity);
  private readAt = -Infinity;

  constructor(private readonly settings: Pick<Settings, 'DATA_DIR' | 'DISK_RESERVE_MB'>) {}

  freeBytes(): Promise<number> {
    if (performance.now() - this.readAt > FRESH_MS) {
      this.readAt = performance.now();
      this.reading = statfs(this.settings.DATA_DIR).then(
        // Some network file systems give no figures.
        ({ bavail, bsize, blocks }) => (blocks > 0 ? bavail * bsize : Infinity),
        () => Infinity,
      );
    }
    return this.reading;
  }

  async has(bytes = 0): Promise<boolean> {
    return (await this.freeBytes()) - bytes >= this.settings.DISK_RESERVE_MB * 2 ** 20;
  }

  async demand(bytes = 0): Promise<void> {
    if (!(await this.has(bytes))) throw diskIsFull();
  }
}
