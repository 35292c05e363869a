import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { addIssues, group, item, peek, pick, synced, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

const stored = ({ admin, P }, issue) => admin.get(`${P}/issues/${issue.id}/`);

test('the create dialog keeps a draft, and the issue reaches a colleague with its description', async () => {
  const team = await createTeam(server);
  const page = await open(team.admin, `${team.path}/issues`);
  const other = await open(team.member, `${team.path}/issues`);
  const dialog = page.getByRole('dialog', { name: /New issue|Draft/ });
  const name = '<b>Brakes</b> squeal';

  await page.getByRole('button', { name: 'Create the first issue' }).click();
  await dialog.getByRole('button', { name: 'Create issue' }).click();
  await expectPage(dialog.getByRole('alert')).toHaveText('Give the issue a title.');
  await dialog.getByRole('textbox', { name: 'Title' }).fill(name);
  await dialog.getByRole('textbox', { name: 'Description' }).fill('Only when cold');
  await page.keyboard.press('Escape');
  await expectPage(dialog).toBeHidden();

  await page.getByRole('status').getByRole('button', { name: 'Open' }).click();
  await expectPage(dialog.getByRole('textbox', { name: 'Description' })).toHaveText(
    'Only when cold',
  );
  await dialog.getByRole('button', { name: 'State: Backlog' }).click();
  await pick(page, 'Todo');
  await dialog.getByRole('textbox', { name: 'Description' }).press('ControlOrMeta+Enter');

  await expectPage(titles(group(other, team.states.unstarted))).toHaveText([name]);
  await titles(other).click();
  await expectPage(peek(other).getByLabel('Issue description')).toHaveText('Only when cold');
  await expectPage(page.getByRole('group', { name: 'Also here' }).getByLabel('Ben')).toBeVisible();
});

test('every property is edited in place, and a due date is the same day in every time zone', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Oil leak');
  const page = await open(team.admin, `${team.path}/issues`, { timezoneId: 'America/Chicago' });
  const other = await open(team.member, `${team.path}/issues?layout=board`, {
    timezoneId: 'Pacific/Auckland',
  });

  await item(page, issue).getByRole('button', { name: 'Priority: No priority' }).click();
  await pick(page, 'Urgent');
  await page.keyboard.press('s');
  await pick(page, 'In Progress');
  await page.keyboard.press('a');
  await pick(page, 'Ben');
  await page.keyboard.press('Escape');
  await page.keyboard.press('l');
  await pick(page, 'Garage');
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await page.keyboard.type('2027-03-12\n');
  await page.keyboard.press('Shift+D');
  await page.keyboard.type('2027-04-01\n');
  await expectPage(page.getByText('Choose Mar 12, 2027 or earlier.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await page.keyboard.type('Coolant leak\n');

  await expectPage(titles(group(other, team.states.started))).toHaveText(['Coolant leak']);
  for (const shown of [item(page, issue), item(other, issue)]) {
    for (const name of ['Priority: Urgent', 'Assignees: Ben', 'Labels: Garage']) {
      await expectPage(shown.getByRole('button', { name })).toBeVisible();
    }
    await expectPage(shown.getByLabel('Due date: Mar 12, 2027')).toContainText('Mar 12');
  }
  expect(await stored(team, issue)).toMatchObject({ start_date: null, target_date: '2027-03-12' });

  await page.clock.setFixedTime('2027-03-11T23:59:00-06:00');
  await page.goto(`${team.path}/issues?target_date=today`);
  await expectPage(page.getByText('No issues match these filters')).toBeVisible();
  await page.clock.setFixedTime('2027-03-12T00:01:00-06:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectPage(titles(page)).toHaveText(['Coolant leak']);
});

test('text typed just before leaving an issue is saved to that issue and no other', async () => {
  const team = await createTeam(server);
  const [first, second] = await addIssues(team, 'First', 'Second');
  const page = await open(team.admin, `${team.path}/issues?peek=${first.id}`);

  await peek(page).getByLabel('Issue description').fill('About the first');
  await item(page, second).getByRole('link').click();
  await expectPage(peek(page).getByLabel('Issue title')).toHaveValue('Second');
  await peek(page).getByLabel('Issue title').fill('Second, renamed');
  await page.goBack();

  await expectPage(peek(page).getByLabel('Issue description')).toHaveText('About the first');
  await peek(page).getByLabel('Issue title').fill('First, renamed');
  await page.getByRole('button', { name: 'Close the preview' }).click();

  await expect
    .poll(() => stored(team, first))
    .toMatchObject({ name: 'First, renamed', description_html: '<p>About the first</p>' });
  const untouched = await stored(team, second);
  expect(untouched.name).toBe('Second, renamed');
  expect(untouched.description_html).not.toContain('About');
});

test('quick add takes the group and the filters, and waits for an input method to finish', async () => {
  const team = await createTeam(server);
  await addIssues(team, { name: 'Old', priority: 'high' });
  const page = await open(team.admin, `${team.path}/issues?layout=board&priority=high`);
  const field = page.getByLabel('New issue title');

  await page.getByRole('button', { name: 'Add an issue to Todo' }).click();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', {
    text: 'denglu',
    selectionStart: 6,
    selectionEnd: 6,
  });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '登录' });
  await expectPage(field).toHaveValue('登录');
  await field.press('Enter');
  await page.keyboard.type('Next\n');
  await field.press('Escape');

  await expectPage(field).toBeHidden();
  await expectPage(titles(group(page, team.states.unstarted))).toHaveText(['Next', '登录']);
  await synced(page);
  expect((await team.admin.get(`${team.P}/issues/?priority=high`)).total_count).toBe(3);
});

test('filters and grouping live in the address, and an issue with both labels counts once', async () => {
  const team = await createTeam(server);
  const api = await team.admin.post(`${team.P}/issue-labels/`, { name: 'API' });
  const bug = await team.admin.post(`${team.P}/issue-labels/`, { name: 'Bug' });
  await addIssues(team, { name: 'Both', label_ids: [api.id, bug.id] }, 'Neither');
  const page = await open(team.admin, `${team.path}/issues`);

  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  for (const choice of ['Label', 'API', 'Bug']) await pick(page, choice);
  await page.keyboard.press('Escape');
  await expectPage(page.getByRole('search')).toContainText('Label is API or Bug');
  await page.reload();
  await expectPage(titles(page)).toHaveText(['Both']);
  await expectPage(page.getByRole('navigation', { name: 'Breadcrumb' })).toContainText('Issues1');

  await page.getByRole('button', { name: 'Remove the label filter' }).click();
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('combobox', { name: 'Group by' }).click();
  await pick(page, 'Label');
  await expectPage(titles(group(page, 'None'))).toHaveText(['Neither']);
  await expectPage(titles(page)).toHaveText(['Both', 'Both', 'Neither']);
  await page.goBack();
  await expectPage(titles(page)).toHaveText(['Neither', 'Both']);

  await page.goto(`${team.path}/issues?priority=urgent,nonsense&layout=cube`);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expectPage(titles(page)).toHaveText(['Neither', 'Both']);
});

test('a deleted issue leaves a colleague’s screen, and Undo brings it back', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(
    team,
    { name: 'Doomed', description_html: '<p>Keep me</p>' },
    'Safe',
  );
  const page = await open(team.admin, `${team.path}/issues`);
  const other = await open(team.member, `${team.path}/issues/${issue.id}`);
  await expectPage(other.getByLabel('Issue description')).toHaveText('Keep me');

  await item(page, issue).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete issue' }).click();
  await expectPage(titles(page)).toHaveText(['Safe']);
  await page.getByRole('button', { name: 'Undo' }).hover();
  await expectPage(other.getByText('This issue was deleted')).toBeVisible();

  await page.getByRole('button', { name: 'Undo' }).click();
  await expectPage(titles(page)).toHaveText(['Safe', 'Doomed']);
  await expectPage(other.getByLabel('Issue description')).toHaveText('Keep me');
});

test('a long press leaves its menu open, and a picker from the menu gives the focus back', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Held');
  const page = await open(team.admin, `${team.path}/issues`, { hasTouch: true });
  const row = item(page, issue);

  await row.click({ button: 'right', position: { x: 400, y: 10 } });
  await page.getByRole('menuitem', { name: 'Change priority' }).click();
  await page.getByRole('option', { name: 'Urgent' }).click();
  await expectPage(row).toBeFocused();

  const { x, y } = await row.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 400, y: y + 10 });
  await expectPage(page.getByRole('menu')).toBeVisible();
  await touch('touchEnd');
  await page.getByRole('menuitem', { name: 'Change priority' }).tap();
  await expectPage(page.getByRole('option', { name: 'Urgent' })).toBeVisible();
  expect(page.url()).not.toContain('peek');
});

test('a narrow board opens at its first card, whose menu fits a low window', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, { name: 'Far right', state_id: team.states.completed });
  const viewport = { width: 390, height: 740 };
  const page = await open(team.admin, `${team.path}/issues?layout=board`, { viewport });

  await expectPage(item(page, issue)).toBeInViewport({ ratio: 1 });
  await item(page, issue).click({ button: 'right', position: { x: 8, y: 8 } });
  await expectPage(page.getByRole('menuitem', { name: 'Delete issue' })).toBeInViewport();
});

test('a key in the address opens its issue, which a guest can read but not change', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, { name: 'Look only', priority: 'low' });
  const page = await open(team.guest, `/${team.slug}/browse/eng-1`);

  await expectPage(page).toHaveURL(new RegExp(`/issues/${issue.id}$`));
  await expectPage(page.getByLabel('Issue title')).not.toBeEditable();
  await expectPage(page.getByLabel('Issue description')).toHaveAttribute('aria-readonly', 'true');

  await page.getByRole('main').getByRole('link', { name: 'Issues' }).click();
  await item(page, issue).click({ button: 'right' });
  await expectPage(page.getByRole('menuitem')).toHaveText([
    /Open/,
    /Preview/,
    /Select/,
    /Copy link/,
    /Copy branch name/,
    /Subscribe/,
  ]);
  await expectPage(item(page, issue).getByRole('img', { name: 'Priority: Low' })).toBeVisible();
  await expectPage(item(page, issue).getByRole('button')).toHaveCount(0);
  await expectPage(item(page, issue)).not.toHaveAttribute('draggable');
  await expectPage(page.getByRole('button', { name: /New issue|Add an issue/ })).toHaveCount(0);

  for (const key of ['ENG-2', 'NOPE-1', 'ENG']) {
    await page.goto(`/${team.slug}/browse/${key}`);
    await expectPage(page.getByText('Issue not found')).toBeVisible();
  }
});
