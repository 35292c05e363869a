import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { csvOf, formWith, importEnded, importFile, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const keyed = (...keys) =>
  csvOf([['Summary', 'Issue key'], ...keys.map((key) => [`Was ${key}`, key])]);
const numbered = async (admin, P) =>
  (await allIssues(admin, P)).map((issue) => [issue.sequence_id, issue.name]);

test('a Jira CSV brings titles, descriptions, priorities, dates, and statuses as states', async () => {
  const { admin, P } = await createTeam(server);
  const file = csvOf([
    [
      'Summary',
      'Issue key',
      'Status',
      'Priority',
      'Created',
      'Resolved',
      'Due Date',
      'Description',
    ],
    [
      'Crash on start',
      'ABC-2',
      'Resolved',
      'Blocker',
      '14/Mar/24 9:30 AM',
      '15/Mar/24 1:00 PM',
      '20/Mar/24 12:00 AM',
      'h2. Steps\n{code}a < b{code}',
    ],
    ['Tidy up', 'ABC-1', 'in progress', 'Minor', '13/Mar/24 8:00 AM', '', '', ''],
  ]);
  const job = await importFile(admin, P, file, { timezone: 'Europe/Paris' });
  expect(job).toMatchObject({
    status: 'finished',
    error: null,
    counts: { total: 2, issues: 2, states: 1 },
  });

  const states = new Map(
    (await admin.get(`${P}/states/`)).map((state) => [state.id, `${state.name}/${state.group}`]),
  );
  const [tidy, crash] = await allIssues(admin, P);
  expect([states.get(tidy.state_id), states.get(crash.state_id)]).toEqual([
    'In Progress/started',
    'Resolved/completed',
  ]);
  expect(await admin.get(`${P}/issues/${crash.id}/`)).toMatchObject({
    priority: 'urgent',
    created_at: '2024-03-14T08:30:00.000Z',
    completed_at: '2024-03-15T12:00:00.000Z',
    target_date: '2024-03-20',
    description_html: expect.stringMatching(/^<h2>Steps<\/h2><pre><code[^>]*>a &lt; b/),
  });
});

test('ABC-1, ABC-2 and ABC-7, newest first, keep their numbers, and the next is 8', async () => {
  const { admin, P } = await createTeam(server);
  await importFile(admin, P, keyed('ABC-7', 'ABC-2', 'ABC-1'));
  await admin.post(`${P}/issues/`, { name: 'Next' });
  expect(await numbered(admin, P)).toEqual([
    [1, 'Was ABC-1'],
    [2, 'Was ABC-2'],
    [7, 'Was ABC-7'],
    [8, 'Next'],
  ]);
});

test('“To Do” goes to Todo, and a person given by an account id gets a readable name', async () => {
  const { admin, W, P, states } = await createTeam(server);
  const reporter = '712020:3a2ea19f-7c7a-439f-acf3-7b1c00000000';
  await importFile(
    admin,
    P,
    csvOf([
      ['Summary', 'Issue key', 'Status', 'Reporter'],
      ['One', 'ABC-1', 'To Do', reporter],
    ]),
  );
  expect(await allIssues(admin, P)).toMatchObject([{ state_id: states.unstarted }]);
  expect(await admin.get(`${W}/placeholders/`)).toMatchObject([
    { name: 'Unnamed person 3a2ea19f' },
  ]);
});

test('a second file fills the gaps, and an issue whose number is taken gets a new one', async () => {
  const { admin, P } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Ours' });
  await importFile(admin, P, keyed('ABC-7'));
  const job = await importFile(admin, P, keyed('ABC-7', 'ABC-3', 'ABC-1'));
  expect(job.counts).toMatchObject({ issues: 2, existing: 1 });
  expect(job.warnings).toContainEqual(expect.stringMatching(/^1 of the issues got a new number/));
  expect(await numbered(admin, P)).toEqual([
    [1, 'Ours'],
    [3, 'Was ABC-3'],
    [7, 'Was ABC-7'],
    [8, 'Was ABC-1'],
  ]);
});

test('repeated label columns give all labels, and importing twice doubles nothing', async () => {
  const { admin, P } = await createTeam(server);
  const file = csvOf([
    ['Summary', 'Labels', 'Labels'],
    ['One', 'ui', ''],
    ['Two', 'api, ui', ''],
    ['Three', 'api', 'ui'],
  ]);
  await importFile(admin, P, file);
  expect((await importFile(admin, P, file)).counts).toMatchObject({
    issues: 0,
    existing: 3,
    labels: 0,
  });
  expect((await admin.get(`${P}/issue-labels/`)).map((label) => label.name)).toEqual(['api', 'ui']);
  expect((await allIssues(admin, P)).map((issue) => issue.label_ids.length)).toEqual([1, 2, 2]);
});

test('a file that cannot be read is refused at once with its cause, and leaves nothing', async () => {
  const { admin, P } = await createTeam(server);
  const send = async (body, headers) =>
    (await admin.call('POST', `${P}/imports/`, body, headers)).body;
  const unclear = csvOf([
    ['Summary', 'Created'],
    ['When?', '01/02/2024 10:00'],
  ]);
  const broken =
    '--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\nSummary';

  expect((await send(formWith(''))).fields.file).toMatch(/empty/);
  expect((await send(formWith('{"issues": []}'))).fields.file).toMatch(/JSON/);
  expect((await send(formWith(unclear))).fields.date_order).toMatch(/day first or month first/);
  expect((await send(formWith(unclear, { timezone: 'Mars' }))).fields).toHaveProperty('timezone');
  expect((await send({ file: 'x' })).fields.file).toMatch(/multipart/);
  expect((await send(new FormData())).code).toBe('invalid');
  expect((await send(broken, { 'Content-Type': 'multipart/form-data; boundary=x' })).error).toMatch(
    /cut short/,
  );
  expect(await admin.get(`${P}/imports/`)).toEqual([]);
  await expect.poll(() => readdir(join(server.dataDir, 'imports'))).toEqual([]);

  await importFile(admin, P, unclear, { date_order: 'month_first' });
  expect((await allIssues(admin, P))[0].created_at).toBe('2024-01-02T10:00:00.000Z');
});

test('an import goes on after a restart, and no other starts beside it', async () => {
  const { admin, P } = await createTeam(server);
  const { id, file_name } = await admin.post(
    `${P}/imports/`,
    formWith(jiraCsv(400), {}, '报告.csv'),
  );
  expect(file_name).toBe('报告.csv');
  expect((await admin.call('POST', `${P}/imports/`, formWith(jiraCsv(1)))).status).toBe(409);
  await server.restart();
  expect((await importEnded(admin, P, id)).counts).toMatchObject({ issues: 400, existing: 0 });
});

/** Real exports, which are not ours to ship, in a folder beside the checkout. */
const samples = join(import.meta.dirname, '../../../shared/samples');

describe.skipIf(!existsSync(samples))('real exports', () => {
  let team;
  test.each([
    ['jira-cloud-2025.csv', { issues: 22, comments: 17, states: 3, cycles: 1 }],
    ['jira-cloud-2022.csv', { issues: 26, cycles: 4, parents: 13 }],
    ['linear-25-columns.csv', { issues: 10, parents: 2 }],
    ['linear-short-rows.csv', { issues: 28 }],
    ['asana-subtasks.csv', { issues: 162, parents: 156 }],
    ['asana-sections.csv', { issues: 13 }],
    ['asana-tasks.json', { issues: 3, parents: 1 }],
    ['trello-board.json', { issues: 3 }],
    ['github-issues.json', { issues: 26 }],
  ])('%s imports with %j', async (name, counts) => {
    team ??= await createTeam(server);
    const { P } = await createProject(team);
    const { report, error } = await importFile(team.admin, P, await readFile(join(samples, name)));

    expect(error).toBeNull();
    const tallies = Object.entries(report);
    const arrived = tallies.map(([kind, { imported, existing }]) => [kind, imported + existing]);
    expect(Object.fromEntries(arrived)).toMatchObject(counts);
    for (const [, { source, imported, existing, skipped }] of tallies)
      expect(imported + existing + skipped).toBe(source);
    const lists = await Promise.all(
      ['issues', 'archived-issues'].map((list) => team.admin.get(`${P}/${list}/?per_page=1`)),
    );
    expect(lists[0].total_count + lists[1].total_count).toBe(counts.issues);
  });
});
