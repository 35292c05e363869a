import { test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, display, group, item, pick, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('estimates add up on a group, and follow where a change of system sends them', async () => {
  const team = await createTeam(server);
  const [a, b] = await addIssues(team, 'A', 'B');
  const settings = await open(team.admin, `${team.path}/settings/estimates`);
  const list = await open(team.member, `${team.path}/issues`);
  const button = (name) => settings.getByRole('button', { name, exact: true });
  const heading = group(list, team.states.backlog);

  await button('Choose a system').click();
  await button('Use this system').click();
  await list.getByRole('button', { name: 'Display' }).click();
  await expectPage(list.getByRole('dialog')).toContainText('Estimate');
  await list.keyboard.press('Escape');
  for (const [issue, value] of [
    [a, '3'],
    [b, '8'],
  ]) {
    await item(list, issue).focus();
    await list.keyboard.press('Shift+E');
    await pick(list, value);
    await expectPage(item(list, issue).getByLabel(`Estimate: ${value}`)).toBeVisible();
  }
  await expectPage(heading).toContainText('11 pts');

  await expectPage(settings.getByRole('listitem', { name: '8' })).toContainText('1 issue');
  await button('Remove 8').click();
  await expectPage(settings.getByRole('combobox', { name: 'New value for 8' })).toHaveText('13');
  await button('Remove value').click();
  await expectPage(heading).toContainText('16 pts');

  await button('Change system').click();
  await settings.getByRole('combobox', { name: 'System' }).click();
  await pick(settings, 'Custom time');
  await settings.getByRole('textbox', { name: 'Values' }).fill('30m, 2h');
  await settings.getByRole('combobox', { name: 'New value for 3' }).click();
  await pick(settings, '30m');
  await expectAccessible(settings, settings.getByRole('dialog'));
  await button('Use this system').click();
  await expectPage(heading).toContainText('2h 30m');
  await button('Undo').click();
  await expectPage(heading).toContainText('16 pts');
  await display(list, 'Group by', 'Estimate');
  await expectPage(titles(list.getByRole('list', { name: '13' }))).toHaveText(['B']);
});
