import { join } from 'node:path';
import { DataDirInUse, lockDataDir } from '../core/config/data-dir-lock';
import { readIfPresent } from '../core/config/durable-file';
import { Secret } from '../core/config/secret';
import type { Settings } from '../core/config/settings';
import { StartError } from '../core/config/start-error';
import { Database } from '../core/database/database';
import { EmbeddedMongo, embeddedUri } from '../core/database/embedded/embedded-mongo';
import { provideMongod } from '../core/database/embedded/mongod-binary';

type Work<Result> = (database: Database) => Promise<Result>;

async function connected<Result>(uri: string, work: Work<Result>): Promise<Result> {
  const database = await Database.connect(uri);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** For a command. It uses the embedded MongoDB of a running server, or else starts it for the while. */
export async function withDatabase<Result>(
  settings: Settings,
  work: Work<Result>,
): Promise<Result> {
  const { MONGODB_URI, MONGOD_PATH, DATA_DIR: dataDir } = settings;
  if (MONGODB_URI) return connected(MONGODB_URI, work);
  const port = Number(await readIfPresent(join(dataDir, 'mongod.port')));
  if (!port)
    throw new StartError(
      `${dataDir} holds no Slipway. Set DATA_DIR or MONGODB_URI as for the server.`,
    );
  const password = (await Secret.load(dataDir)).derive('mongod');

  const unlock = await lockDataDir(dataDir).catch((error: unknown) => {
    if (!(error instanceof DataDirInUse)) throw error;
  });
  if (!unlock) return connected(embeddedUri(password, port), work);
  let mongo: EmbeddedMongo | undefined;
  try {
    const tell = (sentence: unknown): void => void process.stderr.write(`${String(sentence)}\n`);
    const binary = await provideMongod(MONGOD_PATH, tell);
    mongo = await EmbeddedMongo.prepare({
      binary,
      dataDir,
      password,
      onRestart: tell,
      onLost: tell,
    });
    await mongo.start();
    return await connected(mongo.uri(), work);
  } finally {
    await mongo?.stop();
    await unlock();
  }
}
