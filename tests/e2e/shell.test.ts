import { GUEST } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser, WITH_WORKER } from '../support/browser';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { storedText } from './browser-storage';

const server = useServer();
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const status = (page, label) => button(page, `Sync status: ${label}`);

async function createProjectOffline(page, name) {
  await expectPage(status(page, 'Synced')).toBeVisible();
  await page.context().setOffline(true);
  await button(page, 'New project').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Description').fill('Typed on the train');
  await button(page, 'Create project').click();
  await expectPage(status(page, 'Offline · 1 waiting')).toBeVisible();
}

test('the palette finds an issue without its accents and runs a command', async () => {
  const { admin, slug, P } = await createTeam(server);
  const issue = await admin.post(`${P}/issues/`, { name: 'Café opens late' });
  const page = await open(admin, `/${slug}`);
  await expectPage(heading(page, 'Projects')).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('dark');
  await page.keyboard.press('Enter');
  await expectPage(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await button(page, 'Hide the sidebar').click();
  await expectPage(page.getByRole('navigation', { name: 'Workspace' })).toBeHidden();
  await page.keyboard.press('[');
  await expectPage(page.getByRole('navigation', { name: 'Workspace' })).toBeVisible();

  await page.keyboard.press('?');
  await expectPage(page.getByRole('dialog')).toContainText('New issue');
  await page.keyboard.press('Escape');

  await page.keyboard.press('/');
  await page.keyboard.type('cafe');
  await expectPage(page.getByRole('option', { selected: true })).toContainText('ENG-1');
  await page.keyboard.press('Enter');
  await expectPage(page).toHaveURL(new RegExp(`/issues/${issue.id}$`));
});

test('the keys undo and redo a change of settings', async () => {
  const { admin, path, P } = await createTeam(server);
  const page = await open(admin, `${path}/settings/general`);
  const storedName = async () => (await admin.get(`${P}/`)).name;
  await page.getByLabel('Name').fill('Gearbox');
  await button(page, 'Save changes').click();
  await expect.poll(storedName).toBe('Gearbox');
  await page.keyboard.press('Control+z');
  await expect.poll(storedName).toBe('Engine');
  await expectPage(page.getByLabel('Name')).toHaveValue('Engine');
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(storedName).toBe('Gearbox');
});

test('a change made offline and then refused is taken back, and its text is kept', async () => {
  const { admin, member, slug, W } = await createTeam(server);
  const page = await open(member, `/${slug}`);
  await createProjectOffline(page, 'Rudder');
  await admin.patch(`${W}/members/${member.id}/`, { role: GUEST });
  await page.context().setOffline(false);

  await expectPage(status(page, '1 not saved')).toBeVisible();
  await page.reload();
  await status(page, '1 not saved').click();
  await expectPage(page.getByRole('dialog')).toContainText('Guests cannot create projects.');
  await expectPage(page.getByLabel('Your text')).toHaveValue('Rudder\n\nTyped on the train');
  await button(page, 'Discard').click();
  await page.keyboard.press('Escape');
  await expectPage(status(page, 'Synced')).toBeVisible();
  await expectPage(page.getByText('Rudder')).toHaveCount(0);
});

test('an unsent change outlives the sign-in, and signing out asks before losing it', async () => {
  const { admin, member, slug, W } = await createTeam(server);
  const page = await open(member, `/${slug}`);
  await createProjectOffline(page, 'Rudder');
  await button(page, 'Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectPage(page.getByRole('dialog')).toContainText('deletes 1 change');
  await button(page, 'Cancel').click();

  await member.post('/auth/sign-out/');
  await page.context().setOffline(false);
  await expectPage(page.getByText('This browser keeps 1 unsent change')).toBeVisible();
  await button(page, 'Continue').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expectPage(heading(page, 'Issues')).toBeVisible();
  const names = async () => (await admin.get(`${W}/projects/`)).map(({ name }) => name).sort();
  await expect.poll(names).toEqual(['Engine', 'Rudder']);
});

test('switching the local database off deletes the copy, and the app reads from the server', async () => {
  const { admin, path, P } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Still here' });
  const page = await open(admin, `${path}/issues`);
  const names = () => page.evaluate(async () => (await indexedDB.databases()).map((db) => db.name));
  await status(page, 'Synced').click();
  await expectPage(page.getByRole('dialog').getByRole('listitem')).toHaveText('EngineReady');
  await expect.poll(() => storedText(page)).toContain('Still here');

  await page.getByRole('switch').click();
  await expect.poll(async () => (await names()).join()).not.toContain(':cache:');
  await page.reload();
  await expectPage(page.getByText('Still here')).toBeVisible();
  expect((await names()).join()).not.toContain(':cache:');
});

test('on a phone the sidebar is a drawer, and no screen scrolls sideways', async () => {
  const { admin, slug } = await createTeam(server);
  const page = await open(admin, `/${slug}`, { viewport: { width: 390, height: 800 } });
  await button(page, 'Open the sidebar').click();
  await page.getByRole('link', { name: 'Workspace settings' }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
  await expectPage(heading(page, 'General')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('an address that leads nowhere says so and offers a way on', async () => {
  const { guest, outsider, slug, path } = await createTeam(server);
  const page = await open(guest, `/${slug}/nowhere`);
  for (const address of [
    `${path}/nowhere`,
    `/${slug}/settings/api-tokens`,
    `/${slug}/projects/1`,
  ]) {
    await expectPage(heading(page, 'There is nothing here')).toBeVisible();
    await page.goto(address);
  }
  await page.getByRole('link', { name: 'Go to your projects' }).click();
  await expectPage(heading(page, 'Projects')).toBeVisible();

  const stranger = await open(outsider, path);
  await expectPage(heading(stranger, 'Workspace not found')).toBeVisible();
});

test('a screen that cannot load shows the cause, and a refresh brings it back', async () => {
  const { admin, slug } = await createTeam(server);
  const page = await open(admin, `/${slug}`);
  await page.route('**/assets/workspace-settings-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Workspace settings' }).click();
  await expectPage(page.getByRole('alert')).toContainText('Failed to fetch');
  await expectPage(page.getByRole('alert')).toContainText(/were notified.*request id is \w{16}/);
  expect(server.faults.splice(0)).toMatchObject([{ crash: { path: `/${slug}/settings/general` } }]);
  await page.unrouteAll();
  await button(page, 'Refresh').click();
  await expectPage(heading(page, 'General')).toBeVisible();
});

test('under a sub-path, a deep link survives signing in and opens again offline', async () => {
  const { admin, path, P } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Kept for the train' });
  server.settings.PUBLIC_URL = `${server.url}/tracker`;
  await server.restart();

  const page = await open(new Person(server), `/tracker${path}/issues`, WITH_WORKER);
  await page.getByLabel('E-mail').fill(admin.email);
  await button(page, 'Continue').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expectPage(page.getByText('Kept for the train')).toBeVisible();
  await expectPage(page).toHaveURL(`/tracker${path}/issues`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  expect([manifest.startUrl, errors]).toEqual([`${server.url}/tracker/`, []]);

  await expect.poll(() => storedText(page)).toContain('Kept for the train');
  await server.stop();
  await page.reload();
  await expectPage(page.getByText('Kept for the train')).toBeVisible();
  await expectPage(status(page, 'Offline')).toBeVisible();
  delete server.settings.PUBLIC_URL;
  await server.start();
});
