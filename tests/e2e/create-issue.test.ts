import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, pick, synced, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

const button = (on, name) => on.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('dialog').getByRole('textbox', { name });
const toasts = (page) => page.getByRole('region', { name: 'Status messages' });
const listed = async ({ admin }, P) => (await admin.get(`${P}/issues/`)).results;

test('what is typed survives a reload, closing and going back, and a saved view gives its presets', async () => {
  const team = await createTeam(server);
  const ops = await createProject(team, { name: 'Operations', identifier: 'OPS' });
  const view = await team.admin.post(`${team.W}/views/`, {
    name: 'Urgent in Operations',
    filters: { priority: ['urgent'], project: [ops.project.id] },
  });
  const page = await open(team.admin, `/${team.slug}/workspace-views/${view.id}`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('main').getByRole('button', { name: 'New issue' }).click();
  await field(page, 'Title').fill('Half a thought');
  await field(page, 'Description').fill('And its reasons');
  await page.reload();
  await button(toasts(page), 'Open').click();
  await expectPage(field(page, 'Description')).toHaveText('And its reasons');
  await expectPage(button(dialog, 'Project: Operations')).toBeVisible();
  await expectPage(button(dialog, 'Priority: Urgent')).toBeVisible();
  await expectAccessible(page, dialog);

  await page.keyboard.press('Escape');
  await button(toasts(page), 'Discard').click();
  await toasts(page).getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('link', { name: 'Drafts 1' }).click();
  await page.getByRole('link', { name: 'Half a thought' }).click();
  await field(page, 'Title').fill('A whole thought');
  await button(dialog, 'Project: Operations').click();
  await pick(page, team.project.name);
  await page.goBack();
  await expectPage(dialog).toBeHidden();
  await button(toasts(page), 'Open').click();
  await dialog.getByRole('button', { name: 'Create issue' }).click();
  await expect
    .poll(() => listed(team, team.P))
    .toMatchObject([{ name: 'A whole thought', priority: 'urgent' }]);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).not.toContain('thought');

  await synced(page);
  await page.keyboard.press('c');
  await field(page, 'Title').fill('A private matter');
  await page.reload();
  await button(page, 'Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectPage(dialog).toContainText('deletes 1 change');
  await dialog.getByRole('button', { name: /sign out/i }).click();
  await expectPage(page).toHaveURL(/sign-in/);
  await expect.poll(stored).not.toContain('private matter');
});

test('“Create more” keeps the properties, and a duplicate has the description unless it cannot be had', async () => {
  const team = await createTeam(server);
  const [parent] = await addIssues(team, 'Service');
  const [original] = await addIssues(team, {
    name: 'Brakes',
    priority: 'high',
    parent_id: parent.id,
    description_html: '<p>Only when <strong>cold</strong></p>',
  });
  const page = await open(team.admin, `${team.path}/issues`);
  const dialog = page.getByRole('dialog');
  async function duplicate(issue) {
    await item(page, issue).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Duplicate…' }).click();
    await expectPage(field(page, 'Title')).toHaveValue(`${issue.name} (copy)`);
  }

  await duplicate(original);
  await expectPage(field(page, 'Description')).toHaveText('Only when cold');
  await dialog.getByRole('switch', { name: 'Create more' }).click();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectPage(field(page, 'Description')).toHaveText('');
  await page.keyboard.type('Tyres\n');
  await page.keyboard.press('Escape');
  await expectPage(titles(page)).toHaveText(['Tyres', 'Brakes (copy)', 'Brakes', 'Service']);
  await synced(page);
  const issues = await listed(team, team.P);
  const kept = { priority: 'high', parent_id: parent.id };
  expect(issues.find(({ name }) => name === 'Tyres')).toMatchObject(kept);
  const copy = issues.find(({ name }) => name === 'Brakes (copy)');
  expect(await team.admin.get(`${team.P}/issues/${copy.id}/`)).toMatchObject({
    ...kept,
    description_html: '<p>Only when <strong>cold</strong></p>',
  });

  await page.context().setOffline(true);
  await duplicate(original);
  await expectPage(field(page, 'Description')).toHaveText('Only when cold');
  await expectPage(dialog.getByRole('switch', { name: 'Create more' })).toBeChecked();
  await button(dialog, 'Discard').click();
  await duplicate(parent);
  await expectPage(dialog).toContainText('The description was not copied');
  await button(dialog, 'Parent: None').click();
  await pick(page, 'Tyres');
  await expectPage(button(dialog, 'Parent: ENG-4')).toBeFocused();
  await page.keyboard.press('p');
  await pick(page, 'Low');
  await expectPage(button(dialog, 'Priority: Low')).toBeVisible();
  await button(dialog, 'Save draft').click();
  await expectPage(page.getByRole('link', { name: 'Drafts 1' })).toBeVisible();
});

test('an issue written offline shows its description, and what is added comes after it', async () => {
  const team = await createTeam(server);
  const [other] = await addIssues(team, 'Other');
  const page = await open(team.admin, `${team.path}/issues?peek=${other.id}`);
  const description = page.getByRole('textbox', { name: 'Issue description', exact: true });
  const asCreated = page.getByLabel('Issue description, as created');
  // There is no service worker here to have fetched the editor's code.
  await expectPage(description).toBeVisible();
  await page.keyboard.press('c');
  await field(page, 'Description').fill('Typed first');
  await page.context().setOffline(true);
  await field(page, 'Title').fill('Offline');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByRole('link', { name: 'Offline' }).click();
  await expectPage(asCreated).toHaveText('Typed first');
  await description.fill('Added later');
  await page.context().setOffline(false);
  await expectPage(description.locator('p')).toHaveText(['Typed first', 'Added later']);
  await expectPage(asCreated).toBeHidden();
});

test('while an issue is written, a likely duplicate is named, and nothing is for another subject', async () => {
  const team = await createTeam(server);
  await team.admin.post(`${team.P}/issues/`, { name: 'Export crashes when a title has an emoji' });
  await team.admin.post(`${team.P}/issues/`, { name: 'Invoices show the wrong currency' });
  const page = await open(team.member, `${team.path}/issues`);
  const warning = page.getByRole('region', { name: 'Possible duplicates' });

  await page.getByRole('main').getByRole('button', { name: 'New issue' }).first().click();
  await field(page, 'Title').fill('Exports crash when titles have an emoji');
  await expectPage(warning.getByRole('link')).toHaveText([/ENG-1 Export crashes/]);
  await field(page, 'Title').fill('Order more coffee for the office');
  await expectPage(warning).toBeHidden();
});
