import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { newId } from '@slipway/shared-types';
import { codeOf } from '../config/start-error';
import { perServer } from '../services';
import type { ByteRange, FileStore } from './file-store';

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT') return undefined;
  throw error;
}

async function sync(path: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, flags);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

class DiskFileStore implements FileStore {
  private readonly root: string;
  private readonly unfinished: string;

  constructor(private readonly dataDir: string) {
    this.root = join(dataDir, 'files');
    this.unfinished = join(this.root, 'unfinished');
  }

  async put(key: string, fill: (path: string) => Promise<void>): Promise<void> {
    const draft = join(this.unfinished, newId());
    const path = join(this.root, key);
    for (const folder of [this.unfinished, dirname(path)]) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
    }
    try {
      await fill(draft);
      await sync(draft, 'r+');
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
    // A name lasts only once its folder is synced, which Windows neither needs nor allows.
    if (process.platform === 'win32') return;
    for (const folder of [dirname(path), this.root, this.dataDir]) await sync(folder, 'r');
  }

  async has(key: string): Promise<boolean> {
    return Boolean(await stat(join(this.root, key)).catch(unlessMissing));
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    return (await open(join(this.root, key)).catch(unlessMissing))?.createReadStream(range);
  }

  remove(key: string): Promise<void> {
    return rm(join(this.root, key), { force: true });
  }

  removeFolder(id: string): Promise<void> {
    return rm(join(this.root, id), { force: true, recursive: true });
  }

  async dropUnfinished(before: Date): Promise<void> {
    for (const name of (await readdir(this.unfinished).catch(unlessMissing)) ?? []) {
      const path = join(this.unfinished, name);
      const facts = await stat(path).catch(unlessMissing);
      if (facts && facts.mtime < before) await rm(path, { force: true });
    }
  }
}

export const filesOf = perServer<FileStore>(({ settings }) => new DiskFileStore(settings.DATA_DIR));
