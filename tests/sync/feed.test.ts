import { MEMBER, newId } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { allIssues } from '../support/paging';
import { Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

test('changes arrive in order and once each, through catch-up into live delivery (rules R3, R4)', async () => {
  const { admin, member, slug, W, P } = await createTeam(server);
  const { seq: since } = await member.get(`${W}/sets/reference/`);
  const create = (count) =>
    Promise.all(Array.from({ length: count }, () => admin.post(`${P}/issues/`, { name: 'New' })));
  await create(30);
  const [feed] = await Promise.all([FeedClient.subscribed(member, slug, { since }), create(30)]);
  await feed.hearOf((await create(1))[0].id);

  expect(feed.changes.map((change) => change.data.sequence_id)).toEqual(
    Array.from({ length: 61 }, (_, index) => index + 1),
  );
  expect(feed.frames.map((frame) => frame.from)).toEqual([
    since,
    ...feed.frames.slice(0, -1).map((frame) => frame.to),
  ]);
});

test('the feed works by polling where WebSockets do not', async () => {
  const { admin, member, slug, P } = await createTeam(server);
  const feed = new FeedClient(member, { transports: ['polling'] });
  await feed.subscribe({ workspace: slug });
  await feed.hearOf((await admin.post(`${P}/issues/`, { name: 'Polled' })).id);
  expect(feed.changes).toMatchObject([{ entity: 'issue', op: 'put', data: { name: 'Polled' } }]);
});

test('the feed refuses those who are signed out or outside the workspace, and malformed messages', async () => {
  const { admin, outsider, slug } = await createTeam(server);
  const signedOut = { code: 'unauthenticated' };
  for (const options of [{ query: { workspace: slug } }, { auth: { token: 'wrong' } }]) {
    expect(await new FeedClient(new Person(server), options).opened).toMatchObject(signedOut);
  }
  const { socket: visitor } = new FeedClient(new Person(server));
  expect(await visitor.emitWithAck('subscribe', { workspace: slug })).toMatchObject(signedOut);
  expect(await visitor.emitWithAck('push', { mutations: [] })).toMatchObject(signedOut);
  expect(await new FeedClient(outsider).subscribe({ workspace: slug })).toMatchObject({
    ok: false,
    code: 'not_found',
  });
  const feed = new FeedClient(admin);
  expect(await feed.subscribe({ workspace: { $ne: '' } })).toMatchObject({
    ok: false,
    code: 'invalid',
  });
  expect(await feed.socket.emitWithAck('push', null)).toMatchObject({ ok: false, code: 'invalid' });
});

test('nothing of a private project reaches someone outside it, live, in catch-up or in a set (rule R1)', async () => {
  const team = await createTeam(server);
  const { admin, member, slug, W, P } = team;
  const live = await FeedClient.subscribed(member, slug);
  const secret = await createProject(team, { name: 'Secret project', network: 0 });
  await admin.post(`${secret.P}/issue-labels/`, { name: 'Secret label' });
  await admin.post(`${secret.P}/pages/`, { name: 'Secret page' });
  await admin.delete(
    `${secret.P}/issues/${(await admin.post(`${secret.P}/issues/`, { name: 'Secret issue' })).id}/`,
  );
  const { id } = await admin.post(`${P}/issues/`, { name: 'Open' });
  const late = await FeedClient.subscribed(member, slug, { since: 0 });
  await Promise.all([live.hearOf(id), late.hearOf(id)]);

  const seen = JSON.stringify([live.frames, late.frames, await member.get(`${W}/sets/reference/`)]);
  expect(seen).not.toContain('Secret');
  expect(seen).not.toContain(secret.project.id);
  for (const kind of ['issues', 'trash']) {
    expect((await member.call('GET', `${W}/sets/${kind}:${secret.project.id}/`)).status).toBe(404);
  }
});

test('a page that goes private is removed without data, and catch-up does not show it as it was (rules R1, R2)', async () => {
  const { admin, member, slug, P } = await createTeam(server);
  const live = await FeedClient.subscribed(member, slug);
  const page = await admin.post(`${P}/pages/`, { name: 'Once public' });
  await admin.patch(`${P}/pages/${page.id}/`, { access: 1, name: 'Now private' });
  const { id } = await admin.post(`${P}/issues/`, { name: 'Last' });
  const late = await FeedClient.subscribed(member, slug, { since: live.subscription.seq });
  await Promise.all([live.hearOf(id), late.hearOf(id)]);

  expect(live.changes.map((change) => [change.op, change.data?.name])).toEqual([
    ['put', 'Once public'],
    ['remove', undefined],
    ['put', 'Last'],
  ]);
  expect(JSON.stringify(late.frames)).not.toMatch(/Once public|Now private/);
});

test('gained and lost audiences travel in the feed, and removal closes it (rule R6)', async () => {
  const team = await createTeam(server);
  const { admin, member, slug, W } = team;
  const feed = await FeedClient.subscribed(member, slug);
  const { project } = await createProject(team, { network: 0 }, [[member, MEMBER]]);
  await expect.poll(() => feed.frames.at(-1)?.audiences).toContain(`project:${project.id}`);
  await admin.delete(`${W}/members/${member.id}/`);
  await feed.closed;
  expect(feed.frames.at(-1)).toMatchObject({ audiences: [], changes: [] });
});

test('a cursor that retention has passed, or from another epoch, is told to load afresh (rule R5)', async () => {
  const { admin, slug, P } = await createTeam(server);
  const feed = await FeedClient.subscribed(admin, slug);
  const { seq, epoch, workspace_id } = feed.subscription;
  const isReset = async (request) => (await feed.subscribe({ workspace: slug, ...request })).reset;
  await admin.post(`${P}/issues/`, { name: 'Old' });
  await server.services.changeLog.dropBefore(workspace_id, '2020-01-01T00:00:00.000Z');
  expect(await isReset({ since: 0, epoch })).toBe(false);

  await server.services.changeLog.dropBefore(workspace_id, '2999-01-01T00:00:00.000Z');
  expect(
    await server.services.database.db.collection('change_log').countDocuments({ workspace_id }),
  ).toBe(0);
  expect(await isReset({ since: seq, epoch })).toBe(true);
  expect(await isReset({ since: seq + 1, epoch })).toBe(false);
  expect(await isReset({ since: seq + 2, epoch })).toBe(true);
  expect(await isReset({ since: seq + 1, epoch: newId() })).toBe(true);
});

test('a repeated call is answered as the first time and applied once, also after a restart (rule W5)', async () => {
  const { admin, slug, P, project } = await createTeam(server);
  const feed = await FeedClient.subscribed(admin, slug);
  const id = newId();
  const calls = [
    feed.number('issue.update', { id, patch: { name: 'Too early' } }),
    feed.number('issue.create', { id, project_id: project.id, name: 'Once' }),
    feed.number('issue.explode', {}),
  ];
  const refusals = (outcomes) => outcomes.map((outcome) => outcome.refusal?.code);
  expect(refusals(await feed.push(...calls))).toEqual(['not_found', undefined, 'invalid']);
  await feed.hearOf(id);
  expect(feed.frames[0].confirmed).toEqual({ [feed.clientId]: 2 });

  await server.restart();
  const again = await FeedClient.subscribed(admin, slug);
  expect(refusals(await again.push(...calls))).toEqual(['not_found', undefined, 'invalid']);
  expect(await allIssues(admin, P)).toMatchObject([{ name: 'Once' }]);
});

test('a call after a gap is refused, and runs once the gap is filled (rule W5)', async () => {
  const { admin, slug, project } = await createTeam(server);
  const feed = await FeedClient.subscribed(admin, slug);
  const [first, second] = ['A', 'B'].map((name) =>
    feed.number('issue.create', { id: newId(), project_id: project.id, name }),
  );
  expect(await feed.push(second)).toMatchObject([{ refusal: { code: 'gap' } }]);
  expect((await feed.push(first, second)).map((outcome) => outcome.refusal)).toEqual([
    undefined,
    undefined,
  ]);
});

test('a client cannot send the server’s own mutations, nor get round a policy (rule W1)', async () => {
  const { guest, slug, project } = await createTeam(server);
  const feed = await FeedClient.subscribed(guest, slug);
  const outcomes = await feed.push(
    feed.number('workspace.create', { name: 'Mine', slug: 'mine' }),
    feed.number('issue.create', { id: newId(), project_id: project.id, name: 'By a guest' }),
    feed.number('member.update', { id: guest.id, patch: { role: 20 } }),
  );
  expect(outcomes.map((outcome) => outcome.refusal.code)).toEqual([
    'invalid',
    'forbidden',
    'forbidden',
  ]);
});

test('two people’s changes to one issue both survive (rule W3)', async () => {
  const { admin, member, slug, P } = await createTeam(server);
  const { id } = await admin.post(`${P}/issues/`, { name: 'Shared' });
  const [one, two] = [
    await FeedClient.subscribed(admin, slug),
    await FeedClient.subscribed(member, slug),
  ];
  await Promise.all([
    one.push(
      one.number('issue.update', {
        id,
        patch: { priority: 'high' },
        add: { assignee_ids: [admin.id] },
      }),
    ),
    two.push(
      two.number('issue.update', {
        id,
        patch: { name: 'Renamed' },
        add: { assignee_ids: [member.id] },
      }),
    ),
  ]);
  const issue = await admin.get(`${P}/issues/${id}/`);
  expect(issue).toMatchObject({ name: 'Renamed', priority: 'high' });
  expect(issue.assignee_ids.toSorted()).toEqual([admin.id, member.id].toSorted());
});

test('presence is shown to those who may read the place, and ends with the socket', async () => {
  const team = await createTeam(server);
  const { admin, member, guest, slug } = team;
  const { P } = await createProject(team, { network: 0 }, [[member, MEMBER]]);
  const place = `issue:${(await admin.post(`${P}/issues/`, { name: 'Watched' })).id}`;
  const feeds = await Promise.all(
    [guest, admin, member].map((person) => FeedClient.subscribed(person, slug)),
  );
  const heard = feeds.map(() => []);
  for (const [index, { socket }] of feeds.entries()) {
    socket.on('presence', (update) => heard[index].push(update.user_ids.toSorted()));
    socket.emit('presence', { places: [place] });
  }
  await expect.poll(() => heard[1].at(-1)).toEqual([admin.id, member.id].toSorted());
  feeds[2].socket.close();
  await expect.poll(() => heard[1].at(-1)).toEqual([admin.id]);
  expect(heard[0]).toEqual([]);
});
