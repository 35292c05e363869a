import { GUEST, MEMBER, newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import * as Y from 'yjs';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient } from '../sync/document-clients';
import { startSocketProxy } from './socket-proxy';

const server = useServer();
const open = useBrowser();

const textOf = (page) => page.getByRole('textbox', { name: 'Page text' });
const statusOf = (page) => page.getByRole('status', { name: 'Document status' });

let people;
beforeAll(async () => {
  people = await createTeam(server);
});

/** Signing people up is slow, so the tests share them, and each has a project of its own. */
async function teamInNewProject() {
  const members = [
    [people.member, MEMBER],
    [people.guest, GUEST],
  ];
  return { ...people, ...(await createProject(people, { name: `Engine ${newId()}` }, members)) };
}

async function createPage(description_html = '<p>First</p>') {
  const team = await teamInNewProject();
  const { id } = await team.admin.post(`${team.P}/pages/`, { name: 'Plan', description_html });
  const storedHtml = async () => (await team.admin.get(`${team.P}/pages/${id}/`)).description_html;
  return { ...team, id, storedHtml, address: `${team.path}/pages/${id}` };
}

async function makeGuest({ admin, member, P }) {
  const membership = (await admin.get(`${P}/members/`)).find((row) => row.member_id === member.id);
  await admin.patch(`${P}/members/${membership.id}/`, { role: GUEST });
}

async function append(page, words, text = textOf(page)) {
  await text.locator('p').last().click();
  await page.keyboard.press('End');
  await page.keyboard.type(words);
}

test('a new page takes a title and formatted text from the keyboard', async () => {
  const { admin, P, path } = await teamInNewProject();
  const page = await open(admin, `${path}/pages`);
  await page.getByRole('button', { name: 'Write the first page' }).click();
  await expectPage(page.getByRole('textbox', { name: 'Page title' })).toBeFocused();
  await page.keyboard.type('Launch\n');
  await expectPage(textOf(page)).toBeFocused();
  await page.keyboard.type('# Goals\n- **Ship** it\n\ndocs');
  await page.keyboard.press('Shift+Home');
  await page.getByRole('toolbar', { name: 'Format' }).getByRole('button', { name: 'Link' }).click();
  await page.getByRole('textbox', { name: 'Link address' }).fill('example.com/docs');
  await page.keyboard.press('Enter');

  await expectPage(statusOf(page)).toHaveText('Saved');
  const [{ id }] = await admin.get(`${P}/pages/`);
  await expect
    .poll(() => admin.get(`${P}/pages/${id}/`))
    .toMatchObject({
      name: 'Launch',
      description_html: expect.stringMatching(
        /^<h1>Goals<\/h1><ul><li><p><strong>Ship<\/strong> it<\/p><\/li><\/ul><p><a [^>]*href="https:\/\/example.com\/docs">docs<\/a><\/p>$/,
      ),
    });
});

test('two people type at once, see each other’s caret, and undo only their own words', async () => {
  const { admin, member, address, storedHtml } = await createPage('<p>One</p><p>Two</p>');
  const [ada, ben] = [await open(admin, address), await open(member, address)];
  await textOf(ada).getByText('One').click();
  await expectPage(ben.locator('p:first-child .document-caret')).toHaveCount(1);
  await textOf(ben).getByText('Two').click();
  await expectPage(ada.locator('p:last-child .document-caret')).toHaveCount(1);
  await Promise.all([ada.keyboard.type(' from Ada'), ben.keyboard.type(' from Ben')]);

  for (const [page, other] of [
    [ada, 'Ben'],
    [ben, 'Ada'],
  ]) {
    await expectPage(textOf(page).locator('p')).toHaveText(['One from Ada', 'Two from Ben']);
    await expectPage(page.locator('.document-caret')).toHaveAttribute('data-name', other);
  }
  await ben.keyboard.press('ControlOrMeta+z');
  await expect.poll(storedHtml).toMatch(/^<p>One from Ada<\/p><p>Two(?! from Ben)/);
  await ben.close();
  await expectPage(ada.locator('.document-caret')).toHaveCount(0);
});

test('an issue’s description is edited together too', async () => {
  const { admin, member, P, path } = await teamInNewProject();
  const { id } = await admin.post(`${P}/issues/`, {
    name: 'Bug',
    description_html: '<p>Steps</p>',
  });
  const address = `${path}/issues/${id}`;
  const [ada, ben] = [await open(admin, address), await open(member, address)];
  const description = (page) => page.getByRole('textbox', { name: 'Issue description' });
  await append(ada, ' to reproduce', description(ada));
  await expectPage(description(ben)).toHaveText('Steps to reproduce');
});

test('looking at a blank page writes nothing, and its first words reach a guest', async () => {
  const { admin, guest, id, address, storedHtml } = await createPage('');
  const [ada, gil] = [await open(admin, address), await open(guest, address)];
  await expectPage(statusOf(gil)).toHaveText('Read-only');
  await expectPage(statusOf(ada)).toHaveText('Saved');
  await textOf(ada).click();
  expect((await new HocuspocusClient(admin, `page:${id}`).synced()).body.length).toBe(0);
  await ada.keyboard.type('Hello');
  await expectPage(textOf(gil).locator('p')).toHaveText(['Hello']);
  await expect.poll(storedHtml).toBe('<p>Hello</p>');
});

test('a member who is made a guest goes on reading, and can no longer write', async () => {
  const { admin, member, P, id, address } = await createPage();
  const page = await open(member, address);
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'true');
  await makeGuest({ admin, member, P });

  await expectPage(statusOf(page)).toHaveText('Read-only');
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'false');
  await expectPage(page.getByRole('textbox', { name: 'Page title' })).not.toBeEditable();
  await admin.patch(`${P}/pages/${id}/`, { description_html: '<p>Second</p>' });
  await expectPage(textOf(page)).toHaveText('Second');
});

test('a page that goes private leaves the others’ screens and browsers', async () => {
  const { admin, guest, id, address } = await createPage();
  const [ada, gil] = [await open(admin, address), await open(guest, address)];
  const copies = async () =>
    (await gil.evaluate(() => indexedDB.databases())).filter(({ name }) => name.includes(id));
  await expectPage(textOf(gil)).toHaveText('First');
  await expectPage(statusOf(gil)).toHaveText('Read-only');
  await expect.poll(copies).toHaveLength(1);

  await ada.getByRole('radio', { name: 'Private' }).click();
  await expectPage(gil.getByText('Page not found')).toBeVisible();
  await expect.poll(copies).toEqual([]);
  await ada.getByRole('radio', { name: 'Public' }).click();
  await expectPage(textOf(gil)).toHaveText('First');
});

test('a deleted page comes back with its text on undo, and is read-only in an archived project', async () => {
  const { admin, P, address } = await createPage();
  const page = await open(admin, address);
  await page.getByRole('button', { name: 'Actions for Plan' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expectPage(page.getByText('No pages yet')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('link', { name: 'Plan' }).click();
  await expectPage(textOf(page)).toHaveText('First');
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'true');
  await admin.post(`${P}/archive/`);
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'false');
});

test('a page that stays open across a server restart shows its text once', async () => {
  const { admin, address, storedHtml } = await createPage();
  const page = await open(admin, address);
  await expectPage(statusOf(page)).toHaveText('Saved');
  await server.restart();
  await append(page, ' and last');
  await expect.poll(storedHtml).toBe('<p>First and last</p>');
  await expectPage(textOf(page)).toHaveText('First and last');
});

test('text typed while the socket is cut survives a reload, and is sent later', async () => {
  const { admin, address, storedHtml } = await createPage();
  const { baseURL, refuseSockets, allowSockets } = await startSocketProxy(server);
  const page = await open(admin, address, { baseURL });
  await expectPage(statusOf(page)).toHaveText('Saved');
  refuseSockets();
  // An endless transaction holds up the copy's writes, as a slow disk would.
  await page.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((other) => other.name.includes(':page:'));
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('updates', 'readwrite').objectStore('updates');
    const hold = () => (store.count().onsuccess = hold);
    hold();
  });
  await append(page, ' unsent');
  await expectPage(statusOf(page)).toHaveText('Offline, kept in this browser');

  await page.reload();
  await expectPage(textOf(page)).toHaveText('First unsent');
  await expectPage(page.getByText('This is the copy kept in this browser.')).toBeVisible();
  expect(await storedHtml()).toBe('<p>First</p>');
  allowSockets();
  await expectPage(statusOf(page)).toHaveText('Saved');
  expect(await storedHtml()).toBe('<p>First unsent</p>');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':page:');
});

test('a page made offline is saved with its text, though it was closed meanwhile', async () => {
  const { admin, P, address } = await createPage();
  const page = await open(admin, address);
  await expectPage(statusOf(page)).toHaveText('Saved');
  const showList = () => page.getByLabel('Breadcrumb').getByRole('link', { name: 'Pages' }).click();
  await showList();
  await expectPage(page.getByRole('link', { name: 'Plan' })).toBeVisible();

  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'New page' }).click();
  await append(page, 'On the train');
  await showList();
  await page.context().setOffline(false);
  await expect.poll(() => admin.get(`${P}/pages/`)).toHaveLength(2);
  const [{ id }] = await admin.get(`${P}/pages/`);
  await expect
    .poll(() => admin.get(`${P}/pages/${id}/`))
    .toMatchObject({ description_html: '<p>On the train</p>' });
});

test('text that may no longer be saved stays on screen until it is discarded', async () => {
  const { admin, member, P, address, storedHtml } = await createPage();
  const { baseURL, refuseSockets, allowSockets } = await startSocketProxy(server);
  const page = await open(member, address, { baseURL });
  await expectPage(statusOf(page)).toHaveText('Saved');
  refuseSockets();
  await append(page, ' too late');
  await makeGuest({ admin, member, P });
  allowSockets();

  await expectPage(page.getByText('Your latest changes were not saved.')).toBeVisible();
  await expectPage(textOf(page)).toHaveText('First too late');
  await page.getByRole('button', { name: 'Discard changes' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard changes' }).click();
  await expectPage(textOf(page)).toHaveText('First');
  await expectPage(statusOf(page)).toHaveText('Read-only');
  expect(await storedHtml()).toBe('<p>First</p>');
});

test('behind a proxy that refuses WebSockets, the saved text is shown with the cause', async () => {
  const { admin, address } = await createPage();
  const { baseURL, refuseSockets } = await startSocketProxy(server);
  refuseSockets();
  const page = await open(admin, address, { baseURL });
  await expectPage(page.getByText('A proxy or firewall may be blocking it.')).toBeVisible();
  await expectPage(textOf(page)).toHaveText('First');
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'false');
});

test('a block from a newer version is kept, and the tab asks to reload', async () => {
  const { admin, member, id, address } = await createPage();
  const live = await open(admin, address);
  await expectPage(textOf(live)).toHaveText('First');
  const newer = await new HocuspocusClient(member, `page:${id}`).synced();
  newer.body.push([new Y.XmlElement('diagram')]);
  await newer.acknowledged();

  for (const page of [live, await open(member, address)]) {
    await expectPage(page.getByText('written with a newer version')).toBeVisible();
    await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'false');
    await expectPage(textOf(page)).toHaveText('First');
  }
  const later = await new HocuspocusClient(member, `page:${id}`).synced();
  expect(later.body.toArray().map((node) => node.nodeName)).toEqual(['paragraph', 'diagram']);
});

test('a list that two people have emptied between them does not lock the page', async () => {
  const html = '<p>First</p><ul><li><p>A</p></li><li><p>B</p></li></ul>';
  const { admin, member, id, address, storedHtml } = await createPage(html);
  const page = await open(admin, address);
  await expectPage(textOf(page).getByRole('listitem')).toHaveCount(2);
  const others = await new HocuspocusClient(member, `page:${id}`).synced();
  others.body.get(1).delete(0, 2);
  await expectPage(textOf(page).getByRole('listitem')).toHaveCount(0);
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'true');
  await append(page, ' again');
  await expect.poll(storedHtml).toBe('<p>First again</p>');
});
