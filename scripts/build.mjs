// Loads the build tools only when there is something to build, so that a plain start is quick.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from './dependencies.mjs';

const SHARED = ['package.json', 'package-lock.json', 'scripts/build.mjs', 'shared-types/src'];

/** @param {string} folder @returns {Promise<void>} */
async function buildServer(folder) {
  const { build } = await import('esbuild');
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  await build({
    entryPoints: [join(ROOT, 'api/src/cli/slipway.ts')],
    outfile: join(folder, 'slipway.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    external: Object.keys(dependencies),
    logLevel: 'warning',
  });
}

/** @param {string} folder @returns {Promise<void>} */
async function buildWeb(folder) {
  // Or a test run's setting would give React's development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    configFile: join(ROOT, 'web/vite.config.ts'),
    logLevel: 'warn',
    build: { outDir: folder },
  });
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
  // The server sends these as they are, which is smaller and quicker than compressing each time.
  for (const file of filesAt(join(folder, 'assets')).filter((name) => /\.(js|css)$/.test(name))) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

const PARTS = {
  server: { build: buildServer, sources: [...SHARED, 'api/src', 'realtime/src'] },
  web: {
    build: buildWeb,
    sources: [
      ...SHARED,
      'web/src',
      'web/public',
      'web/index.html',
      'web/spaces.html',
      'web/vite.config.ts',
      'web/chunk-groups.ts',
    ],
  },
};

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} sources @returns {string} */
function digestOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesAt(join(ROOT, source)))) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * Builds each part whose sources have changed since it was last built there.
 * @param {string} [folder]
 * @param {(keyof typeof PARTS)[]} [parts]
 * @returns {Promise<void>}
 */
export async function buildIfStale(folder = join(ROOT, 'dist'), parts = ['server', 'web']) {
  for (const part of parts) {
    const stamp = join(folder, `.${part}-digest`);
    const digest = digestOf(PARTS[part].sources);
    const isBuilt = existsSync(join(folder, part)) && existsSync(stamp);
    if (isBuilt && readFileSync(stamp, 'utf8') === digest) continue;
    console.error(`Building the ${part === 'web' ? 'app' : part}.`);
    rmSync(stamp, { force: true });
    await PARTS[part].build(join(folder, part));
    writeFileSync(stamp, digest);
  }
}
