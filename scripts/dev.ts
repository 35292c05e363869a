// Vite serves the app on PORT and passes the rest on to a server that restarts when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { createServer } from 'vite';
import { explainFailure } from '../api/src/cli/start';
import { lockDataDir } from '../api/src/core/config/data-dir-lock';
import { Secret } from '../api/src/core/config/secret';
import { readSettings } from '../api/src/core/config/settings';
import { EmbeddedMongo, freePort } from '../api/src/core/database/embedded/embedded-mongo';
import { provideMongod } from '../api/src/core/database/embedded/mongod-binary';
import { ROOT } from './dependencies.mjs';

const endings: (() => Promise<unknown>)[] = [];

/** MongoDB belongs to this process, so that it stays up while the server restarts. */
async function startMongo(dataDir: string, configured: string | undefined): Promise<string> {
  endings.push(await lockDataDir(dataDir));
  const mongo = await EmbeddedMongo.prepare({
    binary: await provideMongod(configured, console.log),
    dataDir,
    password: (await Secret.load(dataDir)).derive('mongod'),
    onRestart: console.error,
    onLost: console.error,
  });
  endings.push(() => mongo.stop());
  await mongo.start();
  return mongo.uri();
}

async function serving(url: string): Promise<void> {
  while (!(await fetch(`${url}/healthz`).catch(() => undefined))?.ok) await pause(50);
}

async function develop(): Promise<void> {
  const settings = readSettings({ DATA_DIR: join(ROOT, 'data', 'dev'), ...process.env });
  const { DATA_DIR, HOST, MONGOD_PATH } = settings;
  const port = settings.PORT || (await freePort());
  const serverPort = await freePort();

  const target = { target: `http://127.0.0.1:${serverPort}`, ws: true };
  const vite = await createServer({
    configFile: join(ROOT, 'web/vite.config.ts'),
    base: '/',
    clearScreen: false,
    server: {
      host: HOST,
      port,
      strictPort: true,
      proxy: { '^/(api|auth|live|silo|socket\\.io|healthz|readyz)(/|\\?|$)': target },
    },
  });
  endings.push(() => vite.close());
  // Vite's own listener would end the process at once, and leave MongoDB running.
  process.removeAllListeners('SIGTERM');
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });

  const env = {
    ...process.env,
    DATA_DIR,
    HOST: '127.0.0.1',
    PORT: String(serverPort),
    PUBLIC_URL: `http://localhost:${port}`,
    MONGODB_URI:
      settings.MONGODB_URI ?? (await startMongo(join(DATA_DIR, 'database'), MONGOD_PATH)),
  };
  const watch = [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), 'watch', '--clear-screen=false'];
  const command = [join(ROOT, 'api/src/cli/slipway.ts'), 'start', ...process.argv.slice(2)];
  // Detached, because the watcher takes a second signal as an order to kill the server.
  const server = spawn(process.execPath, [...watch, ...command], {
    env,
    detached: true,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const exited = once(server, 'exit');
  endings.push(() => (server.kill(), exited));
  const ended = Promise.race([stopped, exited]).then(() => 'ended');
  // Opened only now, so that the first page does not meet a server that is still starting.
  if ((await Promise.race([ended, serving(target.target)])) !== 'ended') await vite.listen();
  await ended;
}

try {
  await develop();
} catch (error) {
  console.error(explainFailure(error));
  process.exitCode = 1;
}
for (const end of endings.toReversed()) await end();
process.exit();
