import { once } from 'node:events';
import { link, mkdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { connect, createServer, type AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { readIfPresent, unlessMissing } from './durable-file';
import { randomToken } from './secret';
import { codeOf, messageOf, StartError } from './start-error';

const BUSY_HOLDER_MS = 3000;
const TOUCH_MS = 1000;
const SILENCE_MS = 15_000;

export class DataDirInUse extends StartError {}

/** Another container's loopback is out of reach, so its holder shows itself by touching the file. */
async function isTouched(path: string): Promise<boolean> {
  const touchedAt = async (): Promise<number> =>
    (await stat(path).catch(unlessMissing))?.mtimeMs ?? 0;
  const first = await touchedAt();
  const end = Math.min(first, Date.now()) + SILENCE_MS;
  while (Date.now() < end) {
    await pause(TOUCH_MS / 4);
    const last = await touchedAt();
    if (last !== first) return last > 0;
  }
  return false;
}

/**
 * Process ids come round again, above all in containers. So the holder listens on a loopback
 * port, which the system closes however the process ends, and answers with the lock's token.
 */
function isHeld(path: string, lock: string): Promise<boolean> {
  const [, port, token, host] = /^\d+ (\d{1,5}) (\w+)(?: (.+))?$/.exec(lock) ?? [];
  if (host && host !== hostname()) return isTouched(path);
  if (!port || Number(port) > 65_535) return Promise.resolve(false);
  const socket = connect(Number(port), '127.0.0.1');
  return new Promise<boolean>((resolve) => {
    socket.setTimeout(BUSY_HOLDER_MS, () => resolve(isRunning(Number.parseInt(lock))));
    socket.on('data', (answer) => resolve(answer.toString() === token));
    socket.on('error', () => resolve(false));
    socket.on('close', () => resolve(false));
  }).finally(() => socket.destroy());
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The file appears with its text in it, or not at all. */
async function createOnce(path: string, text: string): Promise<boolean> {
  const draft = `${path}.${randomToken()}`;
  await writeFile(draft, text);
  try {
    // Some shared folders have no hard links.
    await link(draft, path).catch(() => writeFile(path, text, { flag: 'wx' }));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft);
  }
}

/** Makes this process the only Slipway on a data folder, and gives the way to let go. */
export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  const path = join(dataDir, 'slipway.lock');
  const token = randomToken();
  const beacon = createServer((socket) => socket.on('error', () => socket.destroy()).end(token));
  await once(beacon.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = beacon.address() as AddressInfo;

  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    while (!(await createOnce(path, `${process.pid} ${port} ${token} ${hostname()}`))) {
      const lock = (await readIfPresent(path)) ?? '';
      if (await isHeld(path, lock)) {
        throw new DataDirInUse(
          `Another Slipway (process ${Number.parseInt(lock)}) is using ${dataDir}: stop it, or set another DATA_DIR.`,
        );
      }
      if ((await readIfPresent(path)) === lock) await rm(path, { force: true });
    }
  } catch (error) {
    beacon.close();
    if (error instanceof StartError) throw error;
    throw new StartError(
      `DATA_DIR must be a folder that Slipway can write to (${messageOf(error)}).`,
    );
  }

  const touch = (): unknown => utimes(path, new Date(), new Date()).catch(() => undefined);
  const touching = setInterval(touch, TOUCH_MS).unref();
  return async () => {
    clearInterval(touching);
    await rm(path, { force: true });
    beacon.close();
  };
}

/** For a command that writes to the data folder. What root leaves there, the server could not open. */
export async function demandServersUser(dataDir: string): Promise<void> {
  const facts = await stat(join(dataDir, 'secret'))
    .catch(() => stat(dataDir))
    .catch(() => undefined);
  if (process.getuid?.() !== 0 || !facts || facts.uid === 0) return;
  throw new StartError(
    `${dataDir} belongs to the user with the id ${facts.uid}. Run this command as that user, not as root.`,
  );
}
