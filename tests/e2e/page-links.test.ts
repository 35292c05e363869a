import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const text = (page) =>
  page.getByRole('textbox', { name: 'Page text' }).or(page.getByLabel('Page text'));
const panel = (page) => page.getByRole('complementary', { name: 'Comments' });
const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Selects from the first text that holds `first` to the end of `last`. */
async function select(page, first, last = first) {
  await text(page).evaluate(
    (element, words) => {
      const [start, end] = words.map((word) => {
        const line = [...element.querySelectorAll('p')].find((p) => p.textContent.includes(word));
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (walker.nextNode() && !walker.currentNode.data.includes(word));
        return [walker.currentNode, walker.currentNode.data.indexOf(word)];
      });
      element.focus();
      getSelection().setBaseAndExtent(...start, end[0], end[1] + words[1].length);
    },
    [first, last],
  );
}

const paste = (page, pasted) =>
  text(page).evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', data);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, pasted);

test('a page mentions issues and pages, turns lines into issues, and is discussed in threads', async () => {
  const team = await createTeam(server);
  const { admin, guest, P, path, states, slug } = team;
  const hidden = await createProject(team, { identifier: 'SEC', network: 0 });
  await admin.post(`${hidden.P}/issues/`, { name: 'Secret merger' });
  const issue = await admin.post(`${P}/issues/`, { name: 'Fix the login form' });
  await admin.post(`${P}/pages/`, { name: 'Runbook' });
  const { id } = await admin.post(`${P}/pages/`, {
    name: 'Launch',
    description_html: `<p>We launch on Friday at noon.</p><p>See</p>
      <ul><li><input type="checkbox" checked>Book the room</li><li><input type="checkbox">Order cake</li></ul>`,
  });
  const [ada, gil] = [
    await open(admin, `${path}/pages/${id}`),
    await open(guest, `${path}/pages/${id}`),
  ];

  await text(ada).getByText('See').click();
  await ada.keyboard.type(' @login form');
  await expectPage(ada.getByRole('option')).toHaveText(['Fix the login formENG-1']);
  await ada.keyboard.type('\n@runb\n');
  await paste(ada, `${server.url}/${slug}/browse/SEC-1`);
  await expectPage(text(ada).getByRole('link')).toHaveText([
    'ENG-1 Fix the login form',
    'Runbook',
    'SEC-1 Secret merger',
  ]);
  await admin.patch(`${P}/issues/${issue.id}/`, {
    name: 'Fix sign-in',
    state_id: states.completed,
  });
  await expectPage(text(gil)).toContainText('See ENG-1 Fix sign-in Runbook Issue not available');
  await expectPage(text(gil).getByRole('link', { name: 'Fix sign-in' })).toHaveAttribute(
    'title',
    'Done',
  );
  expect(await gil.content()).not.toMatch(/Secret|SEC-1/);

  const issues = async () =>
    (await admin.get(`${P}/issues/`)).results.map((one) => [
      one.name,
      one.state_id === states.completed,
    ]);
  await select(ada, 'Book', 'cake');
  await button(ada, 'Turn into issues').click();
  await expectPage(text(gil).getByRole('listitem')).toContainText([
    /ENG-2 Book the room/,
    /ENG-3 Order cake/,
  ]);
  expect(await issues()).toEqual(
    expect.arrayContaining([
      ['Book the room', true],
      ['Order cake', false],
    ]),
  );
  await ada.keyboard.press('ControlOrMeta+Z');
  await expect.poll(issues).toHaveLength(1);
  await expectPage(text(gil).getByRole('listitem')).toContainText([/Book the room/, /Order cake/]);
  await ada.keyboard.press('ControlOrMeta+Shift+Z');
  await expectPage(text(gil).getByRole('link', { name: 'ENG-3 Order cake' })).toBeVisible();

  await select(gil, 'Friday');
  await button(gil, 'Comment').click();
  await expectPage(gil.getByRole('textbox', { name: 'New comment' })).toBeFocused();
  await gil.keyboard.type('Too soon for @eng-1\n');
  await gil.reload();
  await button(gil, 'Comments').click();
  await button(panel(gil), 'Comment').click();
  await expectPage(ada.locator('.commented')).toHaveText('Friday');

  await select(ada, 'id');
  await expectPage(button(ada, 'Comment')).toBeVisible();
  await ada.keyboard.type('ID');
  // Ada's caret parts the highlight.
  await expectPage(gil.locator('.commented')).toHaveText(['FrID', 'ay']);
  await ada.locator('.commented').click();
  const thread = (page) => panel(page).getByRole('group', { name: 'Thread on “Friday”' });
  await expectPage(thread(ada).getByRole('link', { name: 'ENG-1 Fix sign-in' })).toBeVisible();
  await button(thread(ada), 'Reply…').click();
  await expectPage(ada.getByRole('textbox', { name: 'Reply' })).toBeFocused();
  await ada.keyboard.type('It is ready');
  await expectAccessible(ada, thread(ada));
  await ada.keyboard.press('ControlOrMeta+Enter');
  await expectPage(thread(gil)).toContainText('It is ready');

  await button(thread(gil), 'Resolve thread').click();
  await expectPage(ada.locator('.commented')).toHaveCount(0);
  await admin.patch(`${P}/pages/${id}/`, { description_html: '<p>Called off.</p>' });
  await panel(ada).getByRole('radio', { name: 'Resolved 1' }).click();
  await expectPage(thread(ada)).toContainText(/no longer in the page.*Resolved by Gil/);

  await ada.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(thread(ada), 'Comment actions').last().click();
  await ada.getByRole('menuitem', { name: 'Copy link' }).click();
  await expectPage(ada.getByText('Copied to clipboard')).toBeVisible();
  await gil.goto(await ada.evaluate(() => navigator.clipboard.readText()));
  await expectPage(thread(gil)).toHaveAttribute('aria-current', 'true');
  await button(gil, 'Close comments').click();
  await expectPage(gil).toHaveURL(`${path}/pages/${id}`);
});
