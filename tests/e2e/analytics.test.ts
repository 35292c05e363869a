import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('a chart follows a second user, leads to its issues and exports its numbers', async () => {
  const team = await createTeam(server);
  const { admin, member, P, states } = team;
  const [first] = await addIssues(
    team,
    { name: 'First', priority: 'high', state_id: states.started },
    { name: 'Second', priority: 'high' },
    'Third',
  );
  const page = await open(admin, `${team.path}/analytics?range=month`);
  const card = (name) => page.getByRole('region', { name });
  await expectPage(card('Cycle time')).toContainText('No issue that had been started');

  await member.patch(`${P}/issues/${first.id}/`, { state_id: states.completed });
  for (const name of ['Created against resolved', 'Velocity', 'Cumulative flow', 'Cycle time']) {
    await expectPage(card(name).locator('.recharts-surface')).toBeVisible();
  }
  await expectAccessible(page, page.getByRole('main'));

  await card('Cumulative flow').getByRole('button', { name: 'Show the numbers' }).click();
  await card('Cumulative flow')
    .getByRole('button', { name: /Backlog: 2$/ })
    .last()
    .click();
  await expectPage(page.getByRole('dialog').getByRole('link')).toHaveText([/Second/, /Third/]);
  await page.keyboard.press('Escape');

  await page.getByRole('combobox', { name: 'Count by' }).click();
  await page.getByRole('option', { name: 'By priority' }).click();
  await page.keyboard.press('Shift+F');
  await page.keyboard.type('-title:second');
  await page.keyboard.press('Enter');
  await expectPage(page).toHaveURL(/filter=/);
  const downloading = page.waitForEvent('download');
  await card('Count').getByRole('button', { name: 'Export as CSV' }).click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toBe(
    '\uFEFFPriority,Total\r\nHigh,1\r\nNo priority,1\r\n',
  );
  await card('Count').locator('.recharts-bar-rectangle').first().click();
  await page
    .getByRole('dialog', { name: /^Count: High/ })
    .getByRole('link', { name: /First/ })
    .click();
  await expectPage(page).toHaveURL(new RegExp(first.id));

  await page.getByRole('link', { name: 'Analytics' }).first().click();
  await expectPage(page).toHaveURL(new RegExp(`/${team.slug}/analytics`));
  await expectPage(card('Count').locator('.recharts-surface')).toContainText('Backlog');
  await expectPage(page.getByRole('complementary')).toContainText('2 open · 1 completed');
  await page.getByRole('button', { name: 'Hide the overview' }).click();
  expect(await page.evaluate(() => localStorage.workspace_analytics_sidebar_collapsed)).toBe(
    'true',
  );
});
