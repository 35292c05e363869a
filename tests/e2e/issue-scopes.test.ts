import { GUEST } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, display, drag, group, item, pick, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('a board with lanes takes drags, keys and a colleague’s changes, and is remembered on another device', async () => {
  const team = await createTeam(server);
  const { backlog, unstarted, started } = team.states;
  const [a, b] = await addIssues(
    team,
    { name: 'A', priority: 'urgent' },
    { name: 'B', priority: 'high' },
  );
  await addIssues(team, { name: 'C', priority: 'urgent', parent_id: b.id });
  const page = await open(team.admin, `${team.path}/issues?${MANUAL}`);
  const cell = (state, priority, on = page) => group(on, `${state}/${priority}`);

  await page.getByRole('radio', { name: 'Board' }).click();
  await display(page, 'Lanes', 'Priority');
  await expectPage(cell(backlog, 'urgent').getByTitle('Sub-issue of ENG-2: B')).toBeVisible();
  await expectPage(item(page, b).getByLabel('1 sub-issue')).toBeVisible();
  await drag(item(page, a), cell(started, 'high'), 0.3);
  await expect
    .poll(() => team.admin.get(`${team.P}/issues/${a.id}/`))
    .toMatchObject({ state_id: started, priority: 'high' });
  await page.keyboard.press('Alt+Shift+ArrowUp');
  await page.keyboard.press('Shift+ArrowLeft');
  await expectPage(item(cell(unstarted, 'urgent'), a)).toBeFocused();
  await team.member.patch(`${team.P}/issues/${b.id}/`, { state_id: unstarted, priority: 'urgent' });
  await expectPage(titles(cell(unstarted, 'urgent'))).toHaveText(['A', 'B']);

  await page.getByRole('button', { name: 'Add an issue to Todo, High' }).click();
  await page.keyboard.type('D\n');
  await page.keyboard.press('Escape');
  await expectPage(titles(cell(unstarted, 'high'))).toHaveText(['D']);
  await page.getByRole('button', { name: 'High 1' }).click();
  await page.getByRole('button', { name: 'Backlog 1' }).click();
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('button', { name: 'ID', exact: true }).click();
  await expectAccessible(page, page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await synced(page);

  const device = await open(team.admin, `${team.path}/issues?layout=list&priority=high`);
  await expectPage(titles(device)).toHaveText(['D']);
  await device.getByRole('link', { name: 'Issues', exact: true }).click();
  await expectPage(device).toHaveURL(/layout=board.*sub_group_by=priority/);
  await expectPage(titles(device)).toHaveText(['A', 'B']);
  await expectPage(item(cell(unstarted, 'urgent', device), a)).not.toContainText('ENG-1');
  await expectAccessible(device, item(device, a));

  await page.goBack();
  await page.goBack();
  await expectPage(page.getByRole('radio', { name: 'List' })).toBeChecked();
});

test('the global views, a profile and the drafts list issues of several projects, each with its own rights', async () => {
  const team = await createTeam(server);
  const { admin, member, slug } = team;
  const ops = await createProject(team, { name: 'Operations', identifier: 'OPS' }, [
    [member, GUEST],
  ]);
  const [mine, theirs] = await addIssues(
    team,
    { name: 'Mine', assignee_ids: [member.id] },
    { name: 'Theirs', assignee_ids: [admin.id] },
  );
  const [watched] = await addIssues({ admin, ...ops }, 'Watched');
  const page = await open(member, `/${slug}/workspace-views/all-issues?layout=list`);
  const sidebar = page.getByRole('navigation', { name: 'Workspace' });

  await expectPage(titles(page)).toHaveText(['Watched', 'Theirs', 'Mine']);
  await expectPage(item(page, mine).getByRole('button', { name: /Priority/ })).toBeVisible();
  await expectPage(item(page, watched).getByRole('img', { name: /Priority/ })).toBeVisible();
  await item(page, watched).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Subscribe' }).click();
  await page.getByRole('link', { name: 'Subscribed' }).click();
  await expectPage(titles(page)).toHaveText(['Watched', 'Mine']);
  await sidebar.getByRole('link', { name: 'My issues' }).click();
  await expectPage(titles(page)).toHaveText(['Mine']);

  await page.goto(`/${slug}/profile/${admin.id}/assigned`);
  await expectPage(titles(page)).toHaveText([theirs.name]);
  await page.getByRole('link', { name: 'Created' }).click();
  await expectPage(titles(page)).toHaveCount(3);

  await page.keyboard.press('c');
  await page.getByRole('textbox', { name: 'Title' }).fill('Half a thought');
  await page.getByRole('button', { name: 'Save draft' }).click();
  await sidebar.getByRole('link', { name: 'Drafts 1' }).click();
  await page.getByRole('link', { name: 'Half a thought' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Most of a thought');
  await page.getByRole('button', { name: 'Save draft' }).click();
  await page.getByRole('link', { name: 'Most of a thought' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('A whole thought');
  await page.getByRole('button', { name: 'Create issue' }).click();
  await expectPage(page.getByText('No drafts')).toBeVisible();
  await expect
    .poll(async () => (await admin.get(`${team.P}/issues/`)).results.map(({ name }) => name))
    .toContain('A whole thought');

  const device = await open(admin, `/${slug}/workspace-views/assigned?layout=list`);
  await device.getByRole('button', { name: 'Add an issue to Backlog' }).click();
  await device.getByRole('button', { name: 'Project: Engine' }).click();
  await pick(device, 'Operations');
  await expectPage(device.getByLabel('New issue title')).toBeFocused();
  await device.keyboard.type('Added in place\n');
  await expect
    .poll(async () => (await admin.get(`${ops.P}/issues/`)).results[0])
    .toMatchObject({ name: 'Added in place', assignee_ids: [admin.id] });
});
