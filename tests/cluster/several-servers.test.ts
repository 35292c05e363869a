import { join } from 'node:path';
import { attachmentsPath } from '@slipway/shared-types';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { freePort } from '../../api/src/core/database/embedded/embedded-mongo';
import { SlipwayProcess } from '../../scripts/slipway-process';
import { WebhookReceiver } from '../stand-ins/webhook-receiver';
import { attach } from '../support/attach';
import { FeedClient } from '../support/feed-client';
import { formWith, importEnded, jiraCsv } from '../support/jira-csv';
import { MailServer } from '../support/mail-server';
import { allIssues } from '../support/paging';
import { Person } from '../support/person';
import { keepTyping, keepWriting } from '../support/steady-work';
import { createTeam } from '../support/team';
import { HocuspocusClient } from '../sync/document-clients';
import { Engines } from './engines';

const engines = await Engines.use();
const smtp = new MailServer();
const proxy = {};
let settings, redis, mongo, s3, servers, team;

function spawn(name, own) {
  const all = { ...settings, DATA_DIR: join(engines.folder, name), ...own };
  const process = new SlipwayProcess({ build: inject('build'), settings: all });
  const server = { process, kill: () => process.stop('SIGKILL') };
  engines.running.add(server);
  return server;
}

async function startServer(port) {
  const server = spawn(`server-${port}`, { PORT: String(port) });
  await server.process.ready;
  return { ...server, port, url: `http://127.0.0.1:${port}` };
}

/** The same person, talking to one server and not to nginx. */
const at = (server, person) =>
  Object.assign(new Person(server), { cookies: person.cookies, headers: person.headers });
const editorAt = (server, person, name) =>
  new HocuspocusClient(at(server, person), name, { headers: { Origin: proxy.url } }).synced();

beforeAll(async () => {
  [redis, mongo, s3] = await Promise.all([engines.redis(), engines.replicaSet(), engines.s3()]);
  const [port, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
  proxy.url = `http://127.0.0.1:${port}`;
  settings = {
    ...redis.settings,
    ...mongo.settings,
    ...s3.settings,
    PUBLIC_URL: proxy.url,
    TRUST_PROXY: 'true',
    SECRET_KEY: 'the same secret on each of the servers',
    SMTP_URL: await smtp.start(),
    MAIL_DELAY_SECONDS: '0',
    OUTBOUND_ALLOW: '127.0.0.1',
  };
  // Both at once, on an empty database.
  servers = await Promise.all(ports.map(startServer));
  await engines.nginx(port, ports);
  team = await createTeam(proxy);
});
afterAll(() => smtp.stop());

test('issues, notifications and presence cross between servers, and a mail and a webhook go out once', async () => {
  const { admin, member, slug, W, P } = team;
  const [ada, ben] = [at(servers[0], admin), at(servers[1], member)];
  const receiver = await WebhookReceiver.start();
  const webhook = await ada.post(`${W}/webhooks/`, { url: receiver.url, issue: true });
  const feeds = await Promise.all([ada, ben].map((one) => FeedClient.subscribed(one, slug)));

  const issue = await ada.post(`${P}/issues/`, { name: 'Crossing', assignee_ids: [member.id] });
  await feeds[1].hearOf(issue.id);
  await expect.poll(() => feeds[1].changes.map(({ entity }) => entity)).toContain('notification');
  const reply = await ben.post(`${P}/issues/`, { name: 'And back' });
  await feeds[0].hearOf(reply.id);

  let present;
  feeds[0].socket.on('presence', ({ user_ids }) => (present = user_ids.toSorted()));
  for (const { socket } of feeds) socket.emit('presence', { places: [`issue:${issue.id}`] });
  await expect.poll(() => present).toEqual([admin.id, member.id].toSorted());
  feeds[1].socket.close();
  await expect.poll(() => present).toEqual([admin.id]);

  await expect.poll(() => receiver.requests.length).toBe(2);
  await expect.poll(() => smtp.to(member).length).toBe(1);
  expect(receiver.requests.map(({ body }) => body.data.name)).toEqual(['Crossing', 'And back']);
  await ada.delete(`${W}/webhooks/${webhook.id}/`);
});

test('typing, carets and edits by REST cross, also after Redis has been away', async () => {
  const { admin, member, P } = team;
  const { id } = await admin.post(`${P}/pages/`, { name: 'Notes' });
  const ben = await editorAt(servers[1], member, `page:${id}`);
  await at(servers[0], admin).patch(`${P}/pages/${id}/`, { description_html: '<p>By REST</p>' });
  await expect.poll(ben.html).toBe('<p>By REST</p>');

  const ada = await editorAt(servers[0], admin, `page:${id}`);
  ada.addParagraph('Typed');
  ada.provider.setAwarenessField('name', 'Ada');
  await expect.poll(ben.html).toContain('Typed');
  await expect
    .poll(() => [...ben.provider.awareness.getStates().values()])
    .toContainEqual({ name: 'Ada' });

  await redis.kill();
  ben.addParagraph('Without Redis');
  await ben.acknowledged();
  await admin.post(`${P}/issues/`, { name: 'Without Redis' });
  await redis.startAgain();
  await expect.poll(ada.html).toContain('Without Redis');
  ada.addParagraph('With it again');
  await expect.poll(ben.html).toContain('With it again');
  expect((await admin.get(`${P}/pages/${id}/`)).description_html).toBe(ben.html());
});

test('files and imports are in S3, for either server', async () => {
  const { admin, slug, P } = team;
  const issue = await admin.post(`${P}/issues/`, { name: 'With a file' });
  const { id } = await attach(admin, slug, issue, 'notes.txt', 'Hello, bucket');
  const file = `${attachmentsPath(slug, issue)}/${id}/`;
  for (const server of servers) {
    const part = await at(server, admin).call('GET', file, undefined, { Range: 'bytes=7-' });
    expect([part.status, part.body]).toEqual([206, 'bucket']);
  }

  const dry = await at(servers[0], admin).post(
    `${P}/imports/`,
    formWith(jiraCsv(5), { dry_run: 'true' }),
  );
  await importEnded(admin, P, dry.id);
  await at(servers[1], admin).post(`${P}/imports/${dry.id}/run/`);
  await expect
    .poll(async () => (await allIssues(admin, P)).filter(({ name }) => name.startsWith('Task')))
    .toHaveLength(5);
  expect(await importEnded(admin, P, dry.id)).toMatchObject({ status: 'finished' });

  await s3.kill();
  expect(await admin.call('GET', file)).toMatchObject({
    status: 503,
    body: { error: expect.stringContaining('file storage') },
  });
});

test('guesses at a password are counted for all servers together', async () => {
  const guess = { email: team.outsider.email, password: 'not the password' };
  const statuses = [];
  for (let count = 0; count < 11; count += 1) {
    statuses.push(
      (await new Person(servers[count % 2]).call('POST', '/auth/sign-in/', guess)).status,
    );
  }
  expect(statuses.slice(-2)).toEqual([401, 429]);
});

test('a server with another secret does not start', async () => {
  const { process } = spawn('stranger', { SECRET_KEY: '' });
  await expect(process.ready).rejects.toThrow('Give them all the same SECRET_KEY');
});

const FAULTS = {
  async 'the primary of the replica set'() {
    await (await mongo.primary()).kill();
  },
  async 'the server that nginx has given the workspace'({ slug }) {
    const ports = await engines.serversOf(slug);
    expect(ports).toHaveLength(1);
    await servers.find(({ port }) => port === ports[0]).kill();
  },
};

test.each(Object.keys(FAULTS))('nothing acknowledged is lost at kill -9 of %s', async (victim) => {
  const own = await createTeam(proxy);
  const { admin, member, slug, P } = own;
  const { id } = await admin.post(`${P}/pages/`, { name: 'Notes' });
  const typing = await keepTyping(member, `page:${id}`, { workspace: slug });
  const writing = keepWriting(admin, P);
  const progress = () => [writing.acknowledged.length, typing.acknowledged.length];
  async function bothGoOn() {
    const before = progress();
    await expect
      .poll(() => progress().every((count, which) => count > before[which] + 20))
      .toBe(true);
  }
  await bothGoOn();
  await FAULTS[victim](own);
  await bothGoOn();
  typing.leave();
  await writing.stop();

  const issues = await allIssues(admin, P);
  const names = issues.map((row) => row.name);
  expect(names).toEqual(expect.arrayContaining(writing.acknowledged));
  expect(new Set(names).size).toBe(names.length);
  expect(issues.map((row) => row.sequence_id)).toEqual(issues.map((_, index) => index + 1));
  const { description_html } = await admin.get(`${P}/pages/${id}/`);
  expect(description_html).toContain(typing.acknowledged.map((line) => `<p>${line}</p>`).join(''));
});

test('through all of that, no mail was sent twice', () => {
  expect(smtp.to(team.member)).toHaveLength(1);
});
