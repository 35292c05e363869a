import { expect, test } from 'vitest';
import { expectPage, useBrowser, WITH_WORKER } from '../support/browser';
import { allIssues } from '../support/paging';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { appIsStored, storedText } from './browser-storage';
import { addIssues, group, item, pick, synced, titles } from './issue-steps';
import { startSocketProxy } from './socket-proxy';

const server = useServer();
const open = useBrowser();

const waiting = (page, count) =>
  page.getByRole('button', { name: `Sync status: Offline · ${count} waiting` });
const names = async ({ admin, P }) => (await allIssues(admin, P)).map((issue) => issue.name);

async function quickAdd(page, name) {
  await page.getByRole('button', { name: 'Add an issue to Backlog' }).click();
  await page.getByLabel('New issue title').fill(name);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

async function openStoredBoard(team) {
  const page = await open(team.admin, `${team.path}/issues?layout=board`, WITH_WORKER);
  await appIsStored(page);
  await expect.poll(() => storedText(page)).toContain('Synced earlier');
  await expectPage(page.getByText('A new version')).toBeHidden();
  return page;
}

async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

test('offline, the app opens and takes edits, which outlive a reload and a closed tab and apply once (rules W4, W5)', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Synced earlier');
  const page = await openStoredBoard(team);
  await page.context().setOffline(true);
  await page.reload();
  await item(page, issue).getByRole('button', { name: 'Priority: No priority' }).click();
  await pick(page, 'High');
  await quickAdd(page, 'Made offline');
  await expect.poll(() => storedText(page)).toContain('Made offline');
  await page.reload();
  await expectPage(waiting(page, 2)).toBeVisible();

  const next = await anotherTab(page);
  await page.close();
  await team.member.patch(`${team.P}/issues/${issue.id}/`, { name: 'Renamed meanwhile' });
  await next.context().setOffline(false);
  await expectPage(titles(next)).toHaveText(['Made offline', 'Renamed meanwhile']);
  await synced(next);
  expect(await allIssues(team.admin, team.P)).toMatchObject([
    { name: 'Renamed meanwhile', priority: 'high' },
    { name: 'Made offline' },
  ]);
});

test('two offline tabs show each other’s edits, and each edit is applied once', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'Synced earlier');
  const one = await openStoredBoard(team);
  const two = await anotherTab(one);
  await synced(two);
  await one.context().setOffline(true);
  await quickAdd(one, 'From one');
  await expectPage(titles(two)).toHaveText(['From one', 'Synced earlier']);
  await quickAdd(two, 'From two');
  await expectPage(waiting(one, 2)).toBeVisible();

  await one.context().setOffline(false);
  for (const tab of [one, two]) await synced(tab);
  expect((await names(team)).toSorted()).toEqual(['From one', 'From two', 'Synced earlier']);
});

test('an unsent change outlives an upgrade that throws the stored copy away', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'Synced earlier');
  const page = await openStoredBoard(team);
  const board = page.url();
  await page.context().setOffline(true);
  await quickAdd(page, 'Typed in the old version');
  await expect.poll(() => storedText(page)).toContain('Typed in the old version');
  await page.goto('/icons/icon.svg');
  await page.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((database) =>
      database.name.includes(':cache:'),
    );
    const database = await new Promise(
      (resolve) => (indexedDB.open(name).onsuccess = (event) => resolve(event.target.result)),
    );
    const tx = database.transaction(database.objectStoreNames[0], 'readwrite');
    tx.objectStore(database.objectStoreNames[0]).put({ format: 0 }, 'meta');
    await new Promise((resolve) => (tx.oncomplete = resolve));
    for (const registration of await navigator.serviceWorker.getRegistrations())
      await registration.unregister();
  });

  await page.context().setOffline(false);
  await page.goto(board);
  await expectPage(titles(page)).toHaveText(['Typed in the old version', 'Synced earlier']);
  await expect.poll(() => names(team)).toEqual(['Synced earlier', 'Typed in the old version']);
});

test('a tab connects when the network comes back while it is still reading its storage', async () => {
  const team = await createTeam(server);
  const page = await open(team.admin, `${team.path}/issues`);
  await synced(page);
  const holder = await anotherTab(page, '/healthz');
  await holder.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((one) => one.name.includes(':outbox:'));
    const opened = await new Promise((resolve) => (indexedDB.open(name).onsuccess = resolve));
    const store = opened.target.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => (store.count().onsuccess = hold);
    hold();
  });
  await page.reload();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  // Room for a socket that starts too early to connect unheard.
  await page.waitForTimeout(1000);
  await holder.close();
  await synced(page);
});

test('behind a proxy that blocks WebSockets, changes go both ways by polling', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'First');
  const proxy = await startSocketProxy(server);
  proxy.refuseSockets();
  const page = await open(team.admin, `${team.path}/issues?layout=board`, {
    baseURL: proxy.baseURL,
  });
  await quickAdd(page, 'Sent by polling');
  await expect.poll(() => names(team)).toContain('Sent by polling');
  await addIssues(team, 'Heard by polling');
  await expectPage(titles(page)).toHaveText(['Heard by polling', 'Sent by polling', 'First']);
});

test('undo leaves alone what someone else has changed since (rule U1)', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Shared');
  const address = `${team.P}/issues/${issue.id}/`;
  const page = await open(team.admin, `${team.path}/issues?layout=board`);
  await item(page, issue).getByRole('button', { name: 'Priority: No priority' }).click();
  await pick(page, 'High');
  await page.keyboard.press('s');
  await pick(page, 'Todo');
  await synced(page);
  await team.member.patch(address, { name: 'Renamed by Ben', priority: 'urgent' });
  await expectPage(titles(group(page, team.states.unstarted))).toHaveText(['Renamed by Ben']);

  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(titles(group(page, team.states.backlog))).toHaveText(['Renamed by Ben']);
  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(page.getByText(/someone/i).first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect
    .poll(() => team.admin.get(address))
    .toMatchObject({ priority: 'urgent', state_id: team.states.unstarted });
});
