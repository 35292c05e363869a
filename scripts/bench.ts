// Prints each speed figure beside a baseline from the same run. The method is in docs/performance.md.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LAYOUTS } from '@slipway/shared-types';
import { MongoClient } from 'mongodb';
import { browserFigures } from './bench/browser-figures';
import { duplicateQuality, duplicateSpeed } from './bench/duplicates';
import { firstBoardScripts, freshMemory } from './bench/footprint';
import { importFigures } from './bench/import';
import { groupedPages } from './bench/lists';
import { keystrokeRelay, openingLongPage } from './bench/pages';
import { propertyFilters } from './bench/properties';
import { BENCH_SETTINGS } from './bench/receiver';
import { searchFigures } from './bench/search';
import { seed, signUp } from './bench/seed';
import { soak } from './bench/soak';
import { createRate, editToArrival, updateLatency } from './bench/writes';
import { buildIfStale } from './build.mjs';
import { ROOT } from './dependencies.mjs';
import { SlipwayProcess } from './slipway-process';

const PARTS = [
  'footprint',
  'pages',
  'lists',
  'properties',
  'search',
  'duplicates',
  ...LAYOUTS,
  'writes',
  'import',
  'soak',
];

const { positionals } = parseArgs({ allowPositionals: true });
const named = positionals.flatMap((part) => (part === 'browser' ? LAYOUTS : part));
const parts: string[] = named.length > 0 ? named : PARTS;
if (parts.some((part) => !PARTS.includes(part))) {
  console.error(`The parts of the benchmark are ${PARTS.join(', ')}; browser is all five layouts.`);
  process.exit(1);
}

async function mongoUriIn(dataDir: string): Promise<string> {
  const [key, port] = await Promise.all(
    ['mongod.key', 'mongod.port'].map((name) => readFile(join(dataDir, name), 'utf8')),
  );
  return `mongodb://__system:${key}@127.0.0.1:${port}/slipway?authSource=local&directConnection=true`;
}

/** Starts a baseline's server in a process of its own, and gives its address. */
async function withBaseline(
  file: string,
  MONGODB_URI: string,
  work: (url: string) => Promise<void>,
): Promise<void> {
  const options = {
    cwd: ROOT,
    execArgv: ['--import', 'tsx'],
    env: { ...process.env, MONGODB_URI },
  };
  const server = fork(join(ROOT, 'scripts/bench', file), options);
  await work(String(await once(server, 'message').then(([address]) => address)));
  server.disconnect();
}

async function measure(url: string, dataDir: string, pid?: number): Promise<void> {
  console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.versions.node}.`);
  if (parts.includes('footprint')) await freshMemory(pid, dataDir);
  const mongoUri = await mongoUriIn(dataDir);
  const client = new MongoClient(mongoUri);
  const user = await signUp(url);
  const empty = await seed(url, user, 0);
  if (parts.includes('footprint')) await firstBoardScripts(url, user, await seed(url, user, 50));
  if (parts.includes('soak')) await soak(url, user, await seed(url, user, 1000, 'soak'), pid);
  if (parts.includes('pages')) {
    const live = `${url.replace('http', 'ws')}/live/`;
    const writes = client.db('floor').collection('keystrokes');
    await withBaseline('stock-documents.ts', mongoUri, (stock) =>
      keystrokeRelay(live, stock, writes, empty),
    );
    await openingLongPage(live, empty);
  }
  if (parts.includes('duplicates')) await duplicateQuality(url, user);
  if (parts.every((part) => ['footprint', 'soak', 'pages', 'import', 'duplicates'].includes(part)))
    return;

  console.log('Seeding 111,000 issues.');
  const sizes = {
    empty,
    small: await seed(url, user, 1000),
    middle: await seed(url, user, 10_000),
    large: await seed(url, user, 100_000),
  };
  if (parts.includes('lists')) {
    await groupedPages(client.db().collection('issue_rows'), sizes.middle, sizes.large);
  }
  if (parts.includes('properties'))
    await propertyFilters(client.db().collection('issue_rows'), sizes.large);
  await client.close();
  if (parts.includes('search')) await searchFigures(url, sizes.middle, sizes.large);
  if (parts.includes('search')) await duplicateSpeed(url, sizes.middle, sizes.large);
  const layouts = LAYOUTS.filter((layout) => parts.includes(layout));
  if (layouts.length > 0) await browserFigures(url, user, sizes, layouts);
  if (!parts.includes('writes')) return;
  await withBaseline('floor.ts', mongoUri, async (floor) => {
    await updateLatency(floor, sizes.large);
    await editToArrival(url, floor, sizes.large);
    await createRate(floor, sizes.large);
  });
}

const build = resolve(ROOT, process.env.TEST_BUILD ?? 'dist');
await buildIfStale(build);
if (parts.includes('import')) await importFigures(build);
if (parts.every((part) => part === 'import')) process.exit();
const dataDir = await mkdtemp(join(tmpdir(), 'slipway-bench-'));
const slipway = new SlipwayProcess({ build, settings: { DATA_DIR: dataDir, ...BENCH_SETTINGS } });
try {
  await measure((await slipway.ready).replace('localhost', '127.0.0.1'), dataDir, slipway.pid);
} catch (error) {
  console.error(error, slipway.output);
  process.exitCode = 1;
}
await slipway.stop();
await rm(dataDir, { recursive: true });
process.exit();
