import { MEMBER } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('a newcomer is told what is wrong with a password, a workspace’s name and an invitee', async () => {
  const page = await open(new Person(server), '/sign-up');
  async function submit(label, text) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  }
  await submit('E-mail', 'ada@example.com');
  await submit('Password', 'short');
  await expectPage(page.getByRole('alert')).toContainText('8 characters');
  await submit('Password', PASSWORD);
  await submit('Your name', 'Ada');
  await submit('Workspace name', 'API');
  await expectPage(page.getByRole('alert')).toContainText('reserved');
  await submit('Workspace name', 'Café Nord');
  await page.getByLabel('E-mail addresses').fill('ben@example.com, nonsense');
  await button(page, 'Invite').click();
  await expectPage(page.getByRole('alert')).toHaveText('“nonsense” is not an e-mail address.');
  await button(page, 'Skip').click();
  await expectPage(page).toHaveURL('/cafe-nord');
});

test('signing in leads on to the address asked for, and signing out leaves no copy', async () => {
  const { member, path } = await createTeam(server);
  const page = await open(new Person(server), `${path}/settings/members`);
  await page.getByLabel('E-mail').fill(member.email);
  await button(page, 'Continue').click();
  await page.getByLabel('Password').fill('not the password');
  await button(page, 'Sign in').click();
  await expectPage(page.getByRole('alert')).toContainText('wrong');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expectPage(page.getByRole('list', { name: 'Members' })).toContainText('Ada');

  const databases = () => page.evaluate(() => indexedDB.databases());
  expect(await databases()).not.toEqual([]);
  await button(page, 'Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectPage(page).toHaveURL('/sign-in');
  await expect.poll(databases).toEqual([]);
  await expectPage(page.getByText('Your sign-in has ended')).toBeHidden();
});

test('an invitation can be declined, which ends it', async () => {
  const { admin, outsider, W } = await createTeam(server);
  const emails = [{ email: outsider.email, role: MEMBER }];
  const [{ link }] = await admin.post(`${W}/invitations/`, { emails });
  const page = await open(outsider, link.slice(new URL(link).origin.length));
  await button(page, 'Decline').click();
  await expectPage(heading(page, 'Invitation declined')).toBeVisible();
  expect(await admin.get(`${W}/invitations/`)).toEqual([]);
  expect(await outsider.get('/api/users/me/workspaces/')).toEqual([]);
  await page.reload();
  await expectPage(heading(page, 'This invitation does not work')).toBeVisible();
});

test('a private project appears for a member once they are added, and goes when it is deleted', async () => {
  const { admin, member, slug } = await createTeam(server);
  const [ada, ben] = [await open(admin, `/${slug}`), await open(member, `/${slug}`)];
  await button(ada, 'New project').click();
  await ada.getByLabel('Name').fill('Ödeme');
  await ada.getByLabel('Identifier').fill('eng');
  await ada.getByRole('radio', { name: 'Private' }).click();
  await button(ada, 'Create project').click();
  await expectPage(ada.getByRole('alert')).toHaveText('Another project has the identifier ENG.');
  await ada.getByLabel('Identifier').fill('pay');
  await button(ada, 'Create project').click();
  await ada.getByRole('link', { name: 'Settings', exact: true }).click();
  await ada.getByRole('link', { name: 'Members' }).click();
  await expectPage(button(ada, 'Sync status: Synced')).toBeVisible();

  await ben.goto(ada.url());
  await expectPage(heading(ben, 'There is nothing here')).toBeVisible();
  await expectPage(ben.getByText('Ödeme')).toHaveCount(0);
  await button(ada, 'Add members').click();
  await ada.getByRole('option', { name: 'Ben' }).click();
  await button(ada, 'Add Ben').click();
  await expectPage(ben.getByRole('list', { name: 'Members' })).toContainText('Ben');
  await expectPage(button(ben, 'Add members')).toBeHidden();

  await ada.getByRole('link', { name: 'General' }).click();
  await button(ada, 'Delete project').click();
  await ada.getByLabel('Type “Ödeme” to confirm').fill('Ödeme');
  await button(ada, 'Delete').click();
  await expectPage(ada).toHaveURL(`/${slug}`);
  await expectPage(heading(ben, 'There is nothing here')).toBeVisible();
});

test('a member sees their role change, and the last admin cannot leave', async () => {
  const { admin, member, slug } = await createTeam(server);
  const ada = await open(admin, `/${slug}/settings/members`);
  const ben = await open(member, `/${slug}`);
  await expectPage(button(ben, 'New project')).toBeVisible();
  await ada.getByRole('combobox', { name: 'Role of Ben' }).click();
  await ada.getByRole('option', { name: 'Guest' }).click();
  await expectPage(button(ben, 'New project')).toBeHidden();

  await ada.getByRole('link', { name: 'General' }).click();
  await button(ada, 'Leave workspace').click();
  await button(ada, 'Leave').click();
  await expectPage(ada.getByRole('alert')).toContainText('A workspace needs an admin.');
});

test('someone switches to a workspace, leaves it, and is offered the one they still have', async () => {
  const { member, slug } = await createTeam(server);
  await member.post('/api/workspaces/', { name: 'Own shop', slug: `${slug}-own` });
  const page = await open(member, `/${slug}-own`);
  await button(page, 'Own shop').click();
  await page.getByRole('menuitemradio', { name: 'Test team' }).click();
  await expectPage(page.getByRole('main').getByText('Engine')).toBeVisible();
  await page.getByRole('link', { name: 'Your settings' }).click();
  await expectPage(page.getByRole('navigation', { name: 'Settings' }).getByRole('link')).toHaveText(
    ['Membership', 'Notifications', 'Connected accounts'],
  );
  await button(page, 'Leave workspace').click();
  await button(page, 'Leave').click();
  await expectPage(page.getByRole('heading', { name: /^You left / })).toBeVisible();
  await page.getByRole('link', { name: 'Own shop' }).click();
  await expectPage(heading(page, 'No projects yet')).toBeVisible();
  expect(await member.get('/api/users/me/workspaces/')).toHaveLength(1);
});

test('an API token is shown once and works until it is revoked', async () => {
  const { member, slug, W } = await createTeam(server);
  const page = await open(member, `/${slug}/settings`);
  await page.getByRole('link', { name: 'Manage your tokens' }).click();
  await button(page, 'New token').click();
  await page.getByLabel('Name').fill('Nightly report');
  await button(page, 'Create token').click();
  const token = await page.getByRole('textbox', { name: 'Token' }).inputValue();
  const script = Person.withToken(server, token);
  expect((await script.call('GET', `${W}/projects/`)).status).toBe(200);

  await button(page, 'Done').click();
  await button(page, 'Revoke Nightly report').click();
  await button(page, 'Revoke').click();
  await expectPage(heading(page, 'No tokens yet')).toBeVisible();
  expect((await script.call('GET', `${W}/projects/`)).status).toBe(401);
});
