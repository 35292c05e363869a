import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { exported, fileOf } from '../support/exports';
import { csvOf, jiraCsv } from '../support/jira-csv';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const resultOf = (page) => page.getByRole('status', { name: 'Import result' });

function choose(page, text, name = 'jira.csv') {
  return page
    .getByLabel('Drop a file here')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

/** Keeps an import waiting after its first hundred issues, until the result is called. */
function holdSecondStep() {
  const { pipeline } = server.services;
  const mutate = pipeline.mutate.bind(pipeline);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const spy = vi.spyOn(pipeline, 'mutate').mockImplementation(async (...call) => {
    if (call[2]?.given?.from > 0) await held;
    return mutate(...call);
  });
  return () => {
    spy.mockRestore();
    release();
  };
}

test('a file is tried, mapped, cancelled, imported, exported and removed again', async () => {
  const { admin, P, path, slug, states } = await createTeam(server);
  const page = await open(admin, `${path}/settings/imports`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const issueCounts = resultOf(page)
    .getByRole('row', { name: /^Issues/ })
    .getByRole('cell');

  await choose(page, jiraCsv(120));
  await expectPage(resultOf(page)).toContainText(/Dry run of “jira.csv”.*export from Jira/);
  await expectPage(issueCounts).toHaveText(['120', '120', '0', '0']);
  expect((await admin.get(`${P}/issues/`)).total_count).toBe(0);
  await expectAccessible(page, resultOf(page));
  const newStates = page
    .getByRole('row', { name: /^States/ })
    .getByRole('cell')
    .nth(1);
  const proposed = Number(await newStates.textContent());
  await page.getByRole('combobox', { name: 'State for “Resolved”' }).click();
  await page.getByRole('option', { name: 'Done', exact: true }).click();
  await expectPage(newStates).toHaveText(String(proposed - 1));

  const release = holdSecondStep();
  try {
    await button('Import 120 issues').click();
    await expectPage(page.getByText('100 of 120 issues')).toBeVisible();
    await page.reload();
    await button('Cancel import').click();
    await expectPage(resultOf(page)).toContainText('“jira.csv” was cancelled');
  } finally {
    release();
  }
  await button('Run again').click();
  await expectPage(resultOf(page)).toContainText('“jira.csv” was imported');
  await expectPage(issueCounts).toHaveText(['120', '20', '100', '0']);
  expect((await admin.get(`${P}/issues/?state=${states.completed}`)).total_count).toBe(60);

  await page.getByRole('link', { name: 'View issues' }).click();
  await page.getByText('Task 119', { exact: true }).click();
  const description = page.getByRole('textbox', { name: 'Issue description' });
  await expectPage(description.locator('strong')).toHaveText('Step');
  const { results } = await admin.get(`${P}/issues/?order_by=sequence_id&per_page=1`);
  await admin.patch(`${P}/issues/${results[0].id}/`, { name: 'Reworded' });

  await page.goto(`${server.url}/${slug}/settings/exports`);
  await button('Export').click();
  const link = page.getByRole('link', { name: 'Download Test team as CSV' });
  await expectAccessible(page, link);
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('ENG-1,Engine,Reworded,');

  await page.goto(`${server.url}${path}/settings/imports`);
  await page.locator('summary').click();
  await button('Remove import…').click();
  await expectPage(page.getByRole('dialog')).toContainText(/120 issues.*ENG-1 Reworded/);
  await button('Remove import').click();
  await expectPage(resultOf(page)).toContainText('was removed');
  expect((await admin.get(`${P}/issues/`)).total_count).toBe(0);
});

test('a damaged file is refused, a table is asked about, and its people are matched', async () => {
  const { admin, member, P, path } = await createTeam(server);
  const page = await open(admin, `${path}/settings/imports`, { timezoneId: 'Europe/Berlin' });
  await page.getByRole('checkbox', { name: 'Start with a dry run' }).click();
  await choose(page, '{"cards": [', 'board.json');
  await expectPage(page.getByRole('alert')).toContainText(
    /“board.json” was not imported.*cut short/,
  );

  const rows = [
    ['Title', 'Assignee', 'Created', 'Colour'],
    ['Task', 'Kim Lee', '01/02/2024 10:00', 'red'],
  ];
  await choose(page, 'Title,Due date\nTask,soon', 'soon.csv');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Back to the columns' }).click();
  await page.getByRole('button', { name: 'Cancel', exact: true }).click();
  await choose(page, csvOf(rows), 'tasks.csv');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Day first' }).click();
  await page.getByRole('link', { name: 'Match people' }).click();
  await page.getByRole('button', { name: 'Match Kim Lee' }).click();
  await page.getByRole('combobox', { name: 'Member' }).click();
  await page.getByRole('option', { name: /^Ben/i }).click();
  await page.getByRole('button', { name: 'Match', exact: true }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
  await expectPage(page.getByRole('heading', { name: 'Imported people' })).toBeHidden();

  expect((await admin.get(`${P}/issues/`)).results).toMatchObject([
    { name: 'Task', created_at: '2024-02-01T09:00:00.000Z', assignee_ids: [member.id] },
  ]);
  await page.goto(`${server.url}${path.split('/projects')[0]}/projects`);
  await page.getByRole('button', { name: 'Actions for Engine' }).click();
  await page.getByRole('menuitem', { name: 'Export issues…' }).click();
  await page.getByRole('radio', { name: 'XLSX' }).click();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await expectPage(page.getByRole('link', { name: 'Download Engine as XLSX' })).toBeVisible();
});

test('a workspace’s export comes back as its projects, and another file gets a project made for it', async () => {
  const team = await createTeam(server);
  const { admin } = team;
  const web = await createProject(team, { name: 'Website', identifier: 'WEB' });
  const first = await admin.post(`${team.P}/issues/`, { name: 'Build the engine' });
  const second = await admin.post(`${web.P}/issues/`, { name: 'Announce it' });
  await admin.post(`${web.P}/issues/${second.id}/issue-relation/`, {
    relation_type: 'blocked_by',
    issues: [first.id],
  });
  const json = await fileOf(admin, await exported(admin, team.W, { provider: 'json' }));
  const slug = `${team.slug}-new`;
  await admin.post('/api/workspaces/', { name: 'New home', slug });
  const page = await open(admin, `/${slug}/settings/imports?source=file`);
  const button = (name) => page.getByRole('button', { name, exact: true });

  await choose(page, jiraCsv(2));
  await button('Create a project…').click();
  await page.getByLabel('Name', { exact: true }).fill('Weblog');
  await button('Create project').click();
  await expectPage(resultOf(page)).toContainText('Dry run of “jira.csv”');

  await page.goBack();
  await choose(page, json, 'team.json');
  const website = page.getByRole('group', { name: 'Website' });
  await expectPage(website).toContainText('“Weblog” has WEB, so this one needs another.');
  await website.getByLabel('Identifier').fill('ENG');
  await button('Try 2 projects').click();
  await expectPage(website.getByRole('alert')).toContainText('“Engine” has the identifier ENG');
  await expectAccessible(page, website);
  await website.getByLabel('Identifier').fill('SITE');
  await button('Try 2 projects').click();
  await button('Import 2 projects').click();
  await expectPage(page.locator('summary')).toContainText(['1 new issue', '1 new issue']);
  await website.locator('summary').click();
  await website.getByRole('link', { name: 'View issues' }).click();
  await page.getByText('Announce it').click();
  await expectPage(page.getByText('Build the engine')).toBeVisible();
});

test('a member is offered no import', async () => {
  const { member, path } = await createTeam(server);
  const page = await open(member, `${path}/settings/states`);
  const sections = page.getByRole('navigation', { name: 'Settings' }).getByRole('link');
  await expectPage(sections.first()).toHaveText('General');
  await expectPage(sections.filter({ hasText: 'Import' })).toHaveCount(0);
});
