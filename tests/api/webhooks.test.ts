import { newId } from '@slipway/shared-types';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { webhookConsumer } from '../../api/src/features/webhooks/queue-deliveries';
import { cursorIdOf } from '../../api/src/core/log/log-consumer';
import { mailNotices } from '../../api/src/features/webhooks/switch-off';
import { webhookSender } from '../../api/src/features/webhooks/webhook-sender';
import { isSignedWith, WebhookReceiver } from '../stand-ins/webhook-receiver';
import { MailServer } from '../support/mail-server';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const HOUR_MS = 3600_000;
const mail = new MailServer();
beforeAll(async () => {
  server.settings.SMTP_URL = await mail.start();
});
const server = useServer({ OUTBOUND_ALLOW: '127.0.0.1' });
afterAll(() => mail.stop());

let team;
beforeAll(async () => {
  team = await createTeam(server);
});
afterEach(async () => {
  server.time = undefined;
  for (const { id } of await team.admin.get(`${team.W}/webhooks/`))
    await team.admin.delete(`${team.W}/webhooks/${id}/`);
});

async function listen(events = { issue: true }) {
  const { admin, W } = team;
  const receiver = await WebhookReceiver.start();
  const hook = await admin.post(`${W}/webhooks/`, { url: receiver.url, ...events });
  const H = `${W}/webhooks/${hook.id}`;
  return { receiver, hook, H, log: async () => (await admin.get(`${H}/deliveries/`)).results };
}

const create = (fields = {}) => team.admin.post(`${team.P}/issues/`, { name: 'Pump', ...fields });

/** Moves the clock on, and looks for retries as the periodic job does. */
async function wait(ms) {
  server.time = (server.time ?? Date.now()) + ms;
  await webhookSender(server.services).wakeAll(new AbortController().signal);
}

test('the chosen events arrive in order, signed, in Plane’s form, one for each changed field', async () => {
  const { admin, member, P, W, states, workspace, project } = team;
  await create({ name: 'From before' });
  const label = await admin.post(`${P}/issue-labels/`, { name: 'bug' });
  const { receiver, hook, H } = await listen({
    issue: true,
    issue_comment: true,
    module: true,
    project: true,
  });
  const issue = await create({
    name: 'Café',
    description_html: '<p>Leaks</p>',
    label_ids: [label.id],
    assignee_ids: [member.id],
  });
  await expect.poll(() => receiver.heard).toEqual(['issue created']);
  const I = `${P}/issues/${issue.id}`;
  await admin.post(`${P}/cycles/`, { name: 'Not chosen' });
  await member.patch(`${I}/`, { priority: 'high', state_id: states.completed });
  await admin.patch(`${I}/`, { description_html: '<p>Drips</p>' });
  await admin.post(`${I}/comments/`, { comment_html: '<p>Seen<script>x</script></p>' });
  await admin.post(`${P}/modules/`, { name: 'Hull' });
  await admin.patch(`${P}/`, { description: 'Pumps' });
  await admin.delete(`${I}/`);
  await expect.poll(() => receiver.heard.at(-1)).toBe('issue deleted');
  expect(receiver.heard.with(1, 'two').with(2, 'fields')).toEqual([
    'issue created',
    'two',
    'fields',
    'issue updated description_html',
    'issue_comment created',
    'module created',
    'project updated description',
    'issue deleted',
  ]);

  const [created, ...later] = receiver.requests;
  expect(created.raw).toContain(String.raw`"name": "Caf\u00e9", `);
  expect(created.headers).toMatchObject({
    'x-plane-event': 'issue',
    'x-slipway-delivery': created.headers['x-plane-delivery'],
    'content-type': 'application/json',
  });
  expect(created.body).toMatchObject({
    webhook_id: hook.id,
    workspace_id: workspace.id,
    data: {
      id: issue.id,
      project: project.id,
      description_html: '<p>Leaks</p>',
      state: { group: 'backlog' },
      labels: [{ name: 'bug' }],
      assignees: [{ email: member.email }],
    },
  });
  expect(later.map(({ body }) => body.activity)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        field: 'priority',
        old_value: 'none',
        new_value: 'high',
        actor: expect.objectContaining({ id: member.id }),
      }),
      expect.objectContaining({ field: 'state', new_value: states.completed }),
    ]),
  );
  expect(later[3].body.data).toMatchObject({ issue: issue.id, comment_html: '<p>Seen</p>' });
  expect(later.at(-1).body.data).toEqual({ id: issue.id });
  expect(receiver.requests.every((request) => isSignedWith(hook.secret_key, request))).toBe(true);

  const { secret_key } = await admin.post(`${H}/regenerate/`);
  expect(await admin.post(`${H}/test/`)).toMatchObject({
    event: 'ping',
    status: 'delivered',
    response_status: 200,
  });
  expect(
    [hook.secret_key, secret_key].map((key) => isSignedWith(key, receiver.requests.at(-1))),
  ).toEqual([false, true]);
  const stored = await server.services.database.db.collection('webhooks').find().toArray();
  expect(JSON.stringify([stored, await admin.get(`${W}/webhooks/`)])).not.toContain(secret_key);
});

test('any failure is tried again under the same id, ever later, and can be redelivered by hand', async () => {
  const { receiver, H, log } = await listen();
  server.time = Date.now();
  receiver.status = 500;
  await create();
  await expect.poll(log).toMatchObject([
    {
      status: 'pending',
      attempts: 1,
      response_status: 500,
      next_attempt_at: new Date(server.time + 5000).toISOString(),
    },
  ]);
  receiver.status = 302;
  await wait(5000);
  await expect.poll(log).toMatchObject([
    {
      attempts: 2,
      response_status: 302,
      next_attempt_at: new Date(server.time + 15_000).toISOString(),
    },
  ]);
  await expect.poll(async () => (await team.admin.get(`${H}/`)).last_error).toMatch(/answered 302/);
  receiver.status = 204;
  await wait(15_000);
  await expect.poll(log).toMatchObject([{ status: 'delivered', attempts: 3, error: null }]);
  await expect
    .poll(() => team.admin.get(`${H}/`))
    .toMatchObject({ failing_since: null, last_error: null });

  receiver.status = 200;
  const [{ id }] = await log();
  expect(await team.admin.post(`${H}/deliveries/${id}/redeliver/`)).toMatchObject({
    attempts: 4,
    response_body: 'Answer 200',
    request_body: receiver.requests[0].raw,
  });
  expect(receiver.requests.map(({ headers }) => headers['x-plane-delivery'])).toEqual([
    id,
    id,
    id,
    id,
  ]);
});

test('a day of failures switches it off, and the admins are told', async () => {
  const { admin, member, W } = team;
  const { receiver, H, log } = await listen();
  receiver.stop();
  await create();
  await expect
    .poll(async () => (await admin.get(`${H}/`)).last_error)
    .toMatch(/could not be reached/);
  await wait(23 * HOUR_MS);
  await expect.poll(log).toMatchObject([{ attempts: 2 }]);
  expect(await admin.get(`${H}/`)).toMatchObject({ is_active: true });
  await wait(HOUR_MS);
  await expect
    .poll(() => admin.get(`${H}/`))
    .toMatchObject({ is_active: false, switched_off_at: expect.any(String) });
  expect(await log()).toMatchObject([{ status: 'failed' }]);
  await mailNotices(server.services);
  const notices = (person) =>
    mail.to(person).filter(({ subject }) => subject.includes('is switched off'));
  expect(notices(admin)[0].text).toContain('/settings/webhooks');
  expect(notices(member)).toEqual([]);
  await expect
    .poll(async () => JSON.stringify(await admin.get(`${W}/audit-log/`)))
    .toContain('Webhook switched off');

  await create({ name: 'While it was off' });
  const mended = await WebhookReceiver.start();
  expect(await admin.patch(`${H}/`, { is_active: true, url: mended.url })).toMatchObject({
    switched_off_at: null,
    failing_since: null,
  });
  await create({ name: 'After' });
  await expect.poll(() => mended.requests.map(({ body }) => body.data.name)).toEqual(['After']);
});

test('a receiver that never answers delays neither writes nor other receivers', async () => {
  const [slow, quick] = [await listen(), await listen()];
  slow.receiver.status = null;
  for (const name of ['One', 'Two', 'Three']) await create({ name });
  await expect
    .poll(() => quick.receiver.requests.map(({ body }) => body.data.name))
    .toEqual(['One', 'Two', 'Three']);
  expect((await slow.log()).map(({ status, attempts }) => `${status} ${attempts}`)).toEqual([
    'pending 0',
    'pending 0',
    'pending 0',
  ]);
});

test('retention never passes the cursor, and another server’s lease is respected until it ends', async () => {
  const { receiver } = await listen();
  const { changeLog, database } = server.services;
  const cursors = database.db.collection('log_cursors');
  const _id = cursorIdOf(webhookConsumer, team.workspace.id);
  const lease = { $set: { holder: newId(), held_until: Date.now() + HOUR_MS } };
  await expect
    .poll(async () => (await cursors.updateOne({ _id, held_until: 0 }, lease)).matchedCount)
    .toBe(1);
  await create({ name: 'Owed' });
  await changeLog.dropBefore(team.workspace.id, '2999');
  expect((await changeLog.counterOf(team.workspace.id)).floor).toBe(
    (await cursors.findOne({ _id })).seq,
  );
  expect(receiver.requests).toEqual([]);
  await cursors.updateOne({ _id }, { $set: { held_until: 0 } });
  await create({ name: 'Next' });
  await expect
    .poll(() => receiver.requests.map(({ body }) => body.data.name))
    .toEqual(['Owed', 'Next']);
});

test('a private address is refused when it is given, and again when it is dialled', async () => {
  const { admin, W } = team;
  const { receiver, H } = await listen();
  await admin.patch(`${H}/`, { url: receiver.url.replace('127.0.0.1', 'localhost') });
  const allowed = server.services.settings.OUTBOUND_ALLOW;
  const listed = allowed.splice(0);
  try {
    expect(await admin.post(`${H}/test/`)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('OUTBOUND_ALLOW'),
    });
    expect(receiver.requests).toEqual([]);
    const { status, body } = await admin.call('POST', `${W}/webhooks/`, { url: receiver.url });
    expect([status, body.fields.url]).toEqual([400, expect.stringContaining('private address')]);
  } finally {
    allowed.push(...listed);
  }
  expect(
    (await admin.call('POST', `${W}/webhooks/`, { url: 'not an address' })).body.error,
  ).toContain('http or https');
});

test('a burst of writes is delivered whole, in order and once each', async () => {
  const { receiver, H } = await listen();
  const issues = await Promise.all(Array.from({ length: 60 }, () => create()));
  const delivered = () => team.admin.get(`${H}/deliveries/?status=delivered`);
  await expect.poll(async () => (await delivered()).total_count).toBe(60);
  expect(receiver.requests.map(({ body }) => body.data.sequence_id)).toEqual(
    issues.map(({ sequence_id }) => sequence_id).sort((a, b) => a - b),
  );
});
