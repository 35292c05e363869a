import { access, mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { newId } from '@slipway/shared-types';
import { syncFile, unlessMissing } from '../../core/config/durable-file';
import type { Settings } from '../../core/config/settings';
import type { Database } from '../../core/database/database';
import { leaseStore } from '../../core/database/lease';
import { demandKnownFormat, formatOf, storedFormat } from '../../core/database/migrations';
import { openFileStore } from '../../core/files/disk-file-store';
import { DiskRoom } from '../../core/files/disk-room';
import { LATEST, scheduleStore } from '../../features/backups/backups';
import { MIGRATIONS } from '../../migrations/migrations';
import { causeOf, failed, note, ok, type Finding } from './finding';

const HOUR_MS = 3600_000;
const LITTLE_ROOM = 2e9;
const WRITE_PATIENCE_MS = 10_000;

export async function checkDatabase(settings: Settings, database: Database): Promise<Finding> {
  const { version } = await database.db.command({ buildInfo: 1 });
  const name = `${settings.MONGODB_URI ? 'MongoDB' : 'The embedded MongoDB'} ${version}`;
  const format = await storedFormat(database);
  const current = formatOf(MIGRATIONS);
  demandKnownFormat(format ?? current, current);
  try {
    const options = { timeoutMS: WRITE_PATIENCE_MS };
    const probe = { _id: `probe ${newId()}`, holder: '', held_until: 0 };
    await database.collection(leaseStore).insertOne(probe, options);
    await database.collection(leaseStore).deleteOne(probe, options);
  } catch (error) {
    return failed(`${name} answers, but takes no writes: ${causeOf(error)}.`);
  }
  if (!format) return note(`${name} takes writes. No Slipway has started on this database yet.`);
  if (format === current) return ok(`${name} takes writes, and is in format ${format}.`);
  return note(`${name} is in format ${format}. The next start migrates it to ${current}.`);
}

async function tryWriting(folder: string): Promise<void> {
  const path = join(folder, `probe-${newId()}`);
  try {
    await writeFile(path, 'probe');
    await syncFile(path);
  } finally {
    await rm(path, { force: true });
  }
}

export async function checkDisk(settings: Settings): Promise<Finding> {
  const { DATA_DIR, DISK_RESERVE_MB } = settings;
  if (!(await stat(DATA_DIR).catch(unlessMissing)))
    return failed(`There is no folder ${DATA_DIR}.`);
  try {
    await tryWriting(DATA_DIR);
  } catch (error) {
    return failed(`${DATA_DIR} cannot be written to: ${causeOf(error)}.`);
  }
  const room = new DiskRoom(settings);
  const bytes = await room.freeBytes();
  if (bytes === Infinity) return note(`${DATA_DIR} can be written to. Its disk gives no size.`);
  const free = `${DATA_DIR} has ${(bytes / 1e9).toFixed(1)} GB free`;
  if (!(await room.has())) {
    return failed(
      `${free}, less than the reserve of ${DISK_RESERVE_MB} MB, so writes are refused.`,
    );
  }
  return bytes < LITTLE_ROOM ? note(`${free}, which is little.`) : ok(`${free}.`);
}

export async function checkStorage(settings: Settings): Promise<Finding> {
  const { S3_BUCKET, DATA_DIR } = settings;
  const place = S3_BUCKET ? `the bucket ${S3_BUCKET}` : join(DATA_DIR, 'files');
  const files = openFileStore(settings);
  const folder = `probe-${newId()}`;
  const key = `${folder}/probe`;
  try {
    // Storing would make the folder, and so hide a mistyped name.
    await access(DATA_DIR);
    await files.put(key, (path) => writeFile(path, key));
    const stored = await files.read(key);
    const isSame = stored && (await text(stored)) === key;
    await files.removeFolder(folder);
    if (!isSame) return failed(`A file stored in ${place} did not come back the same.`);
    if (await files.has(key)) return failed(`A file in ${place} could not be listed and removed.`);
    return ok(`A file was stored in ${place}, read and removed.`);
  } catch (error) {
    return failed(`Files cannot be kept in ${place}: ${causeOf(error)}.`);
  }
}

export async function checkBackups(settings: Settings, database: Database): Promise<Finding> {
  const { BACKUP_DIR, BACKUP_EVERY_HOURS } = settings;
  if (!BACKUP_DIR) return note('None are scheduled. Set BACKUP_DIR, or run “slipway backup”.');
  try {
    await mkdir(BACKUP_DIR, { recursive: true, mode: 0o700 });
    await tryWriting(BACKUP_DIR);
  } catch (error) {
    return failed(`${BACKUP_DIR} cannot be written to: ${causeOf(error)}.`);
  }
  const latest = await database.collection(scheduleStore).findOne(LATEST);
  if (!latest) return note(`None has been written to ${BACKUP_DIR} yet.`);
  const hours = Math.floor((Date.now() - latest.taken_at.getTime()) / HOUR_MS);
  const age = hours < 2 ? 'under two hours old' : `${hours} hours old`;
  if (hours <= BACKUP_EVERY_HOURS + 1) return ok(`The latest is ${age}.`);
  return failed(`The latest is ${age}. If the server ran, /god-mode/ has the failed job’s reason.`);
}
