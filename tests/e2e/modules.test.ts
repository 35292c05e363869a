import { test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, pick } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('a module is filled, followed live by a second person, moved on the board, deleted and brought back', async () => {
  const team = await createTeam(server);
  const { admin, member, P, path } = team;
  const [pump] = await addIssues(team, 'Fix the pump', 'Paint the hull');
  await admin.post(`${P}/modules/`, { name: 'Mast', status: 'backlog' });
  const [planner, watcher] = await Promise.all([
    open(admin, `${path}/modules`),
    open(member, `${path}/modules`),
  ]);
  const press = (name) => planner.getByRole('button', { name, exact: true }).click();

  await press('New module');
  await planner.getByLabel('Name').fill('Hull');
  await press('Create module');
  await press('Add existing issues');
  await press('Select these 2');
  await press('Add 2 issues');
  const panel = planner.getByRole('complementary', { name: 'Hull' });
  await press('Add link');
  await planner.getByLabel('Address').fill('example.com/plan');
  await planner.keyboard.press('Enter');

  const progress = watcher.getByRole('progressbar', { name: 'Progress of Hull' });
  await item(planner, pump).locator('[data-field="state_id"]').click();
  await pick(planner, 'Done');
  await expectPage(progress).toHaveAttribute('aria-valuenow', '50');
  await expectAccessible(planner, panel.getByRole('link', { name: 'example.com/plan' }));

  const row = watcher.getByRole('listitem').filter({ has: progress });
  await row.getByRole('button', { name: 'Add module to favourites' }).click();
  await expectPage(watcher.getByRole('list', { name: 'Favourites' })).toContainText('Hull');
  await row.getByRole('button', { name: 'Remove module from favourites' }).click();

  await watcher.getByRole('radio', { name: 'Board' }).click();
  const card = (status) =>
    watcher.getByRole('region', { name: status }).getByRole('link', { name: 'Hull' });
  await card('Planned').dragTo(watcher.getByRole('region', { name: 'Backlog' }));
  await card('Backlog').press('Shift+ArrowRight');
  await expectPage(card('Planned')).toBeFocused();
  await watcher.keyboard.press('Shift+ArrowRight');
  await expectPage(panel.getByRole('button', { name: 'Status: In progress' })).toBeVisible();
  await expectAccessible(watcher, card('In progress'));

  await press('Actions for Hull');
  await planner.getByRole('menuitem', { name: 'Delete module' }).click();
  await expectPage(progress).toBeHidden();
  await planner.getByRole('button', { name: 'Undo' }).click();
  await watcher.getByRole('link', { name: 'Modules', exact: true }).click();
  await expectPage(card('In progress')).toBeVisible();
  await expectPage(progress).toHaveAttribute('aria-valuenow', '50');
});
