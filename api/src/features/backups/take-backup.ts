import { open, readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unlessMissing } from '../../core/config/durable-file';
import { findSecret } from '../../core/config/secret';
import type { Settings } from '../../core/config/settings';
import { messageOf, StartError } from '../../core/config/start-error';
import type { Database } from '../../core/database/database';
import { Lease } from '../../core/database/lease';
import { storedFormat } from '../../core/database/migrations';
import { demandWholeDatabase, demandWholeFolder } from '../../core/database/occupancy';
import { openFileStore } from '../../core/files/disk-file-store';
import { DiskRoom, isOutOfRoom } from '../../core/files/disk-room';
import type { FileStore } from '../../core/files/file-store';
import { REMOVAL_HOLD } from '../../core/files/removal-hold';
import { VERSION } from '../../core/version';
import { importsFolder } from '../imports/import-file';
import { ARCHIVE_FORMAT, isNameIn, SECRET_PART, startsAsBackup } from './archive-format';
import type { Manifest } from './archive-format';
import { ArchiveWriter } from './archive-writer';
import { Snapshot } from './snapshot';

export const BACKUP_LEASE = 'backup';

export interface BackupOptions {
  settings: Settings;
  database: Database;
  stopping: AbortSignal;
  files?: FileStore;
  /** Another backup is being taken, and this one follows it. */
  onWait?(): void;
}

/** Adds the files that the archive lacks, and gives the parts of all that are stored now. */
async function addFiles(archive: ArchiveWriter, files: FileStore): Promise<Set<string>> {
  const parts = new Set<string>();
  for await (const key of files.keys()) {
    const part = `files/${key}`;
    parts.add(part);
    const bytes = archive.digests.has(part) ? undefined : await files.read(key);
    if (bytes) await archive.add(part, bytes, { isPacked: false });
  }
  return parts;
}

async function addImports(archive: ArchiveWriter, folder: string): Promise<void> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  for (const name of names.filter((one) => isNameIn('imports', one))) {
    const file = await open(join(folder, name)).catch(unlessMissing);
    if (file) await archive.add(`imports/${name}`, file.createReadStream());
  }
}

/**
 * The bulk of the files is copied first. Removals are then held, for only as long as it takes to
 * fix the instant and copy what has come since, so no row can name a file that the archive lacks.
 */
async function fill(archive: ArchiveWriter, options: BackupOptions): Promise<Snapshot> {
  const { settings, database, stopping, files = openFileStore(settings) } = options;
  const earlier = await addFiles(archive, files);
  const hold = await Lease.take(database, REMOVAL_HOLD, { signal: stopping });
  let snapshot: Snapshot | undefined;
  try {
    snapshot = await Snapshot.take(database, !settings.MONGODB_URI);
    await addImports(archive, importsFolder(settings));
    const present = await addFiles(archive, files);
    await hold.confirm();
    if (hold.hasLapsed) throw new StartError('The backup stalled, and may lack files. Try again.');
    await hold.release();
    for (const part of earlier) if (!present.has(part)) archive.digests.delete(part);

    for (const name of await snapshot.collections()) {
      if (!isNameIn('database', `${name}.bson`)) continue;
      await archive.add(`database/${name}.bson`, snapshot.read(name));
    }
    return snapshot;
  } finally {
    await hold.release();
    await snapshot?.end();
  }
}

async function demandFreeName(path: string): Promise<void> {
  const facts = await stat(path).catch(unlessMissing);
  if (facts?.isDirectory()) throw new StartError(`${path} is a folder. Name a file in it.`);
  // An empty one is what `mktemp` leaves.
  if (facts && !(facts.isFile() && (facts.size === 0 || (await startsAsBackup(path))))) {
    throw new StartError(`${path} exists and is not a Slipway backup. Choose another name.`);
  }
  if (await stat(dirname(path)).catch(unlessMissing)) return;
  throw new StartError(`There is no folder ${dirname(path)}.`);
}

/** A backup must not take the room that the server needs on the same disk. */
async function guardOf(
  path: string,
  { settings, stopping }: BackupOptions,
): Promise<() => Promise<void>> {
  const [target, data] = await Promise.all([
    stat(dirname(path)),
    stat(settings.DATA_DIR).catch(unlessMissing),
  ]);
  const room = target.dev === data?.dev ? new DiskRoom(settings) : undefined;
  return async () => {
    stopping.throwIfAborted();
    if (room && !(await room.has())) throw new Error('it would fill the disk that DATA_DIR is on');
  };
}

async function write(path: string, options: BackupOptions): Promise<Manifest> {
  const { settings, database, stopping, onWait } = options;
  await demandWholeFolder(settings.DATA_DIR);
  await demandWholeDatabase(database);
  const secret = await findSecret(settings.DATA_DIR, settings.SECRET_KEY);
  if (!secret || !(await storedFormat(database))) {
    const lack = secret ? 'The database holds no Slipway' : `${settings.DATA_DIR} holds no secret`;
    throw new StartError(`${lack}. Set DATA_DIR and MONGODB_URI as for the server.`);
  }
  await demandFreeName(path);

  const lease = await Lease.take(database, BACKUP_LEASE, { onWait, signal: stopping });
  let archive: ArchiveWriter | undefined;
  try {
    archive = await ArchiveWriter.create(path, await guardOf(path, options));
    await archive.add(SECRET_PART, [Buffer.from(secret)]);
    const { format, takenAt } = await fill(archive, options);
    await lease.confirm();
    return await archive.finish({
      format: ARCHIVE_FORMAT,
      release: VERSION,
      database_format: format,
      taken_at: takenAt.toISOString(),
    });
  } catch (error) {
    await archive?.abandon();
    throw error;
  } finally {
    await lease.release();
  }
}

/** Writes one archive of the instance as it is at one instant. An earlier one stays until then. */
export async function takeBackup(path: string, options: BackupOptions): Promise<Manifest> {
  try {
    return await write(path, options);
  } catch (error) {
    if (error instanceof StartError) throw error;
    const cause = isOutOfRoom(error)
      ? `the disk of ${dirname(path)} is full`
      : messageOf(error).replace(/\.$/, '');
    const reason = options.stopping.aborted ? 'it was stopped' : cause;
    throw new StartError(`No backup was written: ${reason}.`, { cause: error });
  }
}
