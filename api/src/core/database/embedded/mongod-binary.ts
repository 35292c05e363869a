import { execFile } from 'node:child_process';
import { constants } from 'node:fs';
import { access, mkdir, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, StartError } from '../../config/start-error';

const VERSION = '8.0.23';
const LEAST_MAJOR = 8;
const SUFFIX = process.platform === 'win32' ? '.exe' : '';

const run = promisify(execFile);

export function cacheDir(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'slipway');
}

async function isProgram(path: string): Promise<boolean> {
  return access(path, constants.X_OK).then(
    async () => (await stat(path)).isFile(),
    () => false,
  );
}

async function findOnPath(name: string): Promise<string | undefined> {
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(Boolean)) {
    const path = join(folder, name + SUFFIX);
    if (await isProgram(path)) return path;
  }
  return undefined;
}

async function isUsable(path: string): Promise<boolean> {
  const { stdout } = await run(path, ['--version']).catch(() => ({ stdout: '' }));
  return Number(/db version v(\d+)/.exec(stdout)?.[1]) >= LEAST_MAJOR;
}

async function installFromCondaForge(micromamba: string, prefix: string): Promise<void> {
  // What an interrupted installation left behind.
  await rm(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await run(micromamba, ['create', '-y', '-q', '-p', prefix, ...channel, `mongodb=${VERSION}`]);
}

async function download(): Promise<string> {
  const { MongoBinary } = await import('mongodb-memory-server-core');
  return MongoBinary.getPath({ version: VERSION, downloadDir: cacheDir() });
}

/** The path of a `mongod` that can be run, fetched once into the user's cache if there is none. */
export async function provideMongod(
  configured: string | undefined,
  tell: (sentence: string) => void,
): Promise<string> {
  if (configured) {
    if (await isUsable(configured)) return configured;
    throw new StartError(
      `MONGOD_PATH must name a mongod of version 8 or later; ${configured} is not one.`,
    );
  }

  const onPath = await findOnPath('mongod');
  if (onPath && (await isUsable(onPath))) return onPath;

  const prefix = join(cacheDir(), `mongodb-${VERSION}`);
  const cached = join(
    prefix,
    process.platform === 'win32' ? 'Library' : '',
    'bin',
    `mongod${SUFFIX}`,
  );
  const downloaded = join(cacheDir(), `mongod-${VERSION}${SUFFIX}`);
  for (const path of [cached, downloaded]) if (await isUsable(path)) return path;

  tell(`Fetching MongoDB ${VERSION} into ${cacheDir()}. This happens once.`);
  const micromamba = await findOnPath('micromamba');
  try {
    await mkdir(cacheDir(), { recursive: true });
    if (!micromamba) {
      await rename(await download(), downloaded);
      return downloaded;
    }
    await installFromCondaForge(micromamba, prefix);
    return cached;
  } catch (error) {
    throw new StartError(
      `MongoDB could not be fetched (${messageOf(error).trim().split('\n').at(-1)}). ` +
        'Install MongoDB 8 and put mongod on PATH or in MONGOD_PATH, or set MONGODB_URI.',
    );
  }
}
