import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readSettings } from '../core/config/settings';
import type { Manifest } from '../features/backups/archive-format';
import { Archive } from '../features/backups/archive-reader';
import { restoreBackup } from '../features/backups/restore-backup';
import { takeBackup } from '../features/backups/take-backup';
import { remark, withDatabase } from './with-database';

function describe({ taken_at, release, parts }: Manifest): string {
  const count = Object.keys(parts).filter((part) => part.startsWith('files/')).length;
  const files = `${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'}`;
  const instant = `${taken_at.slice(0, 19).replace('T', ' ')} UTC`;
  return `the database, the keys and ${files} of Slipway ${release} as of ${instant}`;
}

/** Works while the server runs, and while it does not. */
export async function backup(file: string): Promise<void> {
  const settings = readSettings(process.env);
  const path = resolve(file);
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  const onWait = (): void => remark('Waiting for another backup to end.');
  const manifest = await withDatabase(settings, (database) =>
    takeBackup(path, { settings, database, stopping: stopping.signal, onWait }),
  );
  const megabytes = Math.max(0.1, (await stat(path)).size / 1e6).toFixed(1);
  process.stdout.write(`Wrote ${path} (${megabytes} MB), with ${describe(manifest)}.\n`);
}

export async function restore(
  file: string,
  { force = false, check = false }: { force?: boolean; check?: boolean },
): Promise<void> {
  const path = resolve(file);
  if (check) {
    const archive = await Archive.open(path);
    archive.close();
    process.stdout.write(`The backup is whole. It holds ${describe(archive.manifest)}.\n`);
    return;
  }
  const settings = readSettings(process.env);
  const manifest = await restoreBackup(path, { settings, isForced: force, tell: remark });
  process.stdout.write(`Restored ${describe(manifest)}. Slipway can be started now.\n`);
}
