import { MEMBER } from '@slipway/shared-types';
import { beforeAll, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

let team, issue, notes, invitation;

beforeAll(async () => {
  team = await createTeam(server);
  const { admin, outsider, W, P } = team;
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Bug' });
  issue = await admin.post(`${P}/issues/`, {
    name: 'Oil the hinges',
    description_html: '<p>They squeak.</p>',
    priority: 'urgent',
    label_ids: [label.id],
    assignee_ids: [admin.id],
    target_date: '2020-01-01',
  });
  notes = await admin.post(`${P}/pages/`, { name: 'Notes', description_html: '<p>Ideas</p>' });
  const emails = [{ email: outsider.email, role: MEMBER }];
  [invitation] = await admin.post(`${W}/invitations/`, { emails });
  await admin.post(`${W}/api-tokens/`, { label: 'Nightly report' });
});

/** Each screen is an address and some text that it shows when it is whole. */
async function expectAccessibleScreens(person, screens) {
  const page = await open(person, screens[0][0]);
  for (const [index, [address, text]] of screens.entries()) {
    if (index > 0) await page.goto(address);
    await expectAccessible(page, page.getByRole('main').getByText(text));
  }
}

test('the screens for signing in have no serious finding', () =>
  expectAccessibleScreens(new Person(server), [
    ['/sign-in', 'E-mail'],
    ['/forgot-password', 'E-mail'],
  ]));

test('the ways into a workspace have no serious finding', () =>
  expectAccessibleScreens(team.outsider, [
    ['/create-workspace', 'Address'],
    [invitation.link, 'Accept and join'],
  ]));

test('the issue screens have no serious finding', () =>
  expectAccessibleScreens(team.admin, [
    [`${team.path}/issues`, 'Oil the hinges'],
    [`${team.path}/issues?layout=board`, 'Oil the hinges'],
    [`${team.path}/issues/${issue.id}`, 'They squeak.'],
  ]));

test('the lists of projects and pages, and a page, have no serious finding', () =>
  expectAccessibleScreens(team.admin, [
    [`/${team.slug}`, 'Engine'],
    [`${team.path}/pages`, 'Notes'],
    [`${team.path}/pages/${notes.id}`, 'Ideas'],
  ]));

test('a project’s settings have no serious finding', () =>
  expectAccessibleScreens(team.admin, [
    [`${team.path}/settings/general`, 'Time zone'],
    [`${team.path}/settings/members`, 'Gil'],
    [`${team.path}/settings/states`, 'Backlog'],
    [`${team.path}/settings/labels`, 'Bug'],
    [`${team.path}/settings/imports`, 'Jira'],
  ]));

test('a workspace’s settings have no serious finding', () =>
  expectAccessibleScreens(team.admin, [
    [`/${team.slug}/settings/general`, 'Team size'],
    [`/${team.slug}/settings/members`, 'Gil'],
    [`/${team.slug}/settings/invitations`, 'Copy'],
    [`/${team.slug}/settings/api-tokens`, 'Nightly report'],
  ]));

test('the dialogs have no serious finding', async () => {
  const page = await open(team.admin, `/${team.slug}`);
  const dialog = page.getByRole('dialog');
  for (const name of ['Search and commands', 'Sync status', 'New project', 'Create an issue']) {
    await page.getByRole('button', { name }).click();
    await expectAccessible(page, dialog);
    await page.keyboard.press('Escape');
    await expectPage(dialog).toBeHidden();
  }
  await page.keyboard.press('?');
  await expectAccessible(page, dialog);
});
