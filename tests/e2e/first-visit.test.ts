import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { addIssues, item, pick, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();
const SECOND_STAGE = '**/assets/second-*.js';

async function newBrowser(team, onSecondStage) {
  const page = await open(team.admin, '/healthz', { isNew: true });
  await page.route(SECOND_STAGE, onSecondStage);
  await page.goto(`${team.path}/issues?layout=board`);
  return page;
}

test('a new browser shows the board before it has the rest of the app, and no early key misfires', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Oil leak');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await newBrowser(team, (route) => released.then(() => route.continue()));

  await item(page, issue).getByRole('button', { name: 'Priority:' }).click();
  // With no picker to take them, these would be commands: E archives.
  await page.keyboard.type('done');
  release();
  await pick(page, 'High');
  await expectPage(page.getByRole('button', { name: 'Priority: High' })).toBeVisible();
  await page.keyboard.press('c');
  await expectPage(page.getByRole('dialog', { name: 'New issue' })).toBeVisible();
  expect((await team.admin.get(`${team.P}/issues/${issue.id}/`)).archived_at).toBeNull();
});

test('if the rest of the app does not come, the board stays and a reload is offered', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'Oil leak');
  const page = await newBrowser(team, (route) => route.abort());

  await expectPage(page.getByRole('alert')).toContainText('Part of Slipway could not be loaded');
  await expectPage(titles(page)).toHaveText(['Oil leak']);
  await page.unroute(SECOND_STAGE);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectPage(page.getByRole('button', { name: 'Publish' })).toBeVisible();
});

test('the scripts that the app starts with are under 297 KB gzipped', async () => {
  const read = (path) => readFile(join(inject('build'), 'web', path));
  const scripts = String(await read('index.html')).match(/assets\/[^"]+\.js/g);
  const files = await Promise.all(scripts.map((path) => read(`${path}.gz`)));
  // The first board may take 300, of which registering the service worker takes 3.
  expect(Buffer.concat(files).length / 1024).toBeLessThan(297);
});
