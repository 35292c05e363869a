import { expect } from 'vitest';
import { expectPage } from '../../support/browser';
import { display, MANUAL, pick, synced, titles } from '../issue-steps';
import { button, goTo, issue, press, rowsOf, submit, type } from './controls';
import { W } from './week';

const selection = (page) => page.getByRole('group', { name: 'Selected issues' });

export async function fillACycle(week) {
  const { lead } = week;
  await goTo(lead, 'Shop', 'Settings', 'Estimates');
  await button(lead, 'Choose a system').click();
  await button(lead, 'Use this system').click();
  for (const name of ['Sprint 1', 'Sprint 2']) {
    await goTo(lead, 'Shop', 'Cycles');
    await button(lead, 'New cycle').first().click();
    await submit(lead, 'Name', name);
    await expectPage(button(lead, 'Add existing issues')).toBeVisible();
  }

  await goTo(lead, 'Shop', 'Issues');
  await expectPage(issue(lead, 'Release')).toBeVisible();
  await press(lead, 'Shift+F');
  await submit(lead, 'Filter query', 'group:unstarted ');
  await expectPage(issue(lead, 'Release')).toBeHidden();
  await press(lead, 'ControlOrMeta+a');
  await expectPage(selection(lead)).toContainText('40 selected');
  await press(lead, 'Shift+C');
  await pick(lead, 'Sprint 1');
  await week.picture('into-the-cycle');
  await press(lead, 'Escape');
  await button(lead, 'Clear').click();
  await press(lead, 'ControlOrMeta+k');
  await type(lead, 'Sprint 1');
  await expectPage(lead.getByRole('option', { selected: true })).toContainText('Sprint 1');
  await press(lead, 'Enter');
  await expectPage(lead.getByRole('complementary', { name: 'Sprint 1' })).toBeVisible();
  week.cyclePath = new URL(lead.url()).pathname;
}

export async function rankAndEstimate(week) {
  const { lead, tabs } = week;
  await tabs.Ben.goto(`${week.cyclePath}?${MANUAL}`);
  await display(lead, 'Order by', 'Manual');
  await expectPage(titles(lead).first()).toHaveText('Story 1');
  await press(lead, 'j', 'j', 'j', 'Alt+ArrowUp', 'Alt+ArrowUp', 'Shift+E');
  await pick(lead, '8');
  await expectPage(issue(lead, 'Story 3')).toBeFocused();
  await press(lead, 'j', 'Shift+E');
  await pick(lead, '3');
  await expectPage(titles(tabs.Ben).first()).toHaveText('Story 3');
  await expectPage(tabs.Ben.getByRole('main')).toContainText('11 pts');
  await week.picture('ranked');
}

export async function assignFortyAndUndo(week) {
  const { lead, api, projects, tabs } = week;
  const assigned = async () =>
    46 - (await api.get(`${projects.SHOP.P}/issues/?assignees=None`)).total_count;
  async function assignAll(name) {
    await press(lead, 'a');
    await pick(lead, name);
    await press(lead, 'Escape');
    await expectPage(issue(tabs.Ben, 'Story 1').getByLabel(`Assignees: ${name}`)).toBeVisible();
    expect(await assigned()).toBe(40);
  }
  await press(lead, 'ControlOrMeta+a');
  await expectPage(selection(lead)).toContainText('40 selected');
  await assignAll('Cleo');
  await week.picture('assigned');
  await press(lead, 'ControlOrMeta+z');
  await expect.poll(assigned).toBe(0);
  const { results } = await week.people.Cleo.get(`${W}/users/notifications/`);
  expect(results).toMatchObject([{ title: '40 issues in Shop', message: 'Ada unassigned you' }]);
  await assignAll('Ben');
  await press(lead, 'Escape');

  await press(tabs.Ben, 'g', 'i');
  await expectPage(rowsOf(tabs.Ben, 'Notifications').first()).toContainText(
    /40 issues in Shop.*Ada assigned you/,
  );
  await press(tabs.Ben, 'j');
  await week.picture('inbox', tabs.Ben);
}

export async function moveOneToAnotherProject(week) {
  const { lead, api, projects } = week;
  await issue(lead, 'Story 4').focus();
  await press(lead, 'Shift+M');
  await pick(lead, 'Hadoop');
  await expectPage(issue(lead, 'Story 4')).toBeHidden();
  await synced(lead);
  await week.picture('moved');
  const { results } = await api.get(`${projects.HAD.P}/issues/?order_by=-sequence_id&per_page=1`);
  expect(results).toMatchObject([{ name: 'Story 4', cycle_id: null }]);
}
