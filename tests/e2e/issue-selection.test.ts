import { MEMBER } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, group, item, pick, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();

const bar = (page) => page.getByRole('group', { name: 'Selected issues' });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('ten issues are triaged without the mouse, while a colleague’s list follows', async () => {
  const team = await createTeam(server);
  const { backlog, unstarted, started } = team.states;
  await team.admin.post(`${team.P}/issue-labels/`, { name: 'Bug' });
  const issues = await addIssues(team, ...'ABCDEFGHIJ');
  const page = await open(team.admin, `${team.path}/issues?group_by=none&${MANUAL}`);
  const other = await open(team.member, `${team.path}/issues?${MANUAL}`);
  await expectPage(titles(page)).toHaveCount(10);

  await press(page, '?');
  await expectPage(page.getByRole('dialog')).toContainText('Change priority…');
  await press(page, 'Escape', 'j', 'Shift+J', 'Shift+J', 'Shift+J', 'Shift+K');
  await expectPage(bar(page)).toContainText('3 selected');
  await press(page, 's');
  await pick(page, 'Todo');
  await press(page, 'p');
  await pick(page, 'High');
  await press(page, 'Escape', 'j', 'i', 's');
  await pick(page, 'In Progress');
  await press(page, 'j', 'x', 'j', 'j', 'x', 'l');
  await pick(page, 'Bug');
  await press(page, 'Escape', 'd');
  await page.keyboard.type('2027-03-12\n');
  await press(page, 'Escape', 'k', 'e', 'j', 'Delete', 'Shift+ArrowDown', 'ControlOrMeta+k');
  await page.keyboard.type('Archive 2 issues');
  await expectPage(page.getByRole('option', { selected: true })).toContainText('Archive 2 issues');
  await press(page, 'Enter');

  await expectPage(titles(page)).toHaveText([...'ABCDEG']);
  await expectPage(titles(group(other, unstarted))).toHaveText([...'ABC']);
  await expectPage(titles(group(other, started))).toHaveText(['D']);
  await expectPage(titles(group(other, backlog))).toHaveText([...'EG']);
  await expectPage(other.getByLabel('Priority: High')).toHaveCount(3);
  await expectPage(item(other, issues[3]).getByLabel('Assignees: Ada')).toBeVisible();
  await expectPage(group(other, backlog).getByLabel('Labels: Bug')).toHaveCount(2);
  await expectPage(group(other, backlog).getByLabel('Due date: Mar 12, 2027')).toHaveCount(2);

  await other.getByRole('link', { name: 'Archive' }).click();
  await expectPage(titles(other)).toHaveText([...'JIF']);
  await press(other, 'ControlOrMeta+a');
  await bar(other).getByRole('button', { name: 'Restore' }).click();
  await expectPage(other.getByText('No archived issues')).toBeVisible();
  await expectPage(titles(page)).toHaveText([...'ABCDEFGIJ']);

  await press(page, 'ControlOrMeta+k');
  await pick(page, 'Bulk delete issues');
  const dialog = page.getByRole('dialog', { name: 'Delete issues of Engine' });
  await expectPage(dialog).toBeVisible();
  for (const key of ['ENG-2', 'ENG-9']) await pick(page, key);
  await expectPage(dialog).toContainText('1 chosen issue not shown here');
  await dialog.getByRole('button', { name: 'Show all chosen' }).click();
  await expectPage(dialog.getByRole('option', { name: /ENG-[29]/ })).toHaveCount(2);
  await dialog.getByRole('button', { name: 'Delete 2 issues' }).click();
  await expectPage(titles(page)).toHaveText([...'ACDEFGJ']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectPage(titles(page)).toHaveText([...'ABCDEFGIJ']);
});

test('a selection across projects is matched by name, changes as one, and takes one undo', async () => {
  const team = await createTeam(server);
  const ops = await createProject(team, { name: 'Operations', identifier: 'OPS' }, [
    [team.member, MEMBER],
  ]);
  const bug = await team.admin.post(`${team.P}/issue-labels/`, { name: 'Bug' });
  const [a, b, c] = await addIssues(team, { name: 'A', label_ids: [bug.id] }, 'B', 'C');
  const [d] = await addIssues({ ...team, ...ops }, 'D');
  const page = await open(
    team.admin,
    `/${team.slug}/workspace-views/all-issues?layout=list&order_by=name`,
  );
  await expectPage(titles(page)).toHaveText([...'ABCD']);

  await item(page, a).hover();
  await page.getByRole('checkbox', { name: 'Select ENG-1' }).click();
  await item(page, d).click({ modifiers: ['Shift'] });
  await item(page, b).click({ modifiers: ['ControlOrMeta'] });
  await expectPage(bar(page)).toContainText('3 selected');
  await expectAccessible(page, bar(page));

  await bar(page).getByRole('button', { name: 'Labels' }).click();
  await expectPage(page.getByRole('option', { name: 'Bug 1 of 3' })).toHaveAttribute(
    'aria-checked',
    'mixed',
  );
  await pick(page, 'Bug');
  await expectPage(page.getByText('Operations has no label named “Bug”.').first()).toBeVisible();
  await press(page, 'Escape');
  await expectPage(page.getByLabel('Labels: Bug')).toHaveCount(1);

  await item(page, c).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Change state…' }).click();
  await pick(page, 'Done');
  await expectPage(titles(group(page, 'completed'))).toHaveText([...'ACD']);
  await synced(page);
  expect((await team.admin.get(`${ops.P}/issues/${d.id}/`)).state_id).toBe(ops.states.completed);
  await press(page, 'ControlOrMeta+z');
  await expectPage(titles(group(page, 'backlog'))).toHaveText([...'ABCD']);

  const subscribers = async () =>
    (await team.admin.get(`${team.P}/issues/${a.id}/`)).subscriber_ids;
  await press(page, 'a');
  await pick(page, 'Ben');
  await press(page, 'Escape');
  await expect.poll(subscribers).toEqual([team.admin.id, team.member.id]);
  await press(page, 'ControlOrMeta+z');
  await expect.poll(subscribers).toEqual([team.admin.id]);

  await press(page, 'Shift+M');
  await pick(page, 'Operations');
  await expectPage(page.locator('[data-issue-id]')).toContainText([
    'OPS-2',
    'ENG-2',
    'OPS-3',
    'OPS-1',
  ]);
  await press(page, 'Escape');
  await expectPage(bar(page)).toBeHidden();
});
