import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { syncFile, syncFolder, unlessMissing } from '../config/durable-file';
import type { Settings } from '../config/settings';
import { perServer } from '../services';
import { Drafts } from './drafts';
import { FILE_KEY, type ByteRange, type FileStore } from './file-store';
import { yieldingToBackups } from './removal-hold';
import { S3FileStore } from './s3-file-store';

class DiskFileStore implements FileStore {
  private readonly root: string;
  private readonly drafts: Drafts;

  constructor(private readonly dataDir: string) {
    this.root = join(dataDir, 'files');
    this.drafts = new Drafts(dataDir);
  }

  async put(key: string, fill: (path: string) => Promise<void>): Promise<void> {
    if (!FILE_KEY.test(key)) throw new Error(`A backup would not find a file with the key ${key}.`);
    const path = join(this.root, key);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await this.drafts.use(async (draft) => {
      await fill(draft);
      await syncFile(draft);
      await rename(draft, path);
    });
    for (const folder of [dirname(path), this.root, this.dataDir]) await syncFolder(folder);
  }

  async has(key: string): Promise<boolean> {
    return Boolean(await stat(join(this.root, key)).catch(unlessMissing));
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    return (await open(join(this.root, key)).catch(unlessMissing))?.createReadStream(range);
  }

  async *keys(): AsyncIterable<string> {
    for (const folder of (await readdir(this.root).catch(unlessMissing)) ?? []) {
      const path = join(this.root, folder);
      if (path === this.drafts.folder || !FILE_KEY.test(`${folder}/file`)) continue;
      if (!(await stat(path).catch(unlessMissing))?.isDirectory()) continue;
      const names = (await readdir(path).catch(unlessMissing)) ?? [];
      yield* names.map((name) => `${folder}/${name}`).filter((key) => FILE_KEY.test(key));
    }
  }

  remove(key: string): Promise<void> {
    return rm(join(this.root, key), { force: true });
  }

  removeFolder(id: string): Promise<void> {
    return rm(join(this.root, id), { force: true, recursive: true });
  }

  dropUnfinished(before: Date): Promise<void> {
    return this.drafts.dropBefore(before);
  }
}

/** For commands. A server uses `filesOf`. */
export function openFileStore(settings: Settings): FileStore {
  return settings.S3_BUCKET ? new S3FileStore(settings) : new DiskFileStore(settings.DATA_DIR);
}

export const filesOf = perServer<FileStore>(({ settings, database }) =>
  yieldingToBackups(openFileStore(settings), database),
);
