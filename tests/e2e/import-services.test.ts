import { beforeAll, expect, test } from 'vitest';
import { useTrackers } from '../stand-ins/trackers';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const { trackers, settings } = await useTrackers();
const server = useServer(settings);
const open = useBrowser();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
const status = (page) => page.getByRole('table', { name: 'Migrations' }).getByRole('link');
const next = (page) => button(page, 'Next').click();

async function choose(page, label, name) {
  await choice(page, label).click();
  await page.getByRole('option', { name }).click();
}

/** The connect screen of an importer, and a project for it to fill. */
async function openImporter(name) {
  const target = await createProject(team, { name: `From ${name}` });
  const page = await open(team.admin, `/${team.slug}/settings/imports`);
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  return { ...target, page };
}

async function startWizard(page, project) {
  await button(page, 'Import').click();
  await expectPage(button(page, 'Next')).toBeDisabled();
  await choose(page, 'Select Slipway project', project.name);
  await next(page);
}

/** Checks the issue that has something of everything, and gives all issues by name. */
async function expectImported(P, count) {
  const { results } = await team.admin.get(`${P}/issues/`);
  expect(results).toHaveLength(count);
  const issues = Object.fromEntries(results.map((issue) => [issue.name, issue]));
  const path = `${P}/issues/${issues['Card payments fail'].id}`;
  const issue = await team.admin.get(`${path}/`);
  expect(issue).toMatchObject({
    parent_id: issues.Checkout.id,
    target_date: '2024-03-20',
    created_at: '2024-03-05T03:00:00.000Z',
    label_ids: [expect.any(String), expect.any(String)],
    module_ids: [expect.any(String)],
    estimate_point: expect.any(String),
    link_count: 1,
  });
  expect(issue.description_html).toMatch(
    /@Noor Haddad.*<strong>Cards fail<\/strong>.*<img src="\/api/,
  );
  expect(await team.admin.get(`${path}/comments/`)).toHaveLength(23);
  return issues;
}

test('Jira Cloud: OAuth, the users CSV, a new state, a dry run, and a token that expires', async () => {
  const { jira } = trackers;
  const { page, project, P, path } = await openImporter('Jira Cloud');
  await button(page, 'Connect Jira').click();
  await startWizard(page, project);
  await expectPage(choice(page, 'Select Jira workspace')).toHaveText('acme');
  await choose(page, 'Select Jira project', 'Alphabet');
  await next(page);

  const upload = (name, text) =>
    page
      .getByLabel('Drop the users CSV')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await upload('users.pdf', '%PDF');
  await expectPage(page.getByRole('alert')).toContainText('Invalid file type');
  await upload('users.csv', 'Name,Mail');
  await expectPage(page.getByRole('alert')).toContainText('Missing fields!');
  await upload('users.csv', `User id,User name,email\naccount-2,Noor Haddad,${team.member.email}`);
  await next(page);

  await expectPage(choice(page, 'State for To Do')).toHaveText('Todo');
  await expectAccessible(page, choice(page, 'State for In Review'));
  await choose(page, 'State for In Review', 'New state');
  await next(page);
  await expectPage(choice(page, 'Priority for Highest')).toHaveText('Urgent');
  await choose(page, 'Priority for Someday', 'Low');
  await next(page);

  await expectPage(page.getByRole('row', { name: 'Issues 5' })).toBeVisible();
  await button(page, 'Dry run').click();
  await expectPage(page.getByRole('row', { name: /^Comments 23 23/ })).toBeVisible();
  expect((await team.admin.get(`${P}/issues/`)).total_count).toBe(0);

  jira.troubleNextImport();
  await button(page, 'Import 5 issues').click();
  await expectPage(status(page)).toHaveText('Finished');
  await expectAccessible(page, page.getByRole('row', { name: /^People 65/ }));
  expect(jira.grants).toBe(2);
  const table = page.getByRole('table', { name: 'Migrations' });
  await expectPage(table.getByRole('columnheader')).toHaveText([
    'Sr No.',
    'Slipway Project',
    'Jira Workspace',
    'Jira Project',
    'Status',
    'Re Run',
    'Start Time',
  ]);
  await expectPage(table.locator('time')).toHaveText(/\d:\d\d\s[AP]M$/);
  await table.scrollIntoViewIfNeeded();
  await expectPage(table.locator('img').first()).toHaveJSProperty('naturalWidth', 1);
  await expectPage(table.locator('img').last()).toHaveJSProperty('naturalWidth', 48);
  const issues = await expectImported(P, 5);
  const review = (await team.admin.get(`${P}/states/`)).find(({ name }) => name === 'In Review');
  expect(issues['Card payments fail']).toMatchObject({
    state_id: review.id,
    priority: 'urgent',
    assignee_ids: [team.member.id],
    cycle_id: expect.any(String),
  });
  expect([issues.Checkout.sequence_id, issues['Gift wrapping'].priority]).toEqual([7, 'low']);

  await page.goto(`${path}/issues/${issues['Card payments fail'].id}`);
  await expectPage(page.getByRole('img', { name: 'screen.png' }).first()).toHaveJSProperty(
    'naturalWidth',
    1,
  );
});

test('Jira Server: a wrong token, one that dies on the way, a new one, and a re-run', async () => {
  const jira = trackers['jira-server'];
  const { page, project, P } = await openImporter('Jira Server');
  async function connect(token) {
    await page.getByLabel('Personal Access Token').fill(token);
    await button(page, 'Connect Jira').click();
  }
  await page.getByLabel('Jira domain').fill(`${jira.site}/browse/ABC-1`);
  await page.getByLabel('User email').fill('kim@example.com');
  await connect('');
  await expectPage(page.getByText('“Personal Access Token” must not be empty.')).toBeVisible();
  await connect('wrong');
  await expectAccessible(page, page.getByText('Jira Server did not accept the token'));
  await expectPage(page.getByRole('alert')).toContainText('Error!');
  await connect(jira.personalToken);
  await expectPage(page.getByText('Connected as Kim Lee (kim@example.com) at')).toBeVisible();

  await startWizard(page, project);
  await choose(page, 'Select Jira project', 'Alphabet');
  for (let step = 0; step < 3; step += 1) await next(page);
  jira.troubleNextImport();
  await button(page, 'Confirm').click();
  await expectPage(status(page)).toHaveText('Error');
  await expectPage(page.getByText('It may have expired').first()).toBeVisible();

  await connect(jira.personalToken);
  await expectPage(page.getByLabel('Personal Access Token')).toBeHidden();
  await button(page, 'Re Run').click();
  await button(page, 'Continue').click();
  await expectPage(status(page)).toHaveText('Finished');
  await expectImported(P, 5);

  await button(page, 'Deactivate').click();
  await expectPage(page.getByText('Jira Server to Slipway Migration Assistant')).toBeVisible();
});

test('Linear: OAuth, answers that outlast Back, and a report of what is in its trash', async () => {
  const { linear } = trackers;
  const { page, project, P } = await openImporter('Linear');
  await button(page, 'Connect Linear').click();
  await startWizard(page, project);
  await choose(page, 'Select Linear team', 'Alphabet');
  await next(page);
  await choose(page, 'State for In Review', 'Todo');
  await next(page);
  await button(page, 'Back').click();
  await expectPage(choice(page, 'State for In Review')).toHaveText('Todo');
  await next(page);

  linear.troubleNextImport();
  await button(page, 'Confirm').click();
  await expectPage(status(page)).toHaveText('Finished');
  await expectPage(page.getByText('It is in Linear’s trash.')).toBeVisible();
  expect(linear.grants).toBe(2);
  // One more is archived.
  const issues = await expectImported(P, 4);
  expect(issues['Card payments fail'].state_id).toBe(issues.Launch.state_id);
});

test('Asana: OAuth, a guessed priority field, completed tasks and nested subtasks', async () => {
  const { asana } = trackers;
  const { page, project, P, states } = await openImporter('Asana');
  const opening = page.context().waitForEvent('page');
  await button(page, 'Connect Asana').click();
  const other = await opening;
  await expectPage(other.getByText('Already authenticated')).toBeVisible();
  await other.close();
  await expectPage(page.getByText('Already authenticated')).toBeVisible();
  await startWizard(page, project);
  await choose(page, 'Select Asana workspace', 'Acme');
  await choose(page, 'Select Asana project', 'Alphabet');
  await next(page);
  await expectPage(choice(page, 'State for Completed tasks')).toHaveText('Done');
  await next(page);
  await expectPage(choice(page, 'Select Asana priority field')).toHaveText('Priority');
  await choose(page, 'Select Asana priority field', 'Priority');
  await expectPage(choice(page, 'Priority for P0')).toBeHidden();
  await choose(page, 'Select Asana priority field', 'Priority');
  await choose(page, 'Priority for P0', 'High');
  await next(page);

  asana.troubleNextImport();
  await button(page, 'Confirm').click();
  await expectPage(status(page)).toHaveText('Finished');
  expect(asana.grants).toBe(2);
  const issues = await expectImported(P, 6);
  expect(issues['Card payments fail'].priority).toBe('high');
  expect(issues['Set up the shop'].state_id).toBe(states.completed);
  expect(issues['Choose a ribbon'].parent_id).toBe(issues['Gift wrapping'].id);

  asana.expireTokens();
  asana.refreshToken = 'revoked';
  await button(page, 'Refresh').click();
  const reopening = page.context().waitForEvent('page');
  await button(page, 'Connect Asana').click();
  await (await reopening).waitForURL(/source=asana/, { waitUntil: 'commit' });
  expect(asana.grants).toBe(3);
  // A headless browser's windows never lose the focus.
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expectPage(button(page, 'Connect Asana')).toBeHidden();
});
