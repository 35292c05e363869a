import { test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, pick, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('a cycle is planned, followed live by a second person, and ended with its work carried over', async () => {
  const team = await createTeam(server);
  const { admin, member, P, path } = team;
  const [urgent] = await addIssues(
    team,
    { name: 'Fix the pump', priority: 'urgent', assignee_ids: [member.id] },
    'Paint the hull',
  );
  await admin.post(`${P}/cycles/`, { name: 'Later' });
  const [planner, watcher] = await Promise.all([
    open(admin, `${path}/cycles`),
    open(member, `${path}/cycles`),
  ]);
  const press = (name) => planner.getByRole('button', { name, exact: true }).click();

  await press('New cycle');
  await planner.getByLabel('Name').fill('Launch');
  await press('Create cycle');
  await press('Add existing issues');
  await planner.getByRole('option', { name: 'Fix the pump' }).click();
  await planner.getByRole('option', { name: 'Paint the hull' }).click();
  await press('Add 2 issues');

  const card = watcher.getByRole('region', { name: 'Launch' });
  await expectPage(card.getByText('2 left')).toBeVisible();
  await expectPage(titles(card)).toHaveText([/Fix the pump/]);
  await card.getByRole('button', { name: 'Show the numbers' }).click();
  await item(planner, urgent).locator('[data-field="state_id"]').click();
  await pick(planner, 'Done');
  await expectPage(card.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '50');
  await expectPage(card.getByRole('row').nth(1).getByRole('cell')).toHaveText(['1', '2', '2']);

  const panel = planner.getByRole('complementary', { name: 'Launch' });
  await panel.getByRole('button', { name: 'Ben 1 of 1' }).click();
  await expectPage(titles(planner)).toHaveText([/Fix the pump/]);
  await expectAccessible(planner, panel.locator('.recharts-surface'));
  await panel.getByRole('radio', { name: 'Updates' }).click();
  await panel.getByRole('radio', { name: 'At risk' }).click();
  await press('Post update');
  await expectPage(card.getByText('At risk')).toBeVisible();

  await press('Actions for Launch');
  await planner.getByRole('menuitem', { name: 'End cycle…' }).click();
  await expectPage(planner.getByLabel('Move 1 unfinished issue to')).toHaveText('Later');
  await press('End cycle');
  await expectPage(
    planner.getByText('It ended with 2 scoped, 1 done, 1 carried over.'),
  ).toBeVisible();
  await expectPage(
    planner.getByRole('main').getByRole('button', { name: 'New issue' }),
  ).toBeHidden();
  await watcher.getByRole('button', { name: 'See all cycles' }).click();
  const rows = watcher.getByRole('list', { name: 'Cycles' }).getByRole('listitem');
  await expectPage(rows).toHaveText([/Later.*Draft1 issue0%/, /Launch.*Completed2 issues50%/]);
  await expectAccessible(watcher, rows);
});
