import { test } from 'vitest';
import { useBilledServer } from '../support/billed-server';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { expectAccessible } from './expect-accessible';

const { server, stripe } = useBilledServer();
const open = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a workspace tries Pro, buys it, is refused a seat, and keeps its data when the plan ends', async () => {
  const { admin, P, path } = await createTeam(server);
  const page = await open(admin, `${path}/settings/features`);
  await expectPage(page.getByRole('switch', { name: 'Time tracking' })).toBeDisabled();
  await link(page, 'Issue types').click();
  const dialog = page.getByRole('dialog');
  const notice = page.getByText('Issue types and properties need the Pro plan.');
  await expectPage(notice).toBeVisible();
  await link(page, 'See plans').click();
  await button(page, 'Try Pro for 14 days').click();
  await expectPage(dialog).toContainText('Your trial runs for 14 days.');
  await button(dialog, 'Done').click();
  await expectPage(link(page, 'Pro trial: 14 days left')).toBeVisible();
  await admin.post(`${P}/default-issue-types/`);

  await button(page, 'See plans').click();
  await expectAccessible(page, dialog.getByRole('region', { name: 'Pro' }).getByText('$8'));
  await button(dialog, 'Choose Pro').click();
  await button(page, 'Confirm').click();
  await expectPage(dialog).toContainText('You have 2 seats.');
  await button(dialog, 'Done').click();

  const inviteOne = async () => {
    await link(page, 'Invitations').click();
    await page.getByLabel('E-mail addresses').fill('third@example.com');
    await button(page, 'Create links').click();
  };
  await inviteOne();
  await expectPage(page.getByRole('main').getByText('This workspace has 2 seats')).toBeVisible();
  await link(page, 'Billing and plans').click();
  await button(page, 'Change seats').click();
  await dialog.getByLabel('Seats').fill('3');
  await button(dialog, 'Change seats').click();
  await expectPage(page.getByText('2 of 3 seats taken')).toBeVisible();
  await inviteOne();
  await expectPage(page.getByLabel('Link for third@example.com')).toBeVisible();

  await link(page, 'Billing and plans').click();
  server.time = Date.now() + 15 * 86_400_000;
  stripe.change(stripe.all('subscription')[0], { status: 'canceled' });
  await stripe.deliver(server);
  await expectPage(page.getByText('Your paid plan has ended.')).toBeVisible();
  await page.goto(`${path}/settings/issue-types`);
  await expectPage(notice).toBeVisible();
  await expectPage(page.getByRole('main').getByText('Task', { exact: true })).toBeVisible();
  await link(page, 'Automations').click();
  await expectPage(page.getByText('is kept, but does not run without it.')).toBeVisible();
});
