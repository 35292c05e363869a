import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, drag, group, item, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('in Chicago, issues are rescheduled by drag and by key across the change of clocks', async () => {
  const team = await createTeam(server);
  const crowd = [...'123456789'].map((name) => ({ name, target_date: '2027-03-24' }));
  const [launch, idea] = await addIssues(
    team,
    { name: 'Launch', start_date: '2027-03-10', target_date: '2027-03-12' },
    'Idea',
    ...crowd,
  );
  const address = `${team.path}/issues?layout=calendar&date=2027-03-01&${MANUAL}`;
  const page = await open(team.admin, address, { timezoneId: 'America/Chicago' });
  const on = (day) => group(page, `2027-03-${day}`);
  await expectPage(titles(on(12))).toHaveText(['Launch']);

  await drag(item(page, launch), on('04'), 0.5);
  await expectPage(titles(on('04'))).toHaveText(['Launch']);
  await expect
    .poll(() => team.admin.get(`${team.P}/issues/${launch.id}/`), { timeout: 30_000 })
    .toMatchObject({ start_date: '2027-03-02', target_date: '2027-03-04' });
  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(titles(on(12))).toHaveText(['Launch']);

  await item(page, launch).focus();
  await page.keyboard.press('Alt+ArrowDown');
  await expectPage(item(on(19), launch)).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expectPage(on(18)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByLabel('New issue title').fill('Rehearsal');
  await page.keyboard.press('Enter');
  await expectPage(titles(on(18))).toHaveText(['Rehearsal']);
  await page.getByRole('button', { name: 'Close the day' }).click();

  await drag(item(page, idea), on('09'), 0.5);
  await expectPage(titles(on('09'))).toHaveText(['Idea']);
  await synced(page);
  await team.member.patch(`${team.P}/issues/${idea.id}/`, { target_date: '2027-03-14' });
  await expectPage(titles(on(14))).toHaveText(['Idea']);

  await page.getByRole('button', { name: /^\+\d more$/ }).click();
  await expectPage(titles(on(24))).toHaveCount(9);
  await expectAccessible(page, on(24));
  await page.getByRole('switch', { name: 'Show weekends' }).click();
  await expectPage(page.getByText('Show weekends (1 hidden)')).toBeVisible();
  await expectPage(on(14)).toBeHidden();
  await page.getByRole('button', { name: 'Next month' }).click();
  await expectPage(page).toHaveURL(/date=2027-04-01/);
  await expectPage(page.getByRole('heading', { name: 'April 2027' })).toBeVisible();
});
