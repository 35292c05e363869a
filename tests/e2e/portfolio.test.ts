import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const column = (page, name) => page.getByRole('region', { name, exact: true });
const card = (scope, name = 'Engine') => scope.getByRole('listitem', { name, exact: true });
const pick = (page, name) => page.getByRole('radio', { name }).click();

test('an admin runs the portfolio in four layouts while a member watches', async () => {
  const team = await createTeam(server);
  const { admin, member, slug, P, path } = team;
  await createProject(team, { name: 'Website' });
  await admin.patch(`${P}/`, { start_date: '2027-03-01' });
  const page = await open(admin, `/${slug}`);
  const watcher = await open(member, `/${slug}?layout=board&scope=all_projects`);

  await button(card(page), 'Priority: none').click();
  await page.getByRole('option', { name: 'High' }).click();
  await expectPage(card(watcher)).toContainText('High');
  await expectPage(card(watcher).getByRole('button')).toHaveCount(0);
  await expectAccessible(page, card(page));

  await pick(page, 'Board');
  await card(page).dragTo(column(page, 'Execution'));
  await expectPage(card(column(watcher, 'Execution'))).toBeVisible();
  await button(page, 'Actions for Engine').press('Enter');
  await page.getByRole('menuitem', { name: 'Move to' }).press('ArrowRight');
  await page.getByRole('menuitem', { name: 'Draft' }).press('Enter');
  await expectPage(button(column(page, 'Draft'), 'Actions for Engine')).toBeFocused();
  await page.keyboard.press('Control+z');
  await expectPage(card(column(page, 'Execution'))).toBeVisible();

  await pick(page, 'Timeline');
  await page
    .getByRole('region', { name: 'Timeline' })
    .getByRole('link', { name: 'Engine' })
    .press('Shift+ArrowRight');
  await expectPage(card(watcher)).toContainText('Mar 02');
  await pick(page, 'Table');
  await expectPage(page).toHaveURL(/layout=table/);

  await page.getByRole('link', { name: 'Workspace settings' }).click();
  await page.getByRole('link', { name: 'Project states' }).click();
  await button(page, 'Actions for Execution').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Move projects and delete').click();
  await expectPage(card(column(watcher, 'Planning'))).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectPage(card(column(watcher, 'Execution'))).toBeVisible();
  await page.getByRole('link', { name: 'All projects' }).click();
  await expectPage(page.getByRole('table', { name: 'Projects' })).toBeVisible();

  await button(watcher, 'Join Website').click();
  await expect
    .poll(async () => (await member.get(`${team.W}/projects/`)).every((row) => row.is_member))
    .toBe(true);
  await admin.patch(`${P}/`, { page_view: false });
  await page.goto(`${path}/pages`);
  await button(page, 'Switch on pages').click();
  await expectPage(page.getByText('Success! Project feature updated successfully.')).toBeVisible();
  await expectPage(page.getByRole('heading', { name: 'No pages yet' })).toBeVisible();

  await page.goto(`${path}/settings`);
  await button(page, 'Archive project').click();
  await expectPage(page.getByText('This project is archived.')).toBeVisible();
  await page.getByRole('link', { name: 'Modules' }).click();
  await expectPage(page.getByRole('heading', { name: 'No modules yet' })).toBeVisible();
  await expectPage(button(page, 'New module')).toBeHidden();
  await expectPage(watcher.getByRole('link', { name: 'Engine' })).toHaveCount(0);
  await watcher.goto(`/${team.slug}?archive=archived`);
  await expectPage(watcher.getByText('ENG · Archived')).toBeVisible();
});
