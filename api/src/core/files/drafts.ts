import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@slipway/shared-types';
import { unlessMissing } from '../config/durable-file';

/** Files that are still being written, on the local disk. */
export class Drafts {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'files', 'unfinished');
  }

  /** Lends `work` a path, and removes whatever it leaves there. */
  async use(work: (path: string) => Promise<void>): Promise<void> {
    const path = join(this.folder, newId());
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    try {
      await work(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  async dropBefore(instant: Date): Promise<void> {
    for (const name of (await readdir(this.folder).catch(unlessMissing)) ?? []) {
      const path = join(this.folder, name);
      const facts = await stat(path).catch(unlessMissing);
      if (facts && facts.mtime < instant) await rm(path, { force: true });
    }
  }
}
