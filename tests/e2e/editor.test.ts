import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const textOf = (page) => page.getByRole('textbox', { name: 'Page text' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const handleOf = (page) => button(page, 'Drag, or open the block menu');

function paste(text, formats) {
  return text.evaluate((element, entries) => {
    const clipboardData = new DataTransfer();
    for (const [type, data] of entries) clipboardData.setData(type, data);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, Object.entries(formats));
}

test('a page is written with menus, handles and pastes while someone else types', async () => {
  const { admin, member, P, path } = await createTeam(server);
  const description_html = '<p>Top</p><p>Middle</p><p></p>';
  const { id } = await admin.post(`${P}/pages/`, { name: 'Plan', description_html });
  const ada = await open(admin, `${path}/pages/${id}`);
  const ben = await open(member, `${path}/pages/${id}`);
  const text = textOf(ada);
  await textOf(ben).getByText('Top').click();
  async function benTypes(words) {
    await ben.keyboard.press('End');
    await ben.keyboard.type(words);
    await expectPage(text.locator('p').first()).toContainText(words);
  }

  await text.locator('p').last().click();
  await ada.keyboard.type('/head');
  await ada.keyboard.press('ArrowDown');
  await benTypes(' one');
  await expectPage(ada.getByRole('option', { selected: true })).toContainText('Heading 2');
  await ada.keyboard.type('\nGoals\nShip :rocke');
  await ada.getByRole('option', { name: ':rocket:' }).click();
  await expectPage(ada.getByRole('navigation', { name: 'Outline' })).toHaveText('Goals');

  await ada.keyboard.press('Shift+Home');
  await button(ada, 'Colour and highlight').click();
  await benTypes(' two');
  await ada.getByRole('menuitemradio', { name: 'Green highlight' }).click();
  await expectPage(textOf(ben).locator('mark[data-color=green]')).toHaveText('Ship 🚀');
  await expectPage(text).toBeFocused();

  await text.getByText('Middle').hover();
  await handleOf(ada).hover();
  await ada.mouse.down();
  const { x, y, height } = await text.locator('mark').boundingBox();
  await ada.mouse.move(x - 10, y + height + 20, { steps: 3 });
  await benTypes(' three');
  await ada.mouse.up();
  await expectPage(textOf(ben).locator('> :last-child')).toHaveText('Middle');
  await ada.keyboard.press('ControlOrMeta+/');
  await benTypes(' four');
  await ada.getByRole('menuitem', { name: 'Delete' }).click();
  await expectPage(textOf(ben)).not.toContainText('Middle');
  await expectPage(text).toBeFocused();

  await ada.keyboard.type('\n');
  const markdown = [
    '> [!TIP]\n> Be brief',
    '<details><summary>More</summary>\n\nSecret\n\n</details>',
    '```js\nconst a = 1;\n```',
    '```mermaid\nflowchart LR\n  A --> B\n```',
    '| Who | What |\n| - | - |\n| Ada | Docs |',
  ];
  await paste(text, { 'text/plain': markdown.join('\n\n') });
  await expectPage(text.locator('.hljs-keyword')).toHaveText('const');
  await expectPage(textOf(ben).getByRole('img', { name: /^Diagram/ })).toBeVisible();
  await button(ben, 'More').click();
  await expectPage(textOf(ben).getByText('Secret')).toBeVisible();
  await expectPage(text.getByText('Secret')).toBeHidden();
  await button(ada, 'Kind of callout: Tip').click();
  await ada.getByRole('menuitemradio', { name: 'Warning' }).click();
  await expectPage(textOf(ben).getByRole('note', { name: 'Warning' })).toHaveText('Be brief');

  await text.getByText('Docs').click();
  await button(ada, 'Column').click();
  await ada.getByRole('menuitem', { name: 'Add column after' }).click();
  await expectPage(textOf(ben).locator('th')).toHaveCount(3);
  await expectPage(text).toBeFocused();
  await ada.keyboard.press('ArrowDown');
  await paste(text, { 'text/plain': '2 * 3 * 4 and __init__' });
  await ada.keyboard.type(' /');
  await expectAccessible(ada, ada.getByRole('listbox', { name: 'Blocks' }));
  await expect
    .poll(async () => (await admin.get(`${P}/pages/${id}/`)).description_html)
    .toMatch(
      /^<p>Top one two three four<\/p><h2>Goals<\/h2>.*<\/table><p>2 \* 3 \* 4 and __init__ \/<\/p>$/s,
    );

  await admin.post(`${P}/pages/${id}/lock/`);
  await expectPage(text).toHaveAttribute('aria-readonly', 'true');
  await text.getByText('Docs').hover();
  await expectPage(ada.getByRole('listbox')).toBeHidden();
  await expectPage(text.locator('..').locator('..').getByRole('button')).toHaveCount(3);
});

test('menus work in the create dialog, and a comment has the lighter form', async () => {
  const { admin, P, path } = await createTeam(server);
  const issue = await admin.post(`${P}/issues/`, { name: 'First' });
  const comment_html = '<p>See</p><img src="https://images.invalid/a.png" alt="Chart">';
  await admin.post(`${P}/issues/${issue.id}/comments/`, { comment_html });
  const page = await open(admin, `${path}/issues/${issue.id}`);
  await expectPage(button(page, 'Show image from images.invalid')).toBeVisible();
  await expectPage(page.locator('img[src^="https:"]')).toHaveCount(0);

  await page.keyboard.press('c');
  const dialog = page.getByRole('dialog');
  const description = dialog.getByRole('textbox', { name: 'Description' });
  await description.click();
  await page.keyboard.type('/');
  await expectPage(page.getByRole('option', { name: 'Heading 1' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPage(page.getByRole('listbox')).toBeHidden();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('Steps');
  await page.keyboard.press('Shift+Home');
  await expectPage(button(page, 'Text: turn into')).toBeVisible();
  await page.keyboard.press('Alt+F10');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPage(description).toBeFocused();
  await button(page, 'Text: turn into').click();
  await page.getByRole('menuitemradio', { name: 'Quote' }).click();
  await expectPage(description.locator('blockquote')).toHaveText('Steps');

  await page.reload();
  await page.getByRole('textbox', { name: 'New comment' }).click();
  await page.keyboard.type('/');
  await expectPage(page.getByRole('option', { name: 'Code block' })).toBeVisible();
  await expectPage(page.getByRole('option', { name: /Heading|Toggle|Diagram/ })).toHaveCount(0);
});
