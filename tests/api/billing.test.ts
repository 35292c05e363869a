import { ADMIN, GUEST, MEMBER, PRIVATE_VIEW } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { reviewAfter, useBilledServer } from '../support/billed-server';
import { createTeam, invite } from '../support/team';

const { server, stripe } = useBilledServer();

async function billedTeam() {
  const team = await createTeam(server);
  const { admin, slug } = team;
  const PAY = `/api/payments/workspaces/${slug}`;
  return {
    ...team,
    PAY,
    plan: () => admin.get(`${PAY}/current-plan/`),
    /** Gives the subscription. Its events are yet to be delivered. */
    async pay(product, quantity) {
      stripe.confirm((await admin.post(`${PAY}/payment-link/`, { product, quantity })).url);
      return stripe.all('subscription')[0];
    },
  };
}

const invitees = (count, role = MEMBER) => ({
  emails: Array.from({ length: count }, (_, at) => ({ email: `${role}-${at}@example.com`, role })),
  send_mail: false,
});

test('each tier opens its own features, and a refusal names the plan that is needed', async () => {
  const { admin, W, P, slug, project, pay } = await billedTeam();
  const make = async (name) => (await admin.post(`${P}/issues/`, { name })).id;
  const [one, other] = [await make('One'), await make('Other')];
  const rule = { name: 'Tell', actions: [{ action: 'comment', values: ['Seen'] }] };
  const asked = { workspace_slug: slug, project_id: project.id, title: 'One more' };
  const calls = {
    One: [
      [
        'POST',
        `${P}/bulk-operation-issues/`,
        { issue_ids: [one, other], properties: { priority: 'low' } },
      ],
      ['POST', `${P}/project-deploy-boards/`, {}],
      ['POST', `${P}/views/`, { name: 'Mine', access: PRIVATE_VIEW }],
      ['PATCH', `${P}/`, { is_time_tracking_enabled: true }],
    ],
    Pro: [
      ['POST', `${P}/default-issue-types/`, {}],
      [
        'POST',
        `${P}/issues/${one}/issue-relation/`,
        { relation_type: 'blocking', issues: [other] },
      ],
      ['PATCH', `${W}/`, { is_project_grouping_enabled: true }],
      ['PATCH', `${P}/intake-settings/`, { is_form_enabled: true }],
      ['POST', '/api/v1/dupes/issues/', asked],
    ],
    Business: [
      ['POST', `${P}/rules/`, rule],
      ['PATCH', `${P}/workflow/`, { is_enabled: true }],
    ],
    Enterprise: [['GET', `${W}/audit-log/`]],
  };
  for (const [name, own] of Object.entries(calls)) {
    for (const call of own) {
      const { status, body } = await admin.call(...call);
      expect([status, body.error], call[1]).toEqual([403, expect.stringContaining(`${name} plan`)]);
    }
    const { version } = await admin.post(`${P}/cycles/`, { name: `Before ${name}` });
    expect(version).toBe(name === 'One' || name === 'Pro' ? 1 : 2);
    if (name === 'Enterprise') return;
    await pay(name.toUpperCase(), 2);
    await stripe.deliver(server);
    for (const call of own) await admin.succeed(...call);
  }
});

test('members and invitations take seats, by every way in, and guests do not', async () => {
  const team = await billedTeam();
  const { admin, guest, outsider, W, plan } = team;
  const status = async (...call) => (await admin.call(...call)).status;
  expect(await status('POST', `${W}/invitations/`, invitees(11))).toBe(403);
  await admin.post(`${W}/invitations/`, invitees(9));
  await invite(team, outsider, MEMBER);
  expect(await plan()).toMatchObject({ total_seats: 12, occupied_seats: 12, billable_members: 3 });
  expect(await admin.get(`${W}/invite-check/`)).toMatchObject({ invite_allowed: false });

  const [asGuest] = await admin.post(`${W}/invitations/`, invitees(1, GUEST));
  expect([
    await status('POST', `${W}/invitations/`, invitees(1, ADMIN)),
    await status('PATCH', `${W}/invitations/${asGuest.id}/`, { role: MEMBER }),
    await status('PATCH', `${W}/members/${guest.id}/`, { role: MEMBER }),
  ]).toEqual([403, 403, 403]);
  await admin.delete(`${W}/members/${outsider.id}/`);
  await admin.patch(`${W}/members/${guest.id}/`, { role: MEMBER });
});

test('seats can be bought and given up, but not those that are taken', async () => {
  const { admin, PAY, pay } = await billedTeam();
  const { items } = await pay('PRO', 3);
  const seats = `${PAY}/subscriptions/seats/`;
  expect(await admin.post(seats, { quantity: 8 })).toMatchObject({ total_seats: 8 });
  expect((await admin.call('POST', seats, { quantity: 1 })).body.error).toContain('take 2 seats');
  expect(await admin.post(`${seats}remove-unused/`)).toMatchObject({ total_seats: 2 });
  expect(items.data[0].quantity).toBe(2);
});

test('Stripe’s events give the same plan when repeated and out of order, and only when signed', async () => {
  const { plan, pay } = await billedTeam();
  await stripe.deliver(server);
  const subscription = await pay('PRO', 5);
  const bought = stripe.events.splice(0);
  expect(await stripe.deliver(server, bought, 'whsec_other')).toEqual([400, 400]);
  stripe.isDown = true;
  expect(await stripe.deliver(server, bought)).toEqual([503, 503]);
  stripe.isDown = false;
  expect((await plan()).product).toBe('FREE');

  await stripe.deliver(server, [...bought, ...bought].toReversed());
  expect(await plan()).toMatchObject({ product: 'PRO', purchased_seats: 5, interval: 'month' });
  stripe.change(subscription, { status: 'past_due' });
  await stripe.deliver(server);
  expect(await plan()).toMatchObject({ product: 'PRO', is_past_due: true });
  stripe.change(subscription, { status: 'canceled' });
  await stripe.deliver(server, [...stripe.events.splice(0), ...bought]);
  expect(await plan()).toMatchObject({ product: 'FREE', total_seats: 12, has_upgraded: true });
});

test('a second checkout ends the first, and a workspace that still pays cannot be deleted', async () => {
  const { admin, W, PAY, pay } = await billedTeam();
  const first = await admin.post(`${PAY}/payment-link/`, { product: 'ONE' });
  await pay('PRO');
  expect(() => stripe.confirm(first.url)).toThrow('over');
  await stripe.deliver(server);
  expect((await admin.call('DELETE', `${W}/`)).body.error).toContain('running subscription');
  stripe.confirm((await admin.post(`${PAY}/subscriptions/`)).url);
  await stripe.deliver(server);
  await admin.delete(`${W}/`);
});

test('after its one trial a workspace reads, edits and removes all that it made', async () => {
  const { admin, member, P, PAY, plan } = await billedTeam();
  const trial = await admin.post(`${PAY}/trial-subscriptions/`);
  expect(trial).toMatchObject({ product: 'PRO', is_on_trial: true, remaining_trial_days: 14 });
  await admin.patch(`${P}/`, { is_time_tracking_enabled: true });
  const type = await admin.post(`${P}/default-issue-types/`);
  const I = `${P}/issues/${(await admin.post(`${P}/issues/`, { name: 'Kept' })).id}`;
  const worklog = await admin.post(`${I}/worklogs/`, { duration: 90 });
  const view = await admin.post(`${P}/views/`, { name: 'Mine', access: PRIVATE_VIEW });
  const { anchor } = await admin.post(`${P}/project-deploy-boards/`);

  await reviewAfter(server, 13);
  expect((await member.get(`${PAY}/flags/`)).values.ISSUE_TYPES).toBe(true);
  await reviewAfter(server, 15);
  expect((await member.get(`${PAY}/flags/`)).values.ISSUE_TYPES).toBe(false);
  const flag = { workspace_slug: PAY.split('/').at(-1), flag_key: 'IMPORTERS' };
  expect(await admin.post('/silo/api/feature-flags/', flag)).toEqual({ value: false });
  expect((await admin.call('POST', `${PAY}/trial-subscriptions/`)).status).toBe(409);
  expect((await plan()).is_trial_allowed).toBe(false);

  expect(await member.patch(`${I}/`, { name: 'Edited' })).toMatchObject({ type_id: type.id });
  expect(await member.get(`${I}/total-worklogs/`)).toMatchObject({ total_worklog: 90 });
  expect((await member.call('GET', `${P}/views/${view.id}/`)).status).toBe(404);
  await admin.patch(`${P}/views/${view.id}/`, { name: 'Still mine' });
  await member.get(`/api/public/anchor/${anchor}/issues/`);
  expect((await admin.call('POST', `${I}/worklogs/`, { duration: 5 })).status).toBe(403);
  await admin.delete(`${I}/worklogs/${worklog.id}/`);
});
