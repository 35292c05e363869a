import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { newId } from '@slipway/shared-types';
import type { Document } from 'mongodb';
import { demandServersUser, lockDataDir } from '../../core/config/data-dir-lock';
import { syncFile, syncFolder, writeDurably } from '../../core/config/durable-file';
import { Secret, writeSecret } from '../../core/config/secret';
import type { Settings } from '../../core/config/settings';
import { messageOf, StartError } from '../../core/config/start-error';
import { Database } from '../../core/database/database';
import { removeEmbedded, withEmbedded } from '../../core/database/embedded/for-commands';
import { provideMongod } from '../../core/database/embedded/mongod-binary';
import { leaseStore } from '../../core/database/lease';
import { formatStore } from '../../core/database/migrations';
import { RESTORE_MARK } from '../../core/database/occupancy';
import { openFileStore } from '../../core/files/disk-file-store';
import { counterStore, cursorStore } from '../../core/log/change-log';
import { importsFolder } from '../imports/import-file';
import type { Manifest } from './archive-format';
import { Archive } from './archive-reader';
import { bsonDocuments } from './bson-documents';
import { claimDatabase, demandEmptyTarget } from './restore-target';
import { collectionsOf, PASSING_COLLECTIONS } from './snapshot';

const BATCH_BYTES = 4 * 2 ** 20;

export interface RestoreOptions {
  settings: Settings;
  /** Replace whatever the target holds. */
  isForced: boolean;
  tell(sentence: string): void;
}

async function loadCollection({ db }: Database, archive: Archive, name: string): Promise<void> {
  let batch: Document[] = [];
  let size = 0;
  for await (const [document, bytes] of bsonDocuments(archive.read(`database/${name}.bson`))) {
    batch.push(document);
    size += bytes;
    if (size < BATCH_BYTES) continue;
    await db.collection(name).insertMany(batch);
    batch = [];
    size = 0;
  }
  if (batch.length > 0) await db.collection(name).insertMany(batch);
}

/** The next start migrates it and builds its indexes. */
async function replaceDatabase(database: Database, archive: Archive): Promise<void> {
  // The one holds the mark, and the other this restore's lease.
  const staying = [formatStore.name, leaseStore.name];
  const dropped = (await collectionsOf(database)).filter((name) => !staying.includes(name));
  await Promise.all(dropped.map((name) => database.db.dropCollection(name)));
  await database.collection(formatStore).deleteMany({ _id: { $ne: RESTORE_MARK } });
  for (const file of archive.namesIn('database')) {
    const name = file.replace(/\.bson$/, '');
    if (!PASSING_COLLECTIONS.includes(name)) await loadCollection(database, archive, name);
  }

  // Browsers hold rows and positions from after the backup. A new epoch makes them load afresh.
  const counters = database.collection(counterStore);
  for (const { _id } of await counters.find().toArray()) {
    await counters.updateOne({ _id }, { $set: { epoch: newId() } });
  }
  await database.collection(cursorStore).updateMany({}, { $set: { holder: '', held_until: 0 } });
}

async function replaceFiles(settings: Settings, archive: Archive): Promise<void> {
  const unpack = (part: string, path: string): Promise<void> =>
    pipeline(archive.read(part), createWriteStream(path, { mode: 0o600 }));
  const files = openFileStore(settings);
  for await (const key of files.keys()) await files.remove(key);
  for (const key of archive.namesIn('files')) {
    await files.put(key, (path) => unpack(`files/${key}`, path));
  }

  const imports = importsFolder(settings);
  await mkdir(imports, { recursive: true });
  for (const name of archive.namesIn('imports')) {
    await unpack(`imports/${name}`, join(imports, name));
    await syncFile(join(imports, name));
  }
  await syncFolder(imports);
}

/** From the first mark until the last is gone, no server starts on this data. */
async function whileMarked(
  { DATA_DIR }: Settings,
  archive: Archive,
  work: () => Promise<void>,
): Promise<void> {
  const mark = join(DATA_DIR, RESTORE_MARK);
  await writeDurably(mark, `${archive.path}\n`);
  try {
    await writeSecret(DATA_DIR, await archive.secret());
    await work();
  } catch (error) {
    throw new StartError(
      `The restore broke off (${messageOf(error)}). Slipway will not start here until “slipway restore --force” has finished.`,
      { cause: error },
    );
  }
  await rm(mark);
  await syncFolder(DATA_DIR);
}

async function replaceAll(settings: Settings, database: Database, archive: Archive): Promise<void> {
  await replaceDatabase(database, archive);
  await replaceFiles(settings, archive);
}

/** It is made anew and not emptied, because a MongoDB that no longer starts is a reason to restore. */
async function restoreEmbedded(archive: Archive, options: RestoreOptions): Promise<void> {
  const { settings, isForced, tell } = options;
  if (!isForced) await demandEmptyTarget(settings, undefined, tell);
  const binary = await provideMongod(settings.MONGOD_PATH, tell);
  const secret = new Secret(await archive.secret());
  await whileMarked(settings, archive, async () => {
    await removeEmbedded(settings.DATA_DIR);
    await withEmbedded({ ...settings, MONGOD_PATH: binary }, secret, tell, (database) =>
      replaceAll(settings, database, archive),
    );
  });
}

async function restoreOutside(
  database: Database,
  archive: Archive,
  { settings, isForced, tell }: RestoreOptions,
): Promise<void> {
  if (!isForced) await demandEmptyTarget(settings, database, tell);
  const lease = await claimDatabase(database, tell);
  try {
    await whileMarked(settings, archive, () => replaceAll(settings, database, archive));
    await lease.confirm();
    await database.collection(formatStore).deleteOne({ _id: RESTORE_MARK });
  } finally {
    await lease.release();
  }
}

/** Changes nothing unless the archive is whole, no server runs, and the target may be replaced. */
export async function restoreBackup(path: string, options: RestoreOptions): Promise<Manifest> {
  const { DATA_DIR, MONGODB_URI, SECRET_KEY } = options.settings;
  const archive = await Archive.open(path);
  let unlock: (() => Promise<void>) | undefined;
  try {
    if (SECRET_KEY && SECRET_KEY !== (await archive.secret())) {
      throw new StartError(
        'SECRET_KEY is not the secret that this backup was made with. Restore without it, then set it to what the file “secret” in DATA_DIR holds.',
      );
    }
    await demandServersUser(DATA_DIR);
    unlock = await lockDataDir(DATA_DIR);
    if (!MONGODB_URI) await restoreEmbedded(archive, options);
    else await Database.lend(MONGODB_URI, (database) => restoreOutside(database, archive, options));
    return archive.manifest;
  } finally {
    await unlock?.();
    archive.close();
  }
}
