import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, display, drag, group, item, peek, pick, synced, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });

test('a Bug type gets a required severity, a board is grouped by it, and a rule assigns an urgent one', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'From before');
  const settings = await open(team.admin, `${team.path}/settings/issue-types`);
  await button(settings, 'Enable issue types').click();
  await button(settings, 'New type').click();
  await field(settings, 'Name').fill('Bug');
  await button(settings, 'Add type').click();
  await button(settings.getByRole('region', { name: 'Bug' }), 'Add a property').click();
  await field(settings, 'Name').fill('Severity');
  for (const [index, name] of ['Urgent', 'Minor'].entries())
    await field(settings, `Option ${index + 1}`).fill(name);
  await expectPage(field(settings, 'Option 4')).toBeVisible();
  await settings.getByRole('checkbox', { name: 'Required on new issues' }).click();
  await expectAccessible(settings, settings.getByRole('dialog'));
  await button(settings, 'Add property').click();

  await settings.getByRole('link', { name: 'Automations' }).click();
  await button(settings, 'New rule').click();
  await field(settings, 'Name').fill('On call');
  await settings.getByRole('button', { name: /^Filter/ }).click();
  await pick(settings, 'Severity');
  await pick(settings, 'Urgent');
  await settings.keyboard.press('Escape');
  await settings.getByRole('combobox', { name: 'Value' }).click();
  await pick(settings, 'Ada');
  await settings.keyboard.press('Escape');
  await expectAccessible(settings, settings.getByRole('dialog'));
  await button(settings, 'Save rule').click();
  await synced(settings);

  const board = await open(team.member, `${team.path}/issues?layout=board`);
  await display(board, 'Group by', 'Severity');
  const [urgent, minor] = Object.values(
    await team.admin.get(`${team.P}/issue-property-options/`),
  )[0];
  await expectPage(titles(group(board, 'None'))).toHaveText(['From before']);
  await board.keyboard.press('c');
  await field(board, 'Title').fill('from before');
  await expectPage(board.getByRole('region', { name: 'Possible duplicates' })).toContainText(
    'ENG-1 From before',
  );
  await field(board, 'Title').fill('It crashes');
  await expectPage(board.getByText('Possible duplicates')).toBeHidden();
  await button(board.getByRole('dialog'), 'Type: Task').click();
  await pick(board, 'Bug');
  await board.getByRole('button', { name: 'Create issue' }).click();
  await expectPage(board.getByRole('dialog')).toContainText('“Severity” is required.');
  await button(board, 'Severity: Required').click();
  await pick(board, 'Minor');
  await board.getByRole('button', { name: 'Create issue' }).click();

  const card = group(board, minor.id).locator('[data-issue-id]');
  await expectPage(button(card, 'Severity: Minor')).toBeVisible();
  await drag(card, group(board, urgent.id), 0.5);
  await expectPage(button(group(board, urgent.id), 'Assignees: Ada')).toBeVisible();
  await expectPage(settings.getByRole('list', { name: 'Runs' })).toContainText(
    'On call changed ENG-2, set off by Ben',
  );

  await board.keyboard.press('Control+a');
  await button(board, 'All actions').click();
  await board.getByRole('menuitem', { name: 'More properties' }).click();
  await board.getByRole('menuitem', { name: 'Set Severity (Bug)…' }).click();
  await expectPage(board.getByRole('option', { name: 'Minor' })).toBeVisible();
  await board.keyboard.press('Escape');
  await button(board, 'Clear the selection').click();

  await board.keyboard.press('Shift+F');
  await field(board, 'Filter query').fill('type:bug severity:urgent ');
  await board.keyboard.press('Enter');
  await expectPage(titles(board)).toHaveText(['It crashes']);
  await titles(board).click();
  await expectPage(peek(board)).toContainText('Ben changed Severity from Minor to Urgent');
  await expectPage(peek(board)).toContainText('Automation assigned Ada');
  await expectAccessible(board, peek(board));
});

test('a template brings its sub-issues, time rolls up from them, and the board shows where a card may not drop', async () => {
  const team = await createTeam(server);
  const { admin, P, states } = team;
  await admin.patch(`${P}/`, { is_time_tracking_enabled: true });
  const page = await open(admin, `${team.path}/settings/workflow`);
  await page.getByRole('switch').click();
  const corner = page.getByRole('columnheader', { name: 'From ↓ to →' });
  await expectPage(corner).toHaveCSS('position', 'sticky');
  await button(page, 'From Backlog to Todo: Members').click();
  await page.getByRole('menuitemradio', { name: 'Nobody' }).click();
  await page.getByRole('link', { name: 'Templates' }).click();
  await button(page, 'New template').click();
  await field(page, 'Template name').fill('Release');
  await button(page, 'Add a sub-issue').click();
  await field(page, 'Sub-issue 1').fill('Tag it');
  await button(page, 'Save template').click();
  await synced(page);

  await page.goto(`${team.path}/issues?layout=board`);
  await page.getByRole('button', { name: 'New issue' }).first().click();
  await button(page, 'Template: None').click();
  await pick(page, 'Release');
  await page.getByRole('button', { name: 'Create issue' }).click();
  await expectPage(titles(page)).toHaveText(['Tag it', 'Release']);
  await synced(page);
  const [parent, child] = (await admin.get(`${P}/issues/?order_by=sequence_id`)).results;

  await item(page, parent).hover();
  await page.mouse.down();
  await page.mouse.move(700, 500, { steps: 4 });
  await expectPage(group(page, states.unstarted)).toHaveAttribute(
    'data-refuses-drop',
    /lets nobody move/,
  );
  await expectPage(page.locator('[data-refuses-drop]')).toHaveCount(1);
  await group(page, states.unstarted).hover();
  await page.mouse.up();
  await expectPage(page.getByText('That was not changed')).toBeVisible();

  await titles(page).first().click();
  await button(page, 'Log time').click();
  await field(page, 'Time spent').fill('1h 30m');
  await page.keyboard.press('Enter');
  await team.member.post(`${P}/issues/${child.id}/worklogs/`, { duration: 45 });
  await expectPage(button(page, 'Time 2h 15m')).toBeVisible();
  await button(page, 'Start timer').click();
  await synced(page);
  await page.reload();
  await button(page, 'Stop and log the time').click();
  await expectPage(button(page, 'Time 2h 16m')).toBeVisible();
  await synced(page);
  expect((await admin.get(`${P}/issues/${parent.id}/total-worklogs/`)).total_worklog).toBe(136);
});
