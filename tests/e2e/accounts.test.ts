import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { CLIENT, startOpenIdProvider } from '../stand-ins/openid-provider';
import { expectPage, useBrowser } from '../support/browser';
import { PIXEL, useInstance } from '../support/instance';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';
import { expectAccessible } from './expect-accessible';

const instance = useInstance();
const { server, mailed } = instance;
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });

async function submit(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function choose(page, name, option) {
  await page.getByRole('combobox', { name }).click();
  await page.getByRole('option', { name: option }).click();
}

test('an admin tests the mail, and deactivates someone who came in by single sign-on', async () => {
  const { slug } = await createTeam(server);
  const provider = await startOpenIdProvider('oidc', server.url);
  onTestFinished(provider.stop);
  provider.user = { sub: 'ola', name: 'Ola', email: 'ola@acme.example', email_verified: true };

  await instance.configure({
    OIDC_ISSUER: provider.url,
    OIDC_CLIENT_ID: CLIENT.id,
    OIDC_CLIENT_SECRET: CLIENT.secret,
    OIDC_NAME: 'Acme ID',
    JOIN_DOMAINS: 'acme.example',
    JOIN_WORKSPACE: slug,
  });

  const root = await open(new Person(server), '/god-mode/');
  await field(root, 'E-mail').fill(instance.root.email);
  await submit(root, 'Password', PASSWORD);
  await expectAccessible(root, root.getByPlaceholder('Stored, and not shown again'));
  await link(root, 'Mail').click();
  await button(root, 'Send a test mail').click();
  await expectPage(root.getByText('The server took the mail: 250')).toBeVisible();

  const ola = await open(new Person(server), `/${slug}/settings/general`);
  await expectPage(ola).toHaveURL(`/?next_path=%2F${slug}%2Fsettings%2Fgeneral`);
  await link(ola, 'Continue with Acme ID').click();
  await expectPage(button(ola, 'Leave workspace')).toBeVisible();

  await link(root, 'Users').click();
  await button(root, 'Manage ola@acme.example').click();
  await root.getByRole('menuitem', { name: 'Deactivate' }).click();
  await button(root, 'Deactivate').click();
  await link(ola, 'Continue with Acme ID').click();
  await expectPage(ola.getByRole('alert')).toContainText('This account is deactivated.');
  await link(root, 'Audit log').click();
  await choose(root, 'Kind', 'Accounts');
  await expectPage(root.getByRole('listitem').first()).toContainText(
    'Account deactivated ola@acme.example',
  );
});

test('someone signs in by a mailed code, sets up their account, and resets their password', async () => {
  const { member, slug } = await createTeam(server);
  const page = await open(new Person(server), '/profile/general');
  await submit(page, 'E-mail', member.email);
  await button(page, 'Use a mailed code instead').click();
  await submit(page, 'Code', '1234');
  await expectPage(page.getByRole('alert')).toContainText('not the code');
  await submit(page, 'Code', await mailed(member, /\d{8}/));
  await expectPage(heading(page, 'Set a password')).toBeVisible();
  await submit(page, 'Password', PASSWORD);

  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PIXEL });
  await expectPage(button(page, 'Remove avatar')).toBeVisible();
  await link(page, 'Preferences').click();
  await choose(page, 'First day of the week', 'Sunday');
  await expectPage(page.getByRole('combobox', { name: 'First day of the week' })).toHaveText(
    'Sunday',
  );
  await link(page, 'Security').click();
  await button(page, 'Switch on').click();
  const secret = await field(page, 'Key').inputValue();
  await submit(page, 'Code', new TOTP({ secret }).generate());
  const recovery = await field(page, 'Recovery codes').getByRole('listitem').first().textContent();
  await button(page, 'Done').click();
  await expectAccessible(page, page.getByText('This device'));
  await link(page, 'Preferences').click();
  await choose(page, 'Theme', 'Custom');
  await field(page, 'Background').fill('#102030');
  await expectPage(button(page, 'Apply colours')).toBeDisabled();
  await page.getByLabel('Text', { exact: true }).fill('#f0f0f0');
  await choose(page, 'Other colours', 'The light theme');
  const saving = page.waitForResponse((answer) => answer.request().postData()?.includes('#102030'));
  await button(page, 'Apply colours').click();
  await saving;

  const other = await open(new Person(server), '/forgot-password');
  await submit(other, 'E-mail', member.email);
  await other.goto(await mailed(member, /\/reset-password\S+/));
  await submit(other, 'Password', 'another long password');
  await submit(other, 'Code from your authenticator app', recovery);
  await expectPage(other).toHaveURL(`/${slug}`);
  await expectPage(other.getByRole('main')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await expectPage(other.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.reload();
  await expectPage(page.getByText('Your sign-in has ended.')).toBeVisible();
});

test('a profile shows a member’s work, and deleting the workspace reaches their open tab', async () => {
  const { admin, member, slug, P } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Pump', assignee_ids: [admin.id] });
  const ben = await open(member, `/${slug}/profile/${admin.id}`);
  await expectAccessible(ben, link(ben, '1 Open'));
  await expectPage(ben.getByRole('complementary')).toContainText('1 open · 0 completed');
  await button(ben, 'Hide the profile’s details').click();
  expect(await ben.evaluate(() => localStorage.profile_sidebar_collapsed)).toBe('true');
  await link(ben, 'Activity').click();
  await expectPage(field(ben, 'Activity')).toContainText('ENG-1 Pumpcreated the issue');
  const saving = ben.waitForEvent('download');
  await button(ben, 'Export CSV').click();
  expect((await saving).suggestedFilename()).toBe('activity.csv');

  const ada = await open(admin, `/${slug}/settings/general`);
  await button(ada, 'Delete workspace').click();
  await submit(ada, 'Type “Test team” to confirm', 'Test team');
  await expectPage(heading(ben, 'Workspace not found')).toBeVisible();
  await expectPage(ada).toHaveURL('/onboarding');
});
