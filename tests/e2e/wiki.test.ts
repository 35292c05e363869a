import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
/** In Windows-1252, where 0x80 is the euro sign. */
const PLAN = '# Launch\n\nWe ship on Monday\n\n![Chart](img/chart.png)\n\n![Map](map.png) \x805';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const textOf = (page) => page.getByRole('textbox', { name: 'Page text' });
const rowOf = (page, title) =>
  page.getByRole('list', { name: 'Pages' }).getByRole('listitem').filter({ hasText: title });
const file = (name, text, mimeType = 'text/markdown') => ({
  name,
  mimeType,
  buffer: Buffer.from(text),
});

async function choose(page, title, item) {
  await button(page, `Actions for ${title}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

test('a child that one tab moves out survives a stale tab deleting its old parent', async () => {
  const { admin, member, W, slug } = await createTeam(server);
  const create = (name, parent_id) => admin.post(`${W}/pages/`, { name, parent_id });
  const handbook = await create('Handbook');
  const [child, other] = [await create('Holidays', handbook.id), await create('Rota', handbook.id)];
  const people = await create('People');
  const parents = async () =>
    Object.fromEntries((await admin.get(`${W}/pages/`)).map((page) => [page.name, page.parent_id]));
  const [ada, ben] = [await open(admin, `/${slug}/pages`), await open(member, `/${slug}/pages`)];
  await expectPage(rowOf(ada, 'People')).toBeVisible();
  await ada.context().setOffline(true);
  await expectPage(ada.getByRole('navigation', { name: 'Workspace' })).toContainText('Offline');

  await button(ben, 'Sub-pages of Handbook').click();
  await rowOf(ben, 'Holidays').dragTo(rowOf(ben, 'People'));
  await expect.poll(parents).toMatchObject({ Holidays: people.id });
  await choose(ada, 'Handbook', 'Delete');
  await expectPage(ada.getByText('“Handbook” and 2 sub-pages deleted')).toBeVisible();
  await ada.context().setOffline(false);
  await expect.poll(parents).toEqual({ People: null, Holidays: people.id });
  await button(ada, 'Sub-pages of People').click();
  await expectPage(rowOf(ada, 'Holidays')).toBeVisible();

  await ben.goto(`/${slug}/pages/${other.id}`);
  await expectPage(ben.getByText('Its owner or an admin can restore it')).toBeVisible();
  await ada.getByRole('link', { name: 'Deleted items' }).click();
  const deleted = ada.getByRole('list', { name: 'Deleted items' }).getByRole('listitem');
  await expectPage(deleted).toHaveText([/Handbook.*and 1 sub-page/]);
  await button(ada, 'Restore Handbook').click();
  await expectPage(ben.getByRole('navigation', { name: 'Breadcrumb' })).toHaveText(
    'WikiHandbookRota',
  );

  await choose(ben, 'Rota', 'Move to…');
  await ben.keyboard.type('holi\n');
  await expect.poll(parents).toMatchObject({ Rota: child.id });

  await member.post(`${W}/pages/`, { name: 'Mine', parent_id: people.id });
  await ada.getByRole('link', { name: 'Wiki' }).first().click();
  await expectPage(rowOf(ada, 'Mine')).toBeVisible();
  await choose(ada, 'People', 'Make private');
  const said = '“People” and 2 sub-pages are now private. 1 sub-page of other people stays public';
  await expectPage(ada.getByText(said)).toBeVisible();
  await expectPage(ben.getByText('Page not found')).toBeVisible();
  await button(ada, 'Undo').click();
  await expectPage(ben.getByRole('textbox', { name: 'Page title' })).toHaveValue('Rota');
});

test('Markdown is imported, changed, compared, restored, locked, exported and printed', async () => {
  const { admin, member, P, path } = await createTeam(server);
  const page = await open(admin, `${path}/pages`);
  await button(page, 'Import Markdown files').click();
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      file('plan.md', Buffer.from(PLAN, 'latin1')),
      file('empty.md', ''),
      file('chart.png', Buffer.from(PIXEL, 'base64'), 'image/png'),
    ]);
  await expectPage(page.getByText('empty.md: Not imported. It is empty.')).toBeVisible();
  await button(page, 'Done').click();
  await page.getByRole('searchbox', { name: 'Search pages' }).fill('monday');
  await expectPage(rowOf(page, 'Launch')).toContainText('We ship on Monday');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectPage(textOf(page)).toContainText('![Map](map.png) €5');
  await expectPage(textOf(page).getByAltText('Chart')).toHaveJSProperty('naturalWidth', 1);

  await button(page, 'History').click();
  const history = page.getByRole('dialog');
  const versions = history.getByRole('radiogroup', { name: 'Versions' }).getByRole('radio');
  await expectPage(versions).toHaveCount(1);
  const [{ id }] = await admin.get(`${P}/pages/`);
  const { description_html: first } = await admin.get(`${P}/pages/${id}/`);
  const ticked = '<ul><li><input type="checkbox" checked>Pack</li></ul>';
  await member.patch(`${P}/pages/${id}/`, {
    description_html: first.replace('Monday', 'Friday') + ticked,
  });
  await expectPage(versions).toHaveText([/Ben/, /Ada/]);
  await expectPage(history.locator('del')).toHaveText(['Monday']);
  await expectPage(history.locator('ins')).toHaveText(['Friday', 'Pack']);
  await expectAccessible(page, versions);
  await versions.last().click();
  await button(page, 'Restore this version').click();
  await expectPage(textOf(page)).toContainText('Monday');

  await choose(page, 'Launch', 'Lock');
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'false');
  await button(page, 'Unlock').click();
  await expectPage(textOf(page)).toHaveAttribute('contenteditable', 'true');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, 'Launch', 'Export as Markdown'),
  ]);
  expect(download.suggestedFilename()).toBe('Launch.md');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^# Launch\n\nWe ship on Monday/);
  await choose(page, 'Launch', 'Duplicate');
  await expectPage(page.getByRole('textbox', { name: 'Page title' })).toHaveValue('Launch (copy)');

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expectPage(page.getByRole('navigation')).toHaveCount(0);
  await expectPage(textOf(page).getByText('Monday')).toHaveCSS('color', 'rgb(26, 31, 36)');
});
