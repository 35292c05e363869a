import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { userStore } from '../../core/auth/account-stores';
import { defineStore } from '../../core/database/database';
import type { Feature } from '../../core/feature';
import type { Services } from '../../core/services';
import { DRAFT_ENDING } from './archive-format';
import { takeBackup } from './take-backup';

const LOOK_EVERY_MS = 10 * 60_000;
const SCHEDULED = /^slipway-\d{8}T\d{6}Z\.zip$/;

/** In the database and not the folder, so that several servers take one backup between them. */
export const scheduleStore = defineStore<{ _id: string; taken_at: Date }>('backup_schedule', {
  _id: String,
});
export const LATEST = { _id: 'latest' };

/** Only files that the schedule has named. A draft is what a crash has left. */
async function dropOld(folder: string, kept: number, newest: string): Promise<void> {
  const names = await readdir(folder);
  const others = names.filter((name) => SCHEDULED.test(name) && name !== newest).toSorted();
  const drafts = names.filter(
    (name) => name.endsWith(DRAFT_ENDING) && SCHEDULED.test(name.slice(0, -DRAFT_ENDING.length)),
  );
  const old = others.slice(0, Math.max(0, others.length - (kept - 1)));
  for (const name of [...old, ...drafts]) await rm(join(folder, name), { force: true });
}

export async function backUpIfDue(services: Services, stopping: AbortSignal): Promise<void> {
  const { settings, database, log } = services;
  const { BACKUP_DIR: folder, BACKUP_EVERY_HOURS, BACKUP_KEEP } = settings;
  if (!folder) return;
  const now = services.now();
  const schedule = database.collection(scheduleStore);
  const latest = await schedule.findOne(LATEST);
  // Counted from the whole hour, or each backup would come a little later in the day than the last.
  const hours = (date: Date): number => Math.floor(date.getTime() / 3600_000);
  if (latest && Math.abs(hours(now) - hours(latest.taken_at)) < BACKUP_EVERY_HOURS) return;
  // A server that has lost its data must not push out the backups that still have it.
  if (!(await database.collection(userStore).findOne())) return;

  const name = `slipway-${now.toISOString().replace(/[-:]|\.\d+/g, '')}.zip`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await takeBackup(join(folder, name), { settings, database, stopping });
  } catch (error) {
    if (stopping.aborted) return;
    throw error;
  }
  await schedule.updateOne(LATEST, { $set: { taken_at: now } }, { upsert: true });
  await dropOld(folder, BACKUP_KEEP, name);
  log.info({ file: join(folder, name) }, 'Wrote a backup');
}

export const backups: Feature = {
  name: 'Backups',
  jobs: [{ name: 'take the scheduled backup', everyMs: LOOK_EVERY_MS, run: backUpIfDue }],
};
