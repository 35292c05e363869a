import { expect, test } from 'vitest';
import { backUp, restore } from '../support/backups';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const open = useBrowser();

test('across a restore and an upgrade, an open tab loads afresh, keeps what was unsent, and is told to reload', async () => {
  const { admin, P, path } = await createTeam(server);
  const { id } = await admin.post(`${P}/pages/`, { name: 'Plan', description_html: '<p>Good</p>' });
  const stored = () => admin.get(`${P}/pages/${id}/`);
  const page = await open(admin, `${path}/pages/${id}`);
  const text = page.getByRole('textbox', { name: 'Page text' });
  await expectPage(text).toHaveText('Good');
  const backup = await backUp(server);
  await text.fill('Spoilt');
  await expect.poll(stored).toMatchObject({ description_html: '<p>Spoilt</p>' });

  await server.stop();
  await text.pressSequentially(' and unsent');
  await page.getByRole('textbox', { name: 'Page title' }).fill('Renamed meanwhile');
  await page.keyboard.press('Tab');
  await restore(backup, server, { isForced: true });
  // The same app under another name stands for a later build.
  await page.route(`${server.url}/`, async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({ body: body.replace(/(type="module"[^>]*)\.js/, '$1-next.js') });
  });
  await server.start();

  await expectPage(text).toHaveText('Good');
  await expectPage(page.getByText('A new version of Slipway is ready')).toBeVisible();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await page.getByRole('button', { name: 'Recover text' }).click();
  await expectPage(page.getByRole('textbox', { name: 'Your copy' })).toHaveText(
    'Spoilt and unsent',
  );
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await page.getByRole('button', { name: 'Discard copy' }).click();
  await expectPage(page.getByText('The server has all of your changes.')).toBeVisible();
  expect(await stored()).toMatchObject({
    name: 'Renamed meanwhile',
    description_html: '<p>Good</p>',
  });
});
