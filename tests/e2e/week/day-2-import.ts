import { expect } from 'vitest';
import { expectPage } from '../../support/browser';
import { titles } from '../issue-steps';
import { choose, goTo, issue, link } from './controls';
import { bugFile, storyFile } from './jira-files';
import { JOB_MS } from './week';

const result = (page) => page.getByRole('status', { name: 'Import result' }).first();

/** In the source, imported, here already, skipped. */
async function expectCounts(page, ...counts) {
  const cells = result(page)
    .getByRole('row', { name: /^Issues/ })
    .getByRole('cell');
  const texts = counts.map((count) => count.toLocaleString('en-US'));
  await expectPage(cells).toHaveText(texts, { timeout: JOB_MS });
}

async function dryRun(page, name, text) {
  const file = { name, mimeType: 'text/csv', buffer: Buffer.from(text) };
  await page.getByLabel('Drop a file here').setInputFiles(file);
  await expectPage(result(page)).toContainText(`Dry run of “${name}”`, { timeout: JOB_MS });
}

async function runImport(page, name) {
  await page.getByRole('button', { name: /^Import [\d,]+ (new )?issues$/ }).click();
  await expectPage(result(page)).toContainText(`“${name}” was imported`, { timeout: JOB_MS });
}

export async function importTheBugs(week) {
  const { lead, api, projects } = week;
  const { text, count } = await bugFile();
  await goTo(lead, 'Hadoop', 'Settings', 'Import');
  await dryRun(lead, 'bugs.csv', text);
  await expectCounts(lead, count, count, 0, 0);
  expect((await api.get(`${projects.HAD.P}/issues/`)).total_count).toBe(0);
  await choose(lead, 'State for “Resolved”', 'Done');
  await week.picture('dry-run');
  await runImport(lead, 'bugs.csv');
  await expectCounts(lead, count, count, 0, 0);
  await week.picture('import-report');
  await link(lead, 'View issues').click();
  await expectPage(titles(lead).first()).toBeVisible();
  expect((await api.get(`${projects.HAD.P}/issues/?per_page=1`)).total_count).toBe(count);
  await week.picture('imported-bugs');
}

export async function importTheStoriesTwice(week) {
  const { lead, api, projects, tabs } = week;
  await goTo(tabs.Ben, 'Shop', 'Issues');
  await tabs.Ben.getByRole('radio', { name: 'Board' }).click();
  await goTo(lead, 'Shop', 'Settings', 'Import');
  await dryRun(lead, 'stories.csv', storyFile(42));
  await runImport(lead, 'stories.csv');
  await expectPage(issue(tabs.Ben, 'Story 41')).toContainText('SHOP-41');

  await dryRun(lead, 'later.csv', storyFile(44));
  await runImport(lead, 'later.csv');
  await expectCounts(lead, 44, 2, 42, 0);
  await week.picture('import-again');
  await expectPage(issue(tabs.Ben, 'Story 44')).toBeVisible();
  expect((await api.get(`${projects.SHOP.P}/issues/`)).total_count).toBe(44);
}
