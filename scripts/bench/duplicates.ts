import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Duplicate, ImportJob, Issue } from '@slipway/shared-types';
import { parse } from 'csv-parse/sync';
import { ROOT } from '../dependencies.mjs';
import { caughtUp } from './features';
import { medians, print, timed } from './figures';
import { json } from './http-client';
import { indexed, seed, type Seeded, type User } from './seed';

const SAMPLES = join(ROOT, '../shared/samples');
/** What plain TF-IDF cosine finds. */
const BASELINE_HITS = 54;
/** One in so many of the other issues is asked about. */
const STRIDE = 5;

type Whole = Issue & { description_html: string };

async function ask(
  url: string,
  { slug, projectId, token }: Seeded,
  text: object,
): Promise<Duplicate[]> {
  const body = { workspace_slug: slug, project_id: projectId, ...text };
  const headers = { 'X-API-Key': token };
  return (await json<{ dupes: Duplicate[] }>('POST', `${url}/api/v1/dupes/issues/`, headers, body))
    .dupes;
}

export async function duplicateSpeed(url: string, middle: Seeded, large: Seeded): Promise<void> {
  const text = {
    title: 'Fix login when the export meets a slow cache',
    description_html: '<p>Seen after the billing update, as case77x.</p>',
  };
  const [value, smaller] = await medians(
    { warmUp: 10, measured: 30 },
    () => timed(() => ask(url, large, text)),
    () => timed(() => ask(url, middle, text)),
  );
  const baseline = { name: 'at 10,000', value: smaller };
  print({ name: 'Duplicate query, 100,000 issues', value, unit: 'ms', baseline, atMost: 3 });
}

function rowsOf(file: string): Record<string, string>[] {
  return parse(readFileSync(join(SAMPLES, file)), { columns: true });
}

/** Gives each bug's issue by the bug's id. The file has no keys, so its rows are numbered in order. */
async function importBugs(
  url: string,
  user: User,
  { api, slug }: Seeded,
): Promise<Map<string, Issue>> {
  const body = new FormData();
  body.set('file', new Blob([readFileSync(join(SAMPLES, 'hadoop-bugs.csv'))]), 'bugs.csv');
  const answer = await fetch(`${api}/imports/`, { method: 'POST', headers: user.headers, body });
  for (let job = (await answer.json()) as ImportJob; !job.end_time; await pause(250)) {
    job = await json<ImportJob>('GET', `${api}/imports/${job.id}/`, user.headers);
  }
  await indexed(`${url}/api/workspaces/${slug}`, user);
  const pages = [0, 1, 2].map((page) =>
    json<{ results: Issue[] }>(
      'GET',
      `${api}/issues/?order_by=sequence_id&cursor=1000:${page}:0`,
      user.headers,
    ),
  );
  const issues = (await Promise.all(pages)).flatMap(({ results }) => results);
  return new Map(
    rowsOf('hadoop-bugs.csv').map((row, at) => {
      const issue = issues[at];
      if (issue?.name.match(/\w+/)?.[0] !== row.Summary?.match(/\w+/)?.[0])
        throw new Error(`Row ${at} is not issue ${at}.`);
      return [String(row['Issue id']), issue as Issue];
    }),
  );
}

export async function duplicateQuality(url: string, user: User): Promise<void> {
  if (!existsSync(SAMPLES))
    return console.log(`Duplicates found: skipped, as ${SAMPLES} is not there.`);
  const seeded = await seed(url, user, 0, 'bugs');
  const bugs = await importBugs(url, user, seeded);
  await caughtUp(seeded);
  // A cell may name several duplicates.
  const marked = rowsOf('hadoop-duplicates.csv').flatMap((row) =>
    String(row['Duplicate id'])
      .split(', ')
      .map((other) =>
        [row['Issue id'], other]
          .flatMap((id) => bugs.get(id ?? '') ?? [])
          .sort((a, b) => a.created_at.localeCompare(b.created_at)),
      ),
  );
  const pairs = [
    ...new Map(marked.map((pair) => [pair.map(({ id }) => id).join(), pair])).values(),
  ];
  async function askAbout({ id }: Issue): Promise<Duplicate[]> {
    const { name, description_html } = await json<Whole>(
      'GET',
      `${seeded.api}/issues/${id}/`,
      user.headers,
    );
    return ask(url, seeded, { title: name, description_html, issue_id: id });
  }

  const found = { firstFive: 0, likely: 0 };
  for (const [older, newer] of pairs) {
    const dupes = newer ? (await askAbout(newer)).slice(0, 5) : [];
    const hit = dupes.find(({ id }) => id === older?.id);
    found.firstFive += Number(Boolean(hit));
    found.likely += Number(Boolean(hit?.likely));
  }
  const unit = `of ${pairs.length}`;
  print({
    name: 'Duplicates among the first five',
    value: found.firstFive,
    unit,
    atLeast: BASELINE_HITS + 1,
  });
  print({ name: 'Duplicates marked likely', value: found.likely, unit });

  const paired = new Set(pairs.flat());
  const others = [...bugs.values()].filter((issue, at) => !paired.has(issue) && at % STRIDE === 0);
  let alarms = 0;
  for (const issue of others)
    alarms += Number((await askAbout(issue)).some(({ likely }) => likely));
  print({
    name: 'Issues with no known duplicate for which one is likely',
    value: alarms,
    unit: `of ${others.length}`,
  });
}
