import { expect, test } from 'vitest';
import { isSignedWith, WebhookReceiver } from '../stand-ins/webhook-receiver';
import { Person } from '../support/person';
import { RealSlipway } from '../support/real-slipway';
import { createProject } from '../support/team';

test(
  'webhooks that are owed at a kill -9 are delivered after it',
  { timeout: 120_000 },
  async () => {
    const slipway = await RealSlipway.create();
    async function start() {
      slipway.process = slipway.spawn({ PORT: '0', OUTBOUND_ALLOW: '127.0.0.1' });
      slipway.url = (await slipway.process.ready).replace('localhost', '127.0.0.1');
    }
    await start();
    const admin = await Person.signUp(slipway);
    await admin.post('/api/workspaces/', { name: 'Yard', slug: 'yard' });
    const W = '/api/workspaces/yard';
    const { P } = await createProject({ admin, W, slug: 'yard' });
    const receiver = await WebhookReceiver.start();
    const { secret_key } = await admin.post(`${W}/webhooks/`, { url: receiver.url, issue: true });

    receiver.status = null;
    await admin.post(`${P}/issues/`, { name: 'On its way' });
    await expect.poll(() => receiver.requests.length).toBe(1);
    await admin.post(`${P}/issues/`, { name: 'Queued' });
    await admin.post(`${P}/issues/`, { name: 'Just committed' });
    await slipway.process.stop('SIGKILL');

    const [cutShort] = receiver.requests.splice(0);
    receiver.status = 200;
    await start();
    await expect
      .poll(() => receiver.requests.map(({ body }) => body.data.name))
      .toEqual(['On its way', 'Queued', 'Just committed']);
    expect(receiver.requests[0].headers['x-plane-delivery']).toBe(
      cutShort.headers['x-plane-delivery'],
    );
    expect(receiver.requests.every((request) => isSignedWith(secret_key, request))).toBe(true);
  },
);
