import { rm } from 'node:fs/promises';
import { randomToken } from '../../api/src/core/config/secret';
import { EmbeddedMongo } from '../../api/src/core/database/embedded/embedded-mongo';
import { provideMongod } from '../../api/src/core/database/embedded/mongod-binary';
import { quickScratchFolder } from './scratch-folder';

/** One real `mongod` for a run. Each test server has a database of its own in it. */
export default async function provideMongo(project) {
  const dataDir = await quickScratchFolder();
  const mongo = await EmbeddedMongo.prepare({
    binary: await provideMongod(process.env.MONGOD_PATH, console.log),
    dataDir,
    password: randomToken(),
    onRestart: console.error,
    onLost: console.error,
  });
  // Ctrl-C ends Vitest without its teardown.
  process.once('exit', () => void mongo.stop());
  await mongo.start();
  project.provide('mongoUri', mongo.uri('DATABASE'));
  return async () => {
    await mongo.stop();
    await rm(dataDir, { recursive: true });
  };
}
