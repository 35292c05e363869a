import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../api/src/core/config/settings';
import { restoreBackup } from '../../api/src/features/backups/restore-backup';
import { takeBackup } from '../../api/src/features/backups/take-backup';
import { scratchFolder } from './scratch-folder';

export const FIXTURES = join(import.meta.dirname, '../fixtures/backups');

/** A path in a folder that ends with the test. */
export async function scratchPath(name = 'backup.zip') {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export async function backUp({ services: { settings, database } }, options = {}) {
  const path = options.path ?? (await scratchPath());
  const stopping = new AbortController().signal;
  await takeBackup(path, { settings, database, stopping, ...options });
  return path;
}

/** Onto the database and the folder of a test server. */
export function restore(path, { settings, dataDir }, { isForced = false } = {}) {
  const all = readSettings({ DATA_DIR: dataDir, ...settings });
  return restoreBackup(path, { settings: all, isForced, tell: () => undefined });
}
