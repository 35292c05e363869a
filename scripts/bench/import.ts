import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { ImportJob } from '@slipway/shared-types';
import { SlipwayProcess } from '../slipway-process';
import { percentile, print, timed } from './figures';
import { json } from './http-client';
import { BENCH_SETTINGS } from './receiver';
import { seed, signUp, WORDS } from './seed';

const SAMPLE_MS = 250;
const STATUSES = ['Open', 'In Progress', 'In Review', 'Resolved'];

interface Measured {
  seconds: number;
  megabytes: number;
  /** Of a person's edits while the import runs. */
  editMs: number;
}

/** Newest first, as Jira exports. One row in ten has a comment, and one in ten a parent. */
function jiraCsv(size: number): Blob {
  const word = (index: number): string | undefined => WORDS[index % WORDS.length];
  const rows = Array.from({ length: size }, (_, index) => {
    const n = size - index;
    const cells = [
      `Fix ${word(n)} when the ${word(n >> 2)} is slow`,
      `ABC-${n}`,
      n,
      STATUSES[n % STATUSES.length],
      `Person ${n % 50}`,
      word(n >> 1),
      '14/Mar/24 9:30 AM',
      `*Seen* after the ${word(n >> 3)} update as case${n}x`,
      n % 10 === 5 ? `15/Mar/24 9:30 AM;Person ${n % 7};Still there` : '',
      n % 10 === 0 ? n - 1 : '',
    ];
    return `${cells.join(',')}\n`;
  });
  return new Blob([
    'Summary,Issue key,Issue id,Status,Assignee,Labels,Created,Description,Comment,Parent\n',
    ...rows,
  ]);
}

async function megabytesOf(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

async function importInto(slipway: SlipwayProcess, size: number): Promise<Measured> {
  const url = (await slipway.ready).replace('localhost', '127.0.0.1');
  const user = await signUp(url);
  const { api, issueIds } = await seed(url, user, 1);
  const body = new FormData();
  body.set('file', jiraCsv(size), 'jira.csv');

  let job: ImportJob | undefined;
  let megabytes = 0;
  const edits: number[] = [];
  async function run(): Promise<void> {
    const answer = await fetch(`${api}/imports/`, { method: 'POST', headers: user.headers, body });
    if (!answer.ok) throw new Error(`The import was refused: ${await answer.text()}`);
    for (job = (await answer.json()) as ImportJob; !job.end_time; await pause(SAMPLE_MS))
      job = await json<ImportJob>('GET', `${api}/imports/${job.id}/`, user.headers);
    if (job.counts.issues !== size)
      throw new Error(`${job.counts.issues} issues arrived: ${job.error}`);
  }
  async function watch(): Promise<void> {
    for (let round = 0; !job?.end_time; round += 1) {
      megabytes = Math.max(megabytes, await megabytesOf(slipway.pid));
      edits.push(
        await timed(() =>
          json('PATCH', `${api}/issues/${issueIds[0]}/`, user.headers, { name: `Edit ${round}` }),
        ),
      );
      await pause(SAMPLE_MS);
    }
  }
  const [ms] = await Promise.all([timed(run), watch()]);
  return { seconds: ms / 1000, megabytes, editMs: percentile(edits, 0.95) };
}

/** Each size gets a new server, so that neither inherits the other's memory. */
async function measure(build: string, size: number): Promise<Measured> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'slipway-bench-'));
  const slipway = new SlipwayProcess({ build, settings: { DATA_DIR, ...BENCH_SETTINGS } });
  try {
    return await importInto(slipway, size);
  } finally {
    await slipway.stop();
    await rm(DATA_DIR, { recursive: true });
  }
}

export async function importFigures(build: string, rows = 100_000): Promise<void> {
  const small = await measure(build, rows / 10);
  const large = await measure(build, rows);
  const size = `${rows.toLocaleString('en')} rows`;
  const beside = (value: number): { name: string; value: number } => ({
    name: `at ${(rows / 10).toLocaleString('en')}`,
    value,
  });
  print({
    name: `Import ${size}`,
    value: large.seconds,
    unit: 's',
    baseline: beside(small.seconds),
    atMost: 12,
  });
  print({
    name: `Peak memory importing ${size}`,
    value: large.megabytes,
    unit: 'MB',
    baseline: beside(small.megabytes),
    atMost: 2,
  });
  print({
    name: 'An edit meanwhile, p95',
    value: large.editMs,
    unit: 'ms',
    baseline: beside(small.editMs),
  });
}
