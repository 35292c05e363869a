import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, synced, titles } from './issue-steps';

const server = useServer({ SUPPORT_EMAIL: 'help@example.com' });
const open = useBrowser();

test('search shows titles at once, adds text and comments from the server, and works offline', async () => {
  const team = await createTeam(server);
  const { member, guest, P, path } = team;
  const [, pipe] = await addIssues(team, 'Café menu', 'Leaking pipe', '修复登录页面');
  await guest.post(`${P}/issues/${pipe.id}/comments/`, { comment_html: '<p>Behind the café</p>' });
  const page = await open(member, `${path}/issues`);
  await synced(page);
  const results = page.getByRole('group', { name: 'Issues' }).getByRole('option');

  await page.keyboard.press('/');
  await page.keyboard.type('cafe');
  await expectPage(results).toHaveText([/Café menu/, /Leaking pipe.*Behind the café/]);
  await expectAccessible(page, results);
  await page.getByRole('combobox').fill('behi');
  await expectPage(page.getByRole('option', { selected: true })).toContainText('Leaking pipe');
  await page.keyboard.press('Enter');
  await expectPage(page.getByText('Behind the café')).toBeVisible();
  await expectPage(page.getByLabel('Issue title')).toHaveValue('Leaking pipe');

  await page.context().setOffline(true);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('登录');
  await expectPage(results).toHaveText([/修复登录页面/]);
  await page.getByRole('combobox').fill('behind');
  await expectPage(results).toHaveText([/Leaking pipe/]);
  await expectPage(page.getByText('Offline, so only titles')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPage(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.type('ga');
  await expectPage(page).toHaveURL(/workspace-views\/all-issues/);
  await expectPage(titles(page)).toHaveCount(3);
});

test('the trash shows what a colleague deletes, and gives it back', async () => {
  const team = await createTeam(server);
  const { admin, member, P, path } = team;
  const [first, second] = await addIssues(team, 'First', 'Second');
  await admin.delete(`${P}/issues/${first.id}/`);
  const page = await open(member, `${path}/trash`);
  const rows = page.getByRole('list', { name: 'Deleted items' }).getByRole('listitem');
  await expectPage(rows).toHaveText([/ENG-1First.*(30|29) days left/]);
  await admin.delete(`${P}/issues/${second.id}/`);
  await expectPage(rows).toHaveText([/Second/, /First/]);
  await expectAccessible(page, rows);

  await page.getByRole('button', { name: 'Restore ENG-1' }).click();
  await expectPage(rows).toHaveText([/Second/]);
  await expect.poll(() => admin.get(`${P}/deleted-issues/`)).toEqual([second.id]);
});

test('a screen that crashes says so, reports it to the server’s log, and comes back on refresh', async () => {
  const { member, path } = await createTeam(server);
  const page = await open(member, `${path}/issues`);
  const body = 'export function TrashScreen() { throw new Error("Out of bins"); }';
  await page.route('**/trash-screen-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await page.getByRole('link', { name: 'Trash' }).click();
  await expectPage(page.getByRole('alert')).toContainText(/Yikes!.*were notified.*Out of bins/);
  await expectPage(page.getByRole('link', { name: 'help@example.com' })).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'community chat' })).toHaveCount(0);
  expect(server.faults.splice(0)).toMatchObject([
    { crash: { message: 'Out of bins', path: `${path}/trash` } },
  ]);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expectPage(page.getByText('The trash is empty')).toBeVisible();
});
