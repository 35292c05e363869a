import { realpath, rm, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../config/durable-file';
import type { Secret } from '../../config/secret';
import type { Settings } from '../../config/settings';
import { Database } from '../database';
import { EmbeddedMongo } from './embedded-mongo';
import { stopLeftOverMongod } from './left-over-mongod';
import { provideMongod } from './mongod-binary';

export async function hasEmbedded(dataDir: string): Promise<boolean> {
  const names = await readdir(join(dataDir, 'mongodb')).catch(unlessMissing);
  return names !== undefined && names.length > 0;
}

/** The caller holds the lock on the data folder. The folder itself stays, as it may be a mount. */
export async function removeEmbedded(dataDir: string): Promise<void> {
  const dbPath = await realpath(join(dataDir, 'mongodb')).catch(unlessMissing);
  if (!dbPath) return;
  await stopLeftOverMongod(dbPath);
  for (const name of await readdir(dbPath)) {
    if (name !== 'lost+found') await rm(join(dbPath, name), { recursive: true });
  }
}

/** Runs the embedded MongoDB for the while. The caller holds the lock on the data folder. */
export async function withEmbedded<Result>(
  { DATA_DIR, MONGOD_PATH }: Settings,
  secret: Secret,
  tell: (sentence: string) => void,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const mongo = await EmbeddedMongo.prepare({
    binary: await provideMongod(MONGOD_PATH, tell),
    dataDir: DATA_DIR,
    password: secret.derive('mongod'),
    onRestart: tell,
    onLost: (error) => tell(String(error)),
  });
  try {
    await mongo.start();
    return await Database.lend(mongo.uri(), work);
  } finally {
    await mongo.stop();
  }
}
