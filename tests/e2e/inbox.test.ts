import { expect, test } from 'vitest';
import { unsubscribeUrls } from '../../api/src/features/notifications/preferences';
import { expectPage, useBrowser } from '../support/browser';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

const button = (scope, name) => scope.getByRole('button', { name });
const rowsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

/** Stands in for the system's notification centre, and for the user looking at another window. */
function recordAlerts() {
  window.alerts = [];
  document.hasFocus = () => false;
  window.Notification = class extends EventTarget {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(title, { body }) {
      super();
      window.alerts.push(`${title}: ${body}`);
    }
  };
}

test('a mention reaches a colleague’s badge, who clears their inbox by keyboard', async () => {
  const team = await createTeam(server);
  const { admin, member, slug, P, W } = team;
  for (const name of ['Oil the hinges', 'Paint the hull'])
    await admin.post(`${P}/issues/`, { name, assignee_ids: [member.id] });
  const issue = await admin.post(`${P}/issues/`, { name: 'Check the pump' });
  const ada = await open(admin, `${team.path}/issues/${issue.id}`);
  const ben = await open(member, `/${slug}/settings/notifications`);
  await ben.evaluate(recordAlerts);
  await ben.getByLabel('Desktop notifications').click();
  await ben.getByLabel('Comments').click();
  const badge = ben.getByRole('link', { name: /^Inbox/ });
  await expectPage(badge).toHaveText('Inbox 2 unread');

  await ada.getByRole('textbox', { name: 'New comment' }).click();
  await ada.keyboard.type('Can you look, @be');
  await ada.getByRole('option', { name: 'Ben' }).click();
  await button(ada, /^Comment/).click();
  await expectPage(badge).toHaveText('Inbox 3 unread');
  expect(await ben.evaluate(() => window.alerts)).toEqual([
    'ENG-3 Check the pump: Ada mentioned you in a comment',
  ]);
  await expectPage(ada.getByRole('link', { name: /^Inbox/ })).toHaveText('Inbox');

  await ben.keyboard.type('gi');
  const entries = rowsOf(ben, 'Notifications');
  await expectPage(entries).toHaveText([/Check the pump.*mentioned you/, /Paint/, /Oil/]);
  await ben.keyboard.press('j');
  await expectPage(ben.getByRole('list', { name: 'What is new' })).toContainText(
    'Can you look, @Ben',
  );
  await expectPage(badge).toHaveText('Inbox 2 unread');
  await expectAccessible(ben, ben.getByRole('article', { name: 'Comment by Ada' }));
  const title = ben.getByRole('textbox', { name: 'Issue title' });
  await ben.keyboard.press('e');
  await expectPage(title).toHaveValue('Paint the hull');
  await ben.keyboard.press('h');
  await ben.keyboard.type('1 w\n');
  await expectPage(title).toHaveValue('Oil the hinges');
  await expectPage(entries).toHaveCount(1);
  await ben.keyboard.press('u');
  await expectPage(badge).toHaveText('Inbox 1 unread');
  await ben.keyboard.press('Shift+U');
  await expectPage(badge).toHaveText('Inbox');
  await ben.keyboard.press('f');
  await ben.keyboard.type('snoo\n');
  await ben.keyboard.press('Escape');
  await expectPage(entries).toHaveText([/Paint the hull.*Until/]);
  await expect
    .poll(async () => (await member.get(`${W}/users/notifications/?archived=true`)).total_count)
    .toBe(1);

  const preferences = () => member.get('/api/users/me/notification-preferences/');
  expect(await preferences()).toMatchObject({ comment: false, mention: true });
  const { pathname, search } = new URL(unsubscribeUrls(server.services, member.id).screen);
  const reader = await open(new Person(server), pathname + search);
  await button(reader, 'Unsubscribe').click();
  await expectPage(reader.getByRole('heading')).toHaveText('You get no more notification mail');
  expect(await preferences()).toMatchObject({ mention: false });
});

test('a visitor’s form becomes an accepted issue, and renewing kills its link', async () => {
  const { admin, path, P } = await createTeam(server);
  const ada = await open(admin, `${path}/settings/features`);
  await ada.getByRole('switch', { name: 'Intake' }).click();
  await ada.getByRole('switch', { name: 'Public form' }).click();
  const link = new URL(await ada.getByLabel('Link to the form').inputValue()).pathname;

  const visitor = await open(new Person(server), link, { viewport: { width: 390, height: 800 } });
  await visitor.getByLabel('Description').fill('It <b>creaks</b>.');
  await visitor.getByLabel('Your e-mail').fill('kim');
  await button(visitor, 'Send request').click();
  await expectPage(visitor.getByRole('alert')).toHaveText([
    'This cannot be empty.',
    'This must be an e-mail address.',
  ]);
  await expectAccessible(visitor, visitor.getByRole('alert'));
  await visitor.getByLabel('Title').fill('The gangway is loose');
  await visitor.getByLabel('Your e-mail').fill('kim@example.com');
  await button(visitor, 'Send request').click();
  await expectPage(visitor.getByText('Your request has been sent')).toBeVisible();

  await button(ada, 'Renew…').click();
  await button(ada, 'Renew the link').click();
  await expectPage(ada.getByLabel('Link to the form')).not.toHaveValue(new RegExp(link));
  await visitor.reload();
  await expectPage(visitor.getByText('Nothing is published here')).toBeVisible();

  await ada.getByRole('link', { name: 'Intake 1 pending' }).click();
  await button(ada, 'New request').click();
  await ada.keyboard.type('Buy a parrot');
  await ada.keyboard.press('ControlOrMeta+Enter');
  const requests = rowsOf(ada, 'Requests');
  await expectPage(requests).toHaveText([/parrot.*Ada/, /gangway.*kim@example.com/]);
  await ada.keyboard.press('2');
  await expectAccessible(ada, ada.getByText('It <b>creaks</b>.'));
  await ada.keyboard.press('1');
  await expectPage(ada.getByText('No open requests')).toBeVisible();
  await ada.keyboard.press('ControlOrMeta+z');
  await requests.getByText('gangway').click();
  await button(ada, 'Accept').click();
  await ada.getByRole('radio', { name: 'Closed' }).click();
  await expectPage(requests).toHaveText([/parrot.*Declined/, /gangway.*Accepted/]);
  await requests.getByText('gangway').click();
  await ada.getByRole('link', { name: /ENG-\d+ The gangway is loose/ }).click();
  await expectPage(ada.getByRole('textbox', { name: 'Issue description' })).toHaveText(
    'It <b>creaks</b>.',
  );
  expect((await admin.get(`${P}/issues/`)).total_count).toBe(1);
});

test('a signed-out visitor watches a card move and a page being typed, until cut off', async () => {
  const { admin, path, P, states } = await createTeam(server);
  const target_date = new Date().toISOString().slice(0, 10);
  const issue = await admin.post(`${P}/issues/`, {
    name: 'Launch',
    description_html: '<p>Soon</p>',
    target_date,
  });
  await admin.post(`${P}/issues/`, { name: 'Tidy up', priority: 'low' });
  const page = await admin.post(`${P}/pages/`, {
    name: 'Notes',
    description_html: '<p>Day one.</p>',
  });
  const ada = await open(admin, `${path}/issues`);
  await button(ada, 'Publish the board…').click();
  for (const name of ['List', 'Calendar', 'Table', 'Timeline'])
    await ada.getByRole('checkbox', { name }).click();
  await ada.getByRole('button', { name: 'Publish', exact: true }).click();
  const linkShown = async () => new URL(await ada.getByLabel('Public link').inputValue()).pathname;

  const visitor = await open(new Person(server), await linkShown(), { serviceWorkers: 'allow' });
  const column = (name) => visitor.getByRole('region', { name, exact: true });
  await expectPage(column('Backlog')).toContainText('Launch');
  await admin.patch(`${P}/issues/${issue.id}/`, { state_id: states.completed });
  await expectPage(column('Done')).toContainText('Launch');
  await visitor.getByRole('link', { name: 'Launch' }).click();
  await expectAccessible(visitor, column('Issue preview').getByText('Soon'));
  await expectPage(column('Issue preview').locator(':focus')).toContainText('Soon');
  await visitor.keyboard.press('Escape');
  await expectPage(visitor.getByRole('link', { name: 'Launch' })).toBeFocused();
  await expectPage(visitor.getByRole('radio')).toHaveCount(4);
  for (const name of ['Calendar', 'Timeline', 'Table']) {
    await visitor.getByRole('radio', { name }).click();
    await expectPage(visitor.getByRole('link', { name: 'Launch' })).toBeVisible();
  }
  await button(visitor, 'Priority').click();
  await visitor.getByRole('option', { name: 'Low' }).click();
  await visitor.keyboard.press('Escape');
  await expectPage(visitor.getByRole('link')).toHaveText(['Tidy up']);
  const traces = await visitor.evaluate(async () => {
    const scripts = performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'));
    const code = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    return {
      hasApp: code.some((text) => /Sync and local database|unsent-documents/.test(text)),
      databases: await indexedDB.databases(),
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    };
  });
  expect(traces).toEqual({ hasApp: false, databases: [], workers: 0 });
  await button(ada, 'Unpublish…').click();
  await ada.getByRole('button', { name: 'Unpublish', exact: true }).click();
  await expectPage(visitor.getByText('Nothing is published here')).toBeVisible();

  await ada.goto(`${path}/pages/${page.id}`);
  await button(ada, 'Actions for Notes').click();
  await ada.getByRole('menuitem', { name: 'Publish…' }).click();
  await ada.getByRole('button', { name: 'Publish', exact: true }).click();
  await visitor.goto(await linkShown());
  await button(ada, 'Done').click();
  await ada.getByText('Day one.').click();
  await ada.keyboard.press('End');
  await ada.keyboard.type(' Day two.');
  await expectPage(visitor.getByRole('textbox', { name: 'Page text' })).toHaveText(
    'Day one. Day two.',
  );
});
