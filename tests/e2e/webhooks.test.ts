import { expect, test } from 'vitest';
import { isSignedWith, WebhookReceiver } from '../stand-ins/webhook-receiver';
import { expectPage, useBrowser } from '../support/browser';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer({ OUTBOUND_ALLOW: '127.0.0.1' });
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function copied(page, name) {
  const value = await page.getByRole('textbox', { name, exact: true }).inputValue();
  await button(page, 'Done').click();
  return value;
}

test('an admin sets a webhook up and mends it, then makes a token and looks a route up', async () => {
  const { admin, slug, P } = await createTeam(server);
  const receiver = await WebhookReceiver.start();
  const page = await open(admin, `/${slug}/settings/webhooks`);
  await expectPage(page.getByText('No webhooks yet')).toBeVisible();
  await button(page, 'New webhook').click();
  await button(page, 'Create webhook').click();
  await expectPage(page.getByText('This must be an http or https address')).toBeVisible();
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByRole('checkbox', { name: 'Cycles' }).click();
  await button(page, 'Create webhook').click();
  const secret = await copied(page, 'Secret');
  await expectPage(page.getByText('Projects, Issues, Comments, Modules')).toBeVisible();

  await admin.post(`${P}/issues/`, { name: 'Pump leaks' });
  await expect.poll(() => receiver.heard).toEqual(['issue created']);
  expect(isSignedWith(secret, receiver.requests[0])).toBe(true);
  receiver.status = 503;
  await button(page, 'Send a test').click();
  await expectPage(page.getByText(/The last delivery failed.*answered 503/)).toBeVisible();
  await button(page, 'Deliveries').click();
  await expectPage(
    page.getByRole('button', { name: /Delivered issue created Pump leaks 200/ }),
  ).toBeVisible();
  await page.getByRole('button', { name: /Failed ping test/ }).click();
  await expectAccessible(page, page.getByText('Answer 503'));

  await button(page, 'Regenerate the secret').click();
  await button(page, 'Regenerate').click();
  const renewed = await copied(page, 'Secret');
  receiver.status = 200;
  await button(page, 'Redeliver').click();
  await expectPage(page.getByRole('button', { name: /Delivered ping test/ })).toBeVisible();
  await expectPage(page.getByText('Answer 200')).toBeVisible();
  await expectPage(page.getByText('The last delivery failed')).toBeHidden();
  expect(isSignedWith(renewed, receiver.requests.at(-1))).toBe(true);
  await page.getByRole('switch').click();
  await expectPage(page.getByRole('switch')).not.toBeChecked();
  await button(page, 'Delete').click();
  await button(page, 'Delete webhook').click();
  await expectPage(page.getByText('No webhooks yet')).toBeVisible();

  await page.goto(`${server.url}/profile/api-tokens`);
  await button(page, 'New token').click();
  await page.getByLabel('Name').fill('Reports');
  await page.getByRole('checkbox', { name: 'Read-only' }).click();
  await button(page, 'Create token').click();
  const script = Person.withToken(server, await copied(page, 'Token'));
  expect((await script.call('POST', `${P}/issues/`, { name: 'No' })).status).toBe(403);
  await page.goto(`${server.url}/${slug}/settings/api-tokens`);
  await expectPage(page.getByRole('list', { name: 'API tokens' })).toHaveText(
    /Reports.*Used .* ago · Expires.*Read-only/,
  );

  await page.getByRole('link', { name: 'API reference' }).click();
  await page.getByRole('link', { name: 'Webhooks' }).click();
  await expectPage(page.getByText('Delete a webhook and its log')).toBeVisible();
  await page.getByRole('searchbox').fill('post create a webhook');
  await page.getByRole('button', { name: /Create a webhook/ }).click();
  await expectPage(
    page.getByRole('listitem').filter({ hasText: /^url string required$/ }),
  ).toBeVisible();
  await expectAccessible(page, page.getByText('secret_key'));
});
