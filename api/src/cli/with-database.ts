import { join } from 'node:path';
import { DataDirInUse, demandServersUser, lockDataDir } from '../core/config/data-dir-lock';
import { readIfPresent } from '../core/config/durable-file';
import { findSecret, Secret } from '../core/config/secret';
import type { Settings } from '../core/config/settings';
import { StartError } from '../core/config/start-error';
import { Database } from '../core/database/database';
import { embeddedUri } from '../core/database/embedded/embedded-mongo';
import { withEmbedded } from '../core/database/embedded/for-commands';
import { demandWholeDatabase, demandWholeFolder } from '../core/database/occupancy';

/** For what is said on the way. A command's result goes to standard output. */
export function remark(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
}

/** For a command. It uses the embedded MongoDB of a running server, or else starts it for the while. */
export async function withDatabase<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const { MONGODB_URI, DATA_DIR: dataDir } = settings;
  await demandWholeFolder(dataDir);
  if (MONGODB_URI) {
    return Database.lend(MONGODB_URI, async (database) => {
      await demandWholeDatabase(database);
      return work(database);
    });
  }
  const port = Number(await readIfPresent(join(dataDir, 'mongod.port')));
  if (!port)
    throw new StartError(
      `${dataDir} holds no Slipway. Set DATA_DIR or MONGODB_URI as for the server.`,
    );
  const key = await findSecret(dataDir, settings.SECRET_KEY);
  if (!key) throw new StartError(`${dataDir} holds no secret. Restore it from a backup.`);
  const secret = new Secret(key);

  const unlock = await lockDataDir(dataDir).catch((error: unknown) => {
    if (!(error instanceof DataDirInUse)) throw error;
  });
  if (!unlock) return Database.lend(embeddedUri(secret.derive('mongod'), port), work);
  try {
    await demandServersUser(dataDir);
    return await withEmbedded(settings, secret, remark, work);
  } finally {
    await unlock();
  }
}
