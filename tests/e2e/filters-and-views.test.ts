import { addDays, todayIn } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, pick, synced, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const bar = (page) => page.getByRole('search', { name: 'Filters' });

async function teamWithIssues() {
  const team = await createTeam(server);
  const { admin, member, P } = team;
  const ui = await admin.post(`${P}/issue-labels/`, { name: 'ui' });
  const soon = { target_date: addDays(todayIn('UTC'), 3), assignee_ids: [member.id] };
  await addIssues(
    team,
    { name: 'Soon', priority: 'high', ...soon },
    { name: 'Styled', priority: 'urgent', label_ids: [ui.id], ...soon },
    { name: 'Later', priority: 'high', ...soon, target_date: addDays(todayIn('UTC'), 20) },
    'Loose',
  );
  return team;
}

test('a filter is typed with completion, an error points at its place, and chips edit the same filter', async () => {
  const { member, path } = await teamWithIssues();
  const page = await open(member, `${path}/issues`);
  await expectPage(titles(page)).toHaveCount(4);
  const query = page.getByRole('combobox', { name: 'Filter query' });

  await page.keyboard.press('Shift+F');
  await page.keyboard.type('ass');
  await page.keyboard.press('Tab');
  await expectAccessible(page, page.getByRole('option', { name: 'Ben' }));
  await page.keyboard.press('Tab');
  await page.keyboard.type('priority:high,urgent -label:uix due:<1w\n');
  await expectPage(page.getByRole('alert')).toContainText('No label is named “uix”.');
  await expectPage(page.locator('mark')).toHaveText('uix');
  await page.keyboard.type('ui\n');
  await expectPage(titles(page)).toHaveText(['Soon']);
  await expectPage(bar(page)).toContainText('Due date is before 1 week from now');

  await button(page, 'Label is not').click();
  await page.getByRole('menuitemradio', { name: 'is not empty' }).click();
  await expectPage(titles(page)).toHaveText(['Styled']);
  await button(page, 'Clear').click();
  await expectPage(titles(page)).toHaveCount(4);

  await page.keyboard.press('f');
  await pick(page, 'Any of several');
  await expectPage(page.getByRole('dialog', { name: 'Or' })).toBeVisible();
  for (const choice of ['Priority', 'Urgent']) await pick(page, choice);
  await page.keyboard.press('Escape');
  await expectPage(titles(page)).toHaveText(['Styled']);
  await button(page, 'Or another condition').click();
  for (const choice of ['Due date', 'No date']) await pick(page, choice);
  await expectPage(titles(page)).toHaveText(['Loose', 'Styled']);
  await expectAccessible(page, page.getByRole('group', { name: 'Any of' }));
  await page.reload();
  await button(page, 'Type a query').click();
  await expectPage(query).toHaveValue('(priority:urgent OR due:none) ');
});

test('a view is saved, changed by one person alone, saved for all, locked and made private', async () => {
  const { admin, member, P, path } = await teamWithIssues();
  const ben = await open(member, `${path}/issues?priority=high`);
  const act = async (name) => {
    await button(ben, 'Actions for Pressing').click();
    await ben.getByRole('menuitem', { name }).click();
  };
  await button(ben, 'Save as view').click();
  await ben.getByLabel('Name').fill('Pressing');
  await ben.keyboard.press('Enter');
  await expectPage(ben.getByRole('heading', { name: 'Pressing' })).toBeVisible();

  const ada = await open(admin, `${path}/views`);
  await expectAccessible(ada, ada.getByRole('link', { name: 'Pressing' }));
  await ada.getByRole('link', { name: 'Pressing' }).click();
  await expectPage(titles(ada)).toHaveText(['Later', 'Soon']);

  await button(ben, 'High').click();
  await pick(ben, 'Urgent');
  await ben.keyboard.press('Escape');
  await ben.getByRole('list', { name: 'Engine' }).getByRole('link', { name: 'Views' }).click();
  await ben.getByRole('link', { name: 'Pressing' }).click();
  await expectPage(ben.getByText('Unsaved changes')).toBeVisible();
  await synced(ben);
  await expectPage(titles(ada)).toHaveText(['Later', 'Soon']);
  await button(ben, 'Save changes').click();
  await expectPage(ben.getByText('Unsaved changes')).toBeHidden();
  await expectPage(titles(ada)).toHaveText(['Later', 'Styled', 'Soon']);

  await act('Lock view');
  await button(ada, 'Remove the priority filter').click();
  await expectPage(ada.getByText('This view is locked')).toBeVisible();
  await expectPage(button(ada, 'Save changes')).toHaveCount(0);
  await button(ada, 'Discard').click();
  await expectPage(titles(ada)).toHaveCount(3);
  await act('Make view private');
  await expectPage(ada.getByText('View not found')).toBeVisible();
  expect(await member.get(`${P}/views/`)).toMatchObject([
    { filters: { priority: ['high', 'urgent'] }, is_locked: true, access: 1 },
  ]);
});

test('a workspace view spans projects, where one name stands for each project’s state', async () => {
  const team = await teamWithIssues();
  const other = await createProject(team, { name: 'Other' });
  await team.admin.post(`${other.P}/issues/`, { name: 'Theirs', state_id: other.states.started });
  await addIssues(team, { name: 'Ours', state_id: team.states.started });
  const page = await open(team.admin, `/${team.slug}/workspace-views`);
  await button(page, 'New view').click();
  await button(page, 'Save view').click();
  await expectPage(titles(page)).toHaveCount(6);
  await page.keyboard.press('f');
  for (const choice of ['State', 'In Progress']) await pick(page, choice);
  await page.keyboard.press('Escape');
  await button(page, 'Save changes').click();
  await synced(page);
  await page.reload();
  await expectPage(titles(page)).toHaveText(['Ours', 'Theirs']);
});
