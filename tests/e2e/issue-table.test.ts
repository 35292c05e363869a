import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, drag, item, peek, pick, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();

const cell = (page, issue, field) => item(page, issue).locator(`[data-field="${field}"]`);
const header = (page, name) => page.getByRole('columnheader', { name, exact: true });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('cells are edited by keyboard, alone or for a selection, and a due date is the same day in every zone', async () => {
  const team = await createTeam(server);
  const [a, b, c] = await addIssues(team, 'A', 'B', 'C');
  const path = `${team.path}/issues?layout=table&${MANUAL}`;
  const page = await open(team.admin, path, { timezoneId: 'America/Chicago' });
  const guest = await open(team.guest, path, { timezoneId: 'Pacific/Auckland' });
  await expectPage(titles(page)).toHaveText(['A', 'B', 'C']);

  await press(page, 'j', 'ArrowRight', 'Enter');
  await pick(page, 'Todo');
  await expectPage(cell(page, a, 'state_id')).toBeFocused();
  await press(page, 'ArrowRight', 'Enter');
  await expectPage(page.getByRole('dialog', { name: 'Priority' })).toBeVisible();
  await press(page, 'Escape');
  await expectPage(cell(page, a, 'priority')).toBeFocused();
  await press(page, 'Shift+ArrowDown', 'Enter');
  await pick(page, 'Urgent');
  await expectPage(cell(page, b, 'priority')).toBeFocused();
  await expectPage(guest.locator('[data-field=priority]')).toHaveText([
    'Urgent',
    'Urgent',
    'No priority',
  ]);
  await press(page, 'Escape', 'Backspace');
  await expectPage(cell(guest, b, 'priority')).toHaveText('No priority');
  await expectPage(cell(guest, a, 'priority')).toHaveText('Urgent');

  await cell(page, c, 'target_date').click();
  await page.keyboard.type('2027-03-12\n');
  for (const on of [page, guest])
    await expectPage(cell(on, c, 'target_date')).toHaveText(/Mar 12, 2027|12 Mar 2027/);
  expect(await team.admin.get(`${team.P}/issues/${c.id}/`)).toMatchObject({
    target_date: '2027-03-12',
  });

  await press(page, 'End');
  await expectPage(cell(page, c, 'sub_issues_count')).toBeFocused();
  await expectPage(cell(page, c, 'sub_issues_count')).toBeInViewport();
  await press(page, 'Home', 'PageUp', 'F2');
  await page.keyboard.type('First\n');
  await expectPage(item(page, a).getByRole('rowheader')).toBeFocused();
  await expectAccessible(page, item(page, a));
  await press(page, 'Enter');
  await expectPage(page).toHaveURL(new RegExp(`issues/${a.id}`));

  await cell(guest, a, 'priority').click();
  await expectPage(peek(guest)).toContainText('First');
  await expectPage(cell(guest, a, 'priority')).toHaveAttribute('aria-readonly', 'true');
  await expectPage(guest.getByRole('button', { name: 'Add an issue' })).toBeHidden();
});

test('rows are sorted, dragged and added, and the widths of columns are remembered', async () => {
  const team = await createTeam(server);
  const [b, , a] = await addIssues(team, 'B', 'C', 'A');
  const page = await open(team.admin, `${team.path}/issues?layout=table&${MANUAL}`);

  await header(page, 'Title').click();
  await expectPage(titles(page)).toHaveText(['A', 'B', 'C']);
  await press(page, 'Enter');
  await expectPage(header(page, 'Title')).toHaveAttribute('aria-sort', 'descending');
  await team.member.patch(`${team.P}/issues/${b.id}/`, { name: 'D' });
  await expectPage(titles(page)).toHaveText(['D', 'C', 'A']);
  await page.getByRole('button', { name: 'Display' }).click();
  await expectPage(page.getByRole('combobox', { name: 'Order by' })).toHaveText(
    'Title, descending',
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Labels' }).click();
  await press(page, 'Escape');
  await expectPage(header(page, 'State')).toBeVisible();
  await expectPage(header(page, 'Labels')).toBeHidden();
  await header(page, 'Title').click();
  await expectPage(page.locator('[aria-sort]')).toContainText('Created');

  await drag(item(page, b), item(page, a), 0.2);
  await expectPage(page.getByRole('button', { name: 'Order manually' })).toBeVisible();
  await page.keyboard.press('Shift+R');
  await expectPage(page.locator('[aria-sort]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Add an issue' }).click();
  await page.keyboard.type('E\n');
  await expectPage(titles(page)).toHaveText(['C', 'D', 'A', 'E']);

  const handle = header(page, 'State').getByTitle('Drag to resize');
  await handle.hover();
  const { x, y, width } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 64, y, { steps: 3 });
  await page.mouse.up();
  await header(page, 'Priority').focus();
  await press(page, 'Shift+ArrowRight');
  await expectPage(header(page, 'Priority')).toHaveCSS('width', '136px');
  await synced(page);
  await page.reload();
  await expectPage(cell(page, a, 'state_id')).toHaveCSS('width', '200px');
  await expectPage(cell(page, a, 'priority')).toHaveCSS('width', '136px');
  await handle.dblclick();
  await expectPage(cell(page, a, 'state_id')).toHaveCSS('width', '136px');
  await expectPage(page.locator('[aria-sort]')).toHaveCount(0);
});
