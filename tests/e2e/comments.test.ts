import { expect, test } from 'vitest';
import { expectPage, useBrowser, WITH_WORKER } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { appIsStored, storedText } from './browser-storage';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, peek, synced } from './issue-steps';

const server = useServer();
const open = useBrowser();

const box = (page) => page.getByRole('textbox', { name: 'New comment' });
const description = (page) => page.getByRole('textbox', { name: 'Issue description' });
const feed = (page) => page.getByRole('region', { name: 'Activity' });
const entries = (page) => feed(page).getByRole('listitem');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const commentsOf = async ({ admin, P }, issue) =>
  (await admin.get(`${P}/issues/${issue.id}/comments/`)).map((row) => row.comment_stripped);

async function commentAction(page, name) {
  await button(page, 'Comment actions').click();
  await page.getByRole('menuitem', { name }).click();
}

test('a colleague sees a comment, its mention, reactions and changes arrive', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Oil the hinges');
  const ada = await open(team.admin, `${team.path}/issues/${issue.id}`);
  const gil = await open(team.guest, `${team.path}/issues?peek=${issue.id}`);
  await expectPage(button(peek(gil), 'Subscribe')).toBeVisible();

  await expectPage(box(ada)).toBeVisible();
  await ada.keyboard.press('m');
  await expectPage(box(ada)).toBeFocused();
  await ada.keyboard.type('Over to @');
  const people = ada.getByRole('group', { name: 'People' }).getByRole('option');
  await expectPage(people).toHaveText([/Ada/, /Ben/, /Gil/]);
  await expectAccessible(ada, ada.getByRole('listbox'));
  await ada.keyboard.type('gi\n<b>now</b>');
  await ada.keyboard.press('ControlOrMeta+Enter');
  await expectPage(box(ada)).toHaveText('');
  const comment = (page) => page.getByRole('article', { name: 'Comment by Ada' });
  await expectPage(comment(gil)).toContainText('Over to @Gil <b>now</b>');
  await expectPage(button(peek(gil), 'Unsubscribe')).toBeVisible();
  await expectPage(button(gil, 'Comment actions')).toHaveCount(0);

  await button(gil, 'React to this comment').click();
  await gil.getByLabel('Search emoji').fill('ship');
  await expectAccessible(gil, button(gil, 'Rocket'));
  await gil.keyboard.press('Enter');
  await button(comment(ada), '🚀 1: Gil').click();
  await expectPage(button(comment(gil), '🚀 2: Gil and Ada')).toHaveAttribute(
    'aria-pressed',
    'true',
  );

  await commentAction(ada, 'Edit comment');
  await expectPage(ada.getByRole('textbox', { name: 'Edit comment' })).toBeFocused();
  await ada.keyboard.type(', please');
  await button(ada, 'Save').click();
  await expectPage(comment(gil)).toContainText(/edited.*<b>now<\/b>, please/);
  await commentAction(ada, 'Delete comment');
  await ada.getByRole('button', { name: 'Undo' }).hover();
  await expectPage(comment(gil)).toBeHidden();
  await ada.getByRole('button', { name: 'Undo' }).click();
  await expectPage(button(comment(gil), '🚀 2: Gil and Ada')).toBeVisible();

  await description(ada).click();
  await ada.keyboard.type('Ask @b');
  await ada.getByRole('option', { name: 'Ben' }).click();
  await expectPage(description(gil)).toContainText('Ask @Ben');
  await expectPage(feed(gil)).toContainText('Ada edited the description');
  const I = `${team.P}/issues/${issue.id}/`;
  await expect.poll(async () => (await team.admin.get(I)).subscriber_ids).toContain(team.member.id);

  const label = await team.admin.post(`${team.P}/issue-labels/`, { name: 'Bug' });
  await team.member.patch(I, { priority: 'urgent', label_ids: [label.id] });
  await expectPage(entries(gil)).toContainText([
    'Ada created the issue',
    'Over to',
    'Ada edited the description',
    'Ben set the priority to Urgent',
    'Ben added the label Bug',
  ]);
  await expectAccessible(gil, comment(gil));
  await team.admin.delete(`${team.P}/issue-labels/${label.id}/`);
  await button(gil, 'Show newest first').click();
  await gil.reload();
  await expectPage(entries(gil).first()).toContainText('Ada removed a deleted label');
  await gil.getByRole('radio', { name: 'Comments' }).click();
  await expectPage(entries(gil)).toHaveText([/Over to/]);
});

test('what is typed stays with its issue, and Enter in an input method sends nothing', async () => {
  const team = await createTeam(server);
  const [first, second] = await addIssues(team, 'First', 'Second');
  const page = await open(team.member, `${team.path}/issues?peek=${first.id}`);
  await box(page).click();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', {
    text: 'denglu',
    selectionStart: 6,
    selectionEnd: 6,
  });
  const CONTROL = 2;
  for (const modifiers of [0, CONTROL]) {
    const key = { key: 'Enter', windowsVirtualKeyCode: 229, modifiers };
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  }
  await input.send('Input.insertText', { text: '登录' });
  await expectPage(box(page).locator('p')).toHaveText(['登录']);

  await description(page).click();
  await page.keyboard.type('Only here');
  await item(page, second).getByRole('link').click();
  await expectPage(page.getByLabel('Issue title')).toHaveValue('Second');
  await expectPage(box(page)).toHaveText('');
  await expectPage(description(page)).toHaveText('');
  await synced(page);
  await page.goto(`${team.path}/issues/${first.id}`);
  await expectPage(box(page)).toHaveText('登录');
  await expectPage(description(page)).toHaveText('Only here');
  expect(await commentsOf(team, first)).toEqual([]);

  await page.keyboard.press('c');
  const dialog = page.getByRole('dialog');
  const text = dialog.getByRole('textbox', { name: 'Description' });
  await text.click();
  await page.keyboard.type('@');
  await expectPage(page.getByRole('option', { name: 'Gil' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPage(page.getByRole('listbox')).toBeHidden();
  await page.keyboard.type(' ben@a @a');
  await page.getByRole('option', { name: 'Ada' }).click();
  await expectPage(text).toHaveText('@ ben@a @Ada');
});

test('a comment written offline is sent later, and the text of a refused one can be recovered', async () => {
  const team = await createTeam(server);
  const [kept, doomed] = await addIssues(team, 'Kept', 'Doomed');
  await team.admin.post(`${team.P}/issues/${kept.id}/comments/`, { comment_html: 'Said before' });
  const page = await open(team.member, `${team.path}/issues/${kept.id}`, WITH_WORKER);
  await appIsStored(page);
  await expect.poll(() => storedText(page)).toMatch(/^(?=.*Said before)(?=.*Doomed)/s);
  await page.context().setOffline(true);

  for (const issue of [doomed, kept]) {
    await page.goto(`${team.path}/issues/${issue.id}`);
    await box(page).fill(`About ${issue.name}`);
    await button(page, 'Comment').click();
    await expectPage(entries(page).last()).toContainText(
      new RegExp(`Waiting to send.*About ${issue.name}`),
    );
    await expect.poll(() => storedText(page)).toContain(`About ${issue.name}`);
  }
  await expectPage(feed(page)).toContainText('Said before');
  await team.admin.delete(`${team.P}/issues/${doomed.id}/`);
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Recover text' }).click();
  await expectPage(page.getByLabel('Your text')).toHaveValue('About Doomed');
  await expect.poll(() => commentsOf(team, kept)).toEqual(['Said before', 'About Kept']);
});

test('an issue’s page follows it into the archive, the trash and another project', async () => {
  const team = await createTeam(server);
  const other = await createProject(team, { name: 'Operations', identifier: 'OPS' });
  const [issue] = await addIssues(team, 'Wanderer');
  const I = `${team.P}/issues/${issue.id}`;
  for (let count = 1; count <= 50; count += 1)
    await team.admin.patch(`${I}/`, { name: `Take ${count}` });
  const page = await open(team.admin, `${team.path}/issues/${issue.id}`);
  await expectPage(entries(page)).toHaveCount(50);
  await button(page, 'Show earlier (1)').click();
  await expectPage(entries(page).first()).toContainText('Ada created the issue');
  await button(page, 'Hide the details sidebar').click();

  const comment_html = `<span data-type="mention" data-id="${team.member.id}">@Former name</span>`;
  await team.admin.post(`${I}/comments/`, { comment_html });
  await expectPage(entries(page).last()).toContainText('@Ben');

  await team.admin.post(`${I}/archive/`);
  await expectPage(page.getByRole('img', { name: 'Priority: No priority' })).toBeVisible();
  await expectPage(button(page, 'Sub-issue')).toBeHidden();
  await button(page, 'Restore').click();
  await expectPage(button(page, 'Priority: No priority')).toBeVisible();
  await expectPage(entries(page).last()).toContainText('Ada restored it from the archive');
  await team.admin.delete(`${I}/`);
  await page.goto(`/${team.slug}/browse/ENG-1`);
  await expectPage(page.getByText('This issue was deleted')).toBeVisible();
  await button(page, 'Restore').click();
  await expectPage(entries(page).last()).toContainText('Ada restored the issue');
  await expectPage(button(page, 'Show the details sidebar')).toBeVisible();

  await team.admin.post(`${I}/move/`, { project_id: other.project.id });
  const moved = new RegExp(`${other.path}/issues/${issue.id}$`);
  await expectPage(page).toHaveURL(moved);
  await expectPage(entries(page).last()).toContainText('Ada moved it from Engine to Operations');
  await page.goto(`/${team.slug}/browse/ENG-1`);
  await expectPage(page).toHaveURL(moved);
});
