import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { newId } from '@slipway/shared-types';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { announce, sendBytes } from '../support/attach';
import { FeedClient } from '../support/feed-client';
import { createTeam } from '../support/team';
import { TestServer, useServer } from '../support/test-server';
import { HocuspocusClient } from '../sync/document-clients';

const METRICS_TOKEN = 'a token for Prometheus';
const server = useServer({ METRICS_TOKEN });

const scrape = (token) =>
  fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
async function metric(name) {
  const lines = (await (await scrape(METRICS_TOKEN)).text()).split('\n');
  return Number(
    lines
      .find((line) => line.startsWith(name))
      .split(' ')
      .at(-1),
  );
}

/** A way to the database that can be cut. */
async function cableTo(port) {
  const ends = new Set();
  const cable = { isCut: false };
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const end of [near, far]) ends.add(end.on('error', () => end.destroy()));
    if (cable.isCut) cable.cut();
    else near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  return Object.assign(cable, {
    port: relay.address().port,
    cut() {
      cable.isCut = true;
      for (const end of ends) end.destroy();
    },
  });
}

test('metrics need their token, and count requests by route, changes and sockets', async () => {
  const { admin, slug, P } = await createTeam(server);
  const before = await metric('slipway_changes_total');
  await admin.post(`${P}/states/`, { name: 'Counted', group: 'started' });
  await FeedClient.subscribed(admin, slug);
  expect((await scrape('a guess')).status).toBe(401);
  expect(await metric('slipway_changes_total')).toBeGreaterThan(before);
  expect(await metric('slipway_feed_connections')).toBe(1);
  const route = '/api/workspaces/{slug}/projects/{project_id}/states';
  expect(await metric(`slipway_request_duration_seconds_count{method="POST",route="${route}`)).toBe(
    1,
  );
});

test('with the database away calls get 503 and a request id that is in the log, and then work again', async () => {
  const uri = new URL(server.settings.MONGODB_URI);
  const cable = await cableTo(Number(uri.port));
  uri.port = cable.port;
  const own = await new TestServer({ MONGODB_URI: uri.href }).start();
  onTestFinished(() => own.destroy());
  const { admin, P } = await createTeam(own);

  cable.cut();
  const [ready, write] = await Promise.all([
    admin.call('GET', '/readyz'),
    admin.call('POST', `${P}/issues/`, { name: 'Refused' }),
  ]);
  const request_id = ready.headers.get('X-Request-Id');
  expect([ready.status, write.status]).toEqual([503, 503]);
  expect(ready.body).toMatchObject({ request_id, error: expect.stringContaining(request_id) });
  expect(own.faults).toContainEqual(expect.objectContaining({ request_id }));

  cable.isCut = false;
  await expect.poll(async () => (await admin.call('GET', '/readyz')).status).toBe(200);
  expect(await admin.post(`${P}/issues/`, { name: 'Taken' })).toMatchObject({ sequence_id: 1 });
});

test('a transaction that a dead server has left open is aborted, and another program’s is not', async () => {
  const { admin, project, P } = await createTeam(server);
  async function leaveOpen(client, name, _id) {
    const session = client.startSession();
    session.startTransaction();
    const collection = client.db().collection(name);
    await collection.updateOne({ _id }, { $inc: { version: 1 } }, { session, upsert: true });
    return session;
  }
  const stranger = new MongoClient(server.settings.MONGODB_URI);
  onTestFinished(() => stranger.close());
  const others = await leaveOpen(stranger, 'elsewhere', 'a row');
  const abandoned = await leaveOpen(
    server.services.database.client,
    'counters',
    project.workspace_id,
  );

  expect(await admin.post(`${P}/issues/`, { name: 'Taken' })).toMatchObject({ sequence_id: 1 });
  await expect(abandoned.commitTransaction()).rejects.toThrow('aborted');
  await others.commitTransaction();
});

test('with the disk full, writes get 503 and reads go on, and what was typed arrives once there is room', async () => {
  const { admin, slug, P } = await createTeam(server);
  const issue = await admin.post(`${P}/issues/`, { name: 'Kept' });
  const upload = await announce(admin, slug, issue, { name: 'a.txt', type: '', size: 1 });
  const editor = await new HocuspocusClient(admin, `issue:${issue.id}`).synced();
  const { settings } = server.services;
  const usual = { ...settings };
  // As with the embedded database, whose disk is the server's.
  Object.assign(settings, { DISK_RESERVE_MB: 2 ** 40, MONGODB_URI: undefined });
  onTestFinished(() => void Object.assign(settings, usual));

  const full = { status: 503, body: { error: expect.stringContaining('disk is full') } };
  expect(await admin.call('POST', `${P}/issues/`, { name: 'Refused' })).toMatchObject(full);
  expect(await sendBytes(upload.url, 'a')).toMatchObject(full);
  editor.addParagraph('Typed meanwhile');
  await expect.poll(() => editor.closes).toContain(1013);
  expect((await admin.get(`${P}/issues/`)).total_count).toBe(1);

  Object.assign(settings, usual);
  expect((await sendBytes(upload.url, 'a')).status).toBe(204);
  await expect
    .poll(async () => (await admin.get(`${P}/issues/${issue.id}/`)).description_html)
    .toContain('Typed meanwhile');
  server.faults = server.faults.filter(({ err }) => !err.message.includes('disk is full'));
});

test('a client that stops reading is dropped from the feed and from a document, and others are not', async () => {
  const { admin, member, slug, P } = await createTeam(server);
  const text = `<p>${'long '.repeat(380_000)}</p>`;
  const before = await metric('slipway_slow_sockets_total');
  const dropped = async () => (await metric('slipway_slow_sockets_total')) - before;

  const page = await admin.post(`${P}/pages/`, { name: 'Long', description_html: text });
  const reader = await new HocuspocusClient(member, `page:${page.id}`).synced();
  const { webSocket } = reader.socket;
  webSocket.pause();
  const askForAll = Buffer.from([41, ...Buffer.from(`page:${page.id}`), 0, 0, 1, 0]);
  for (let count = 0; count < 20; count += 1) webSocket.send(askForAll);
  await expect.poll(dropped).toBe(1);

  const [slow, quick] = await Promise.all(
    [admin, admin].map((one) => FeedClient.subscribed(one, slug)),
  );
  slow.socket.io.engine.transport.ws.pause();
  const draft = await admin.post(`/api/workspaces/${slug}/draft-issues/`, {
    name: 'Long',
    description_html: text,
  });
  for (let count = 0; count < 40 && (await dropped()) < 2; count += 1) {
    await admin.patch(`/api/workspaces/${slug}/draft-issues/${draft.id}/`, { name: newId() });
  }
  expect(await dropped()).toBe(2);
  expect(quick.socket.connected).toBe(true);
});
