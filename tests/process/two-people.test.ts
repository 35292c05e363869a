import { test } from 'vitest';
import { drag, group, synced, titles } from '../e2e/issue-steps';
import { expectPage, useBrowser } from '../support/browser';
import { RealSlipway } from '../support/real-slipway';
import { createTeam } from '../support/team';

const open = useBrowser();

const paragraphs = (page) => page.getByRole('textbox', { name: 'Page text' }).locator('p');

test('two people share a board and a page, and all of it is there after a restart', async () => {
  const slipway = await (await RealSlipway.create()).start();
  const { admin, member, P, path, states } = await createTeam(slipway);
  const board = `${path}/issues?layout=board`;
  const [ada, ben] = [await open(admin, board), await open(member, board)];

  await ada.getByRole('button', { name: 'Create the first issue' }).click();
  await ada.getByRole('textbox', { name: 'Title' }).fill('Launch the hull');
  await ada.getByRole('button', { name: 'Create issue' }).click();
  await expectPage(titles(group(ben, states.backlog))).toHaveText(['Launch the hull']);
  await drag(ada.locator('[data-issue-id]'), group(ada, states.started), 0.5);
  await expectPage(titles(group(ben, states.started))).toHaveText(['Launch the hull']);
  await synced(ada);

  const { id } = await admin.post(`${P}/pages/`, {
    name: 'Plan',
    description_html: '<p>One</p><p>Two</p>',
  });
  const text = ['One, typed by Ada', 'Two, typed by Ben'];
  for (const [index, page] of [ada, ben].entries()) {
    await page.goto(`${path}/pages/${id}`);
    await expectPage(page.getByRole('status', { name: 'Document status' })).toHaveText('Saved');
    await paragraphs(page).nth(index).click();
    await page.keyboard.press('End');
  }
  await Promise.all([ada.keyboard.type(', typed by Ada'), ben.keyboard.type(', typed by Ben')]);
  for (const page of [ada, ben]) await expectPage(paragraphs(page)).toHaveText(text);

  await Promise.all([ada.close(), ben.close()]);
  await slipway.process.stop('SIGINT');
  await slipway.start();
  const fresh = await open(member, board);
  await expectPage(titles(group(fresh, states.started))).toHaveText(['Launch the hull']);
  await fresh.goto(`${path}/pages/${id}`);
  await expectPage(paragraphs(fresh)).toHaveText(text);
});
