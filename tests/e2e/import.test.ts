import { expect, test, vi } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { csvOf, jiraCsv } from '../support/jira-csv';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const open = useBrowser();

const resultOf = (page) => page.getByRole('status', { name: 'Import result' });

function choose(page, text, name = 'jira.csv') {
  return page
    .getByLabel('Drop a Jira CSV here')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

/** Keeps an import waiting after its first hundred issues, until the result is called. */
function holdSecondStep() {
  const { pipeline } = server.services;
  const mutate = pipeline.mutate.bind(pipeline);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const spy = vi.spyOn(pipeline, 'mutate').mockImplementation(async (...call) => {
    if (call[2]?.from > 0) await held;
    return mutate(...call);
  });
  return () => {
    spy.mockRestore();
    release();
  };
}

test('an import shows its progress, also after a reload, and ends at its issues', async () => {
  const { admin, path } = await createTeam(server);
  const page = await open(admin, `${path}/settings/imports`);
  const release = holdSecondStep();
  try {
    await choose(page, jiraCsv(250));
    await expectPage(page.getByText('100 of 250 issues')).toBeVisible();
    await page.reload();
    await expectPage(page.getByRole('progressbar', { name: 'Importing “jira.csv”' })).toBeVisible();
  } finally {
    release();
  }

  await expectPage(resultOf(page)).toContainText(/was imported.*New issues250/);
  await page.getByRole('link', { name: 'View issues' }).click();
  await page.getByText('Task 249', { exact: true }).click();
  const description = page.getByRole('textbox', { name: 'Issue description' });
  await expectPage(description).toHaveText('Step 249');
  await expectPage(description.locator('strong')).toHaveText('Step');
});

test('importing a file again adds nothing, and says so', async () => {
  const { admin, P, path } = await createTeam(server);
  const page = await open(admin, `${path}/settings/imports`);
  await choose(page, jiraCsv(3), 'first.csv');
  await expectPage(resultOf(page)).toContainText('“first.csv” was imported');
  await choose(page, jiraCsv(3), 'second.csv');
  await expectPage(resultOf(page)).toContainText(/second.csv.*New issues0.*Already here3/);
  await expectPage(page.locator('summary')).toContainText(/first.csv.*3 new issues/);
  expect((await admin.get(`${P}/issues/`)).total_count).toBe(3);
});

test('an unreadable file is refused with its cause, and unclear dates are asked about', async () => {
  const { admin, P, path } = await createTeam(server);
  const page = await open(admin, `${path}/settings/imports`, { timezoneId: 'Europe/Berlin' });
  await choose(page, 'colour,size\nred,9', 'shoes.csv');
  await expectPage(page.getByRole('alert')).toContainText(/“shoes.csv” was not imported.*Summary/);

  const rows = [
    ['Summary', 'Issue key', 'Created'],
    ['Task', 'ABC-1', '01/02/2024 10:00'],
  ];
  await choose(page, csvOf(rows));
  await page.getByRole('button', { name: 'Day first' }).click();
  await expectPage(resultOf(page)).toContainText('was imported');
  const { results } = await admin.get(`${P}/issues/`);
  expect(results).toMatchObject([{ name: 'Task', created_at: '2024-02-01T09:00:00.000Z' }]);
});

test('a member is offered no import', async () => {
  const { member, path } = await createTeam(server);
  const page = await open(member, `${path}/settings/states`);
  const sections = page.getByRole('navigation', { name: 'Settings' }).getByRole('link');
  await expectPage(sections).toHaveText(['General', 'Members', 'States', 'Labels']);
});
