import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { scratchPath } from '../../support/backups';
import { expectPage } from '../../support/browser';
import { PASSWORD } from '../../support/person';
import { RealSlipway } from '../../support/real-slipway';
import { titles } from '../issue-steps';
import { button, goTo, goToSettings, heading, link, press, rowsOf, submit } from './controls';
import { JOB_MS, W } from './week';

const VIEW = 'Worth a look';
const IN_VIEW = ['Story 4', 'Story 40', 'Story 41', 'Story 42', 'Story 43', 'Story 44'];

async function openTheView(page) {
  await press(page, 'g', 'v');
  await page.getByRole('link', { name: VIEW }).click();
}

export async function closeTheCycle(week) {
  const { lead, tabs } = week;
  await goTo(tabs.Ben, 'Shop', 'Cycles');
  await goTo(lead, 'Shop', 'Cycles');
  await expectPage(lead.locator('.recharts-surface').first()).toBeVisible();
  await week.picture('running-cycle');
  await link(lead, 'Sprint 1').first().click();
  await button(lead, 'Actions for Sprint 1').click();
  await lead.getByRole('menuitem', { name: 'End cycle…' }).click();
  await expectPage(lead.getByLabel('Move 38 unfinished issues to')).toHaveText('Sprint 2');
  await week.picture('end-cycle');
  await button(lead, 'End cycle').click();
  await expectPage(
    lead.getByText('It ended with 39 scoped, 1 done, 38 carried over.'),
  ).toBeVisible();
  await week.picture('ended-cycle');
  await button(tabs.Ben, 'See all cycles').click();
  await expectPage(rowsOf(tabs.Ben, 'Cycles')).toHaveText([
    /Sprint 2.*38 issues/,
    /Sprint 1.*Completed/,
  ]);
}

export async function readTheCharts(week) {
  const { lead } = week;
  await goTo(lead, 'Shop', 'Analytics');
  const velocity = lead.getByRole('region', { name: 'Velocity' });
  await expectPage(velocity.locator('.recharts-surface').first()).toBeVisible();
  await week.picture('analytics');
  await button(velocity, 'Show the numbers').click();
  await expectPage(velocity.getByRole('row', { name: /Sprint 1/ }).getByRole('cell')).toContainText(
    ['39', '1'],
  );
}

export async function saveAViewAcrossProjects(week) {
  const { lead, tabs } = week;
  await press(lead, 'g', 'a');
  await expectPage(titles(lead).first()).toBeVisible();
  await press(lead, 'Shift+F');
  await submit(lead, 'Filter query', '"Story 4" ');
  await expectPage(titles(lead)).toHaveCount(IN_VIEW.length);
  await button(lead, 'Save as view').click();
  await submit(lead, 'Name', VIEW);
  await expectPage(heading(lead, VIEW)).toBeVisible();
  await week.picture('view');
  week.viewPath = new URL(lead.url()).pathname;

  // Ben has not joined the project that Story 4 went to.
  await openTheView(tabs.Ben);
  await expectPage(titles(tabs.Ben)).toHaveCount(IN_VIEW.length - 1);
  await link(tabs.Ben, 'All projects').click();
  await tabs.Ben.getByText('Browse all').click();
  await button(tabs.Ben, 'Join Hadoop').click();
  await openTheView(tabs.Ben);
  await expectPage(titles(tabs.Ben)).toHaveCount(IN_VIEW.length);
  await tabs.Ben.close();
}

export async function exportEverything(week) {
  const { lead, api } = week;
  await goToSettings(lead, 'Exports');
  await button(lead, 'Export').click();
  const file = link(lead, 'Download Harbour as CSV');
  await expectPage(file).toBeVisible({ timeout: JOB_MS });
  const [download] = await Promise.all([lead.waitForEvent('download'), file.click()]);
  await week.picture('export');
  const rows = parse(await readFile(await download.path()), { bom: true, columns: true });
  expect(rows).toHaveLength((await api.get(`${W}/issues/`)).total_count);
  expect(Object.values(rows.find((row) => Object.values(row).includes('SHOP-1')))).toEqual(
    expect.arrayContaining(['Story 1', 'In Progress', 'Urgent', 'Ben', 'Sprint 2', '2099-03-12']),
  );
}

export async function restoreElsewhere(week) {
  const { lead, slipway, api } = week;
  const [backup, elsewhere] = [await scratchPath(), await RealSlipway.create()];
  expect(await slipway.run('backup', backup)).toMatch(/^Wrote /);
  const { total_count } = await api.get(`${W}/issues/`);
  await lead.close();
  expect(await elsewhere.run('restore', backup)).toMatch(/^Restored the database/);
  await elsewhere.start();

  const page = await week.openSignedOut(week.viewPath, { baseURL: elsewhere.url });
  await expectPage(link(page, 'Continue with Harbour ID')).toBeVisible();
  await submit(page, 'E-mail', 'ada@harbour.example');
  await submit(page, 'Password', PASSWORD);
  await expectPage(titles(page)).toHaveCount(IN_VIEW.length);
  expect((await titles(page).allTextContents()).toSorted()).toEqual(IN_VIEW);
  await goTo(page, 'Shop', 'Pages');
  await rowsOf(page, 'Pages').getByText('Launch plan').click();
  await expectPage(page.getByRole('textbox', { name: 'Page text' })).toContainText(
    /ship the basket.*SHOP-48 Order cake/,
  );
  await expectPage(page.locator('.commented')).toHaveText('Risk: the bank is slow');
  await week.picture('elsewhere', page);
  api.server = elsewhere;
  expect(await api.get(`${W}/issues/`)).toMatchObject({ total_count });
}
