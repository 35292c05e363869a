import { expectPage } from '../../support/browser';
import { pick, synced } from '../issue-steps';
import { button, column, field, goTo, issue, link, press, type } from './controls';

export async function addABugType(week) {
  const { lead } = week;
  await goTo(lead, 'Shop', 'Settings', 'Issue types');
  await button(lead, 'Enable issue types').click();
  await button(lead, 'New type').click();
  await field(lead, 'Name').fill('Bug');
  await button(lead, 'Add type').click();
  await button(lead.getByRole('region', { name: 'Bug' }), 'Add a property').click();
  await field(lead, 'Name').fill('Severity');
  await field(lead, 'Option 1').fill('Critical');
  await field(lead, 'Option 2').fill('Minor');
  await week.picture('new-property');
  await button(lead, 'Add property').click();
  await expectPage(lead.getByRole('region', { name: 'Bug' })).toContainText('Severity');
  await week.picture('issue-types');
}

export async function closeAShortCut(week) {
  const { lead, tabs } = week;
  await link(lead, 'Workflow').click();
  await lead.getByRole('switch').click();
  await button(lead, 'From Backlog to Done: Members').click();
  await lead.getByRole('menuitemradio', { name: 'Admins' }).click();
  await synced(lead);
  await week.picture('workflow');

  const story = issue(tabs.Ben, 'Story 41');
  await story.focus();
  await press(tabs.Ben, 's');
  await expectPage(tabs.Ben.getByRole('option', { name: 'Done Not allowed' })).toBeDisabled();
  await week.picture('workflow-picker', tabs.Ben);
  await pick(tabs.Ben, 'Cancelled');
  await expectPage(issue(column(tabs.Ben, 'Cancelled'), 'Story 41')).toBeVisible();
}

export async function repeatATemplate(week) {
  const { lead, tabs } = week;
  await link(lead, 'Templates').click();
  await button(lead, 'New template').click();
  await field(lead, 'Template name').fill('Release');
  await button(lead, 'Add a sub-issue').click();
  await field(lead, 'Sub-issue 1').fill('Tag it');
  await week.picture('template');
  await button(lead, 'Save template').click();
  await button(lead, 'Repeat').click();
  await field(lead, 'Every').fill('2');
  // Far off, so that no occurrence adds an issue while the week runs.
  await field(lead, 'Start').click();
  await type(lead, '2099-01-05\n');
  await expectPage(lead.getByRole('dialog')).toContainText('Next: Jan 05, 2099 · Jan 19, 2099');
  await week.picture('schedule');
  await button(lead, 'Save schedule').click();
  await expectPage(lead.getByRole('switch', { name: 'Every 2 weeks at 09:00' })).toBeChecked();
  await week.picture('templates');

  await press(tabs.Ben, 'c');
  await button(tabs.Ben, 'Template: None').click();
  await pick(tabs.Ben, 'Release');
  await week.picture('from-template', tabs.Ben);
  await tabs.Ben.getByRole('button', { name: 'Create issue' }).click();
  await goTo(lead, 'Shop', 'Issues');
  await lead.getByRole('radio', { name: 'Board' }).click();
  for (const title of ['Release', 'Tag it']) await expectPage(issue(lead, title)).toBeVisible();
}
