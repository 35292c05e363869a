import { ACCEPTED, DECLINED, DUPLICATE, intakeSet, PENDING, SNOOZED } from '@slipway/shared-types';
import { afterEach, expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { mentionOf } from '../support/markup';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer({ RATE_LIMITS: 'on' });
afterEach(() => (server.time = undefined));

async function setUp() {
  const team = await createTeam(server);
  const { admin, P } = team;
  await admin.patch(`${P}/`, { inbox_view: true });
  const R = `${P}/inbox-issues`;
  const file = (name, by = team.guest, fields = {}) =>
    by.post(`${R}/`, { source: 'IN_APP', issue: { name, ...fields } });
  const names = async (query = '', by = admin) =>
    (await by.get(`${R}/${query}`)).results.map(({ issue }) => issue.name);
  const { anchor } = await admin.patch(`${P}/intake-settings/`, { is_form_enabled: true });
  const send = (body, to = anchor) =>
    new Person(server).call('POST', `/api/public/anchor/${to}/intake/`, body);
  return { ...team, R, file, names, send, anchor };
}

test('a request is in no list, count, search or published board until it is accepted', async () => {
  const { admin, member, guest, W, P, R, states, file } = await setUp();
  const { anchor } = await admin.post(`${P}/project-deploy-boards/`);
  const { id } = await file('Squeaky gate', guest, {
    description_html: '<p>Oil <script>x</script>it</p>',
    priority: 'high',
  });
  const counts = async () => [
    (await admin.get(`${P}/issues/`)).total_count,
    (await admin.get(`${W}/search/?search=squeaky`)).results.issue.length,
    (await admin.get(`/api/public/anchor/${anchor}/issues/`)).total_count,
  ];
  expect(await counts()).toEqual([0, 0, 0]);

  const verdict = {
    status: ACCEPTED,
    state_id: states.unstarted,
    issue: { assignee_ids: [admin.id] },
  };
  expect(await member.patch(`${R}/${id}/`, verdict)).toMatchObject({
    status: ACCEPTED,
    issue: { id, sequence_id: 1 },
  });
  await member.patch(`${R}/${id}/`, { status: ACCEPTED });
  expect(await counts()).toEqual([1, 1, 1]);
  expect(await guest.get(`${P}/issues/${id}/`)).toMatchObject({
    description_html: '<p>Oil it</p>',
    priority: 'high',
    state_id: states.unstarted,
    created_by: guest.id,
    assignee_ids: [admin.id],
    subscriber_ids: expect.arrayContaining([guest.id]),
  });
  expect((await member.call('PATCH', `${R}/${id}/`, { status: DECLINED })).status).toBe(409);
});

test('a request can be accepted again after its issue was deleted, and either can go alone', async () => {
  const { admin, P, R, file } = await setUp();
  const { id } = await file('Gate');
  await admin.patch(`${R}/${id}/`, { status: ACCEPTED });
  await admin.delete(`${P}/issues/${id}/`);
  await admin.patch(`${R}/${id}/`, { status: PENDING });
  const { issue } = await admin.patch(`${R}/${id}/`, {
    status: ACCEPTED,
    issue: { name: 'Side gate' },
  });
  await admin.delete(`${R}/${id}/`);
  expect(await admin.get(`${P}/issues/${issue.id}/`)).toMatchObject({
    name: 'Side gate',
    sequence_id: 2,
  });
  expect(await admin.post(`${P}/issues/${id}/restore/`)).toMatchObject({ name: 'Gate' });
});

test('declining, snoozing and duplicates fill the tabs, and a snooze ends by itself', async () => {
  const { admin, P, R, file, names } = await setUp();
  const original = await admin.post(`${P}/issues/`, { name: 'Original' });
  const [a, b, c] = [
    await file('a'),
    await file('b'),
    await file('c'),
    await file('d', admin, { priority: 'low' }),
  ];
  const refusal = async (body) => (await admin.call('PATCH', `${R}/${a.id}/`, body)).body.fields;
  expect(await refusal({ status: SNOOZED })).toHaveProperty('snoozed_till');
  expect(await refusal({ status: DUPLICATE, issue: { name: 'Lost' } })).toHaveProperty(
    'duplicate_to',
  );

  await admin.patch(`${R}/${a.id}/`, { status: DECLINED });
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
  await admin.patch(`${R}/${b.id}/`, { snoozed_till: tomorrow });
  expect(await admin.patch(`${R}/${c.id}/`, { duplicate_to: original.id })).toMatchObject({
    status: DUPLICATE,
    duplicate_issue_detail: { name: 'Original', sequence_id: 1 },
  });
  expect(await names('?status=-2,0')).toEqual(['d', 'b']);
  expect(await names('?status=1,-1,2&order_by=sequence_id')).toEqual(['a', 'c']);
  expect(await names('?order_by=-issue__updated_at')).toEqual(['c', 'b', 'a', 'd']);
  expect(
    await names(`?priority=low&created_by=${admin.id}&labels=None&created_at=1_days;after;ago`),
  ).toEqual(['d']);
  expect(await names('?status=-2')).toEqual(['d']);
  server.time = tomorrow;
  expect(await names('?status=-2')).toEqual(['d', 'b']);
  server.time = undefined;
  expect(await admin.patch(`${R}/${b.id}/`, { snoozed_till: null })).toMatchObject({
    status: PENDING,
  });
});

test('a walk of pending requests meets each once while they are triaged', async () => {
  const { admin, R, file, names } = await setUp();
  for (const name of 'abcd') await file(name);
  const first = await admin.get(`${R}/?status=-2&per_page=2`);
  for (const { id } of first.results) await admin.patch(`${R}/${id}/`, { status: DECLINED });
  expect(await names(`?status=-2&cursor=${first.next_cursor}`)).toEqual(['b', 'a']);
});

test('a guest sees and edits only their own open requests, and triages none', async () => {
  const { admin, guest, slug, W, R, project, file, names, send } = await setUp();
  const feed = await FeedClient.subscribed(guest, slug);
  const others = await file('Secret', admin);
  await send({ name: 'Secret too', email: 'secret@example.com' });
  const own = await file('Mine');
  await feed.hearOf(own.id);
  expect(
    JSON.stringify([feed.frames, await guest.get(`${W}/sets/${intakeSet(project.id)}/`)]),
  ).not.toMatch(/secret/i);
  expect(await names('', guest)).toEqual(['Mine']);

  const status = async ({ id }, body) => (await guest.call('PATCH', `${R}/${id}/`, body)).status;
  expect(await status(others, { issue: { name: 'x' } })).toBe(404);
  expect(await status(own, { issue: { name: 'Still mine' } })).toBe(200);
  expect(await status(own, { issue: { assignee_ids: [admin.id] } })).toBe(403);
  expect(await status(own, { status: ACCEPTED })).toBe(403);
  await admin.patch(`${R}/${own.id}/`, { status: DECLINED });
  expect(await status(own, { issue: { name: 'Again' } })).toBe(403);
});

test('a visitor’s words stay words, and a bot is thanked but not kept', async () => {
  const { admin, R, send } = await setUp();
  const person = await send({
    name: 'Lost key',
    description: '<b>Help</b>\r\n\r\nplease',
    email: 'Kim@Example.com',
  });
  await send({
    name: 'Markup',
    description_html: `<p>${mentionOf(admin)}</p><img src="https://example.com/a.png">`,
  });
  const bot = await send({ name: 'Pills', website: 'https://example.com' });
  expect([bot.status, Object.keys(bot.body)]).toEqual([person.status, Object.keys(person.body)]);
  expect((await admin.get(`${R}/`)).results).toMatchObject([
    { issue: { description_html: '<p>@Someone</p><p>[image]</p>' } },
    {
      source: 'FORM',
      requester_email: 'kim@example.com',
      issue: { name: 'Lost key', description_html: '<p>&lt;b&gt;Help&lt;/b&gt;</p><p>please</p>' },
    },
  ]);
  expect((await send({ name: ' ' })).body.fields).toHaveProperty('name');
  expect((await send({ name: 'x', description: 'x'.repeat(20_001) })).body.error).toMatch(
    /at most 20000/,
  );
});

test('the admins hear of a request until it is settled, and its filer hears each verdict', async () => {
  const { admin, member, guest, W, P, R, file, send } = await setUp();
  const inbox = async (person, query = '') =>
    (await person.get(`${W}/users/notifications/${query}`)).results.map(
      ({ title, message }) => `${title.replace(/^Request in Engine: (.+)/, '“$1”')}: ${message}`,
    );
  const { id } = await file('Gate');
  const { body: visitors } = await send({ name: 'Key' });
  await file('My own', admin);
  expect(await inbox(admin)).toEqual([
    '“Key”: A visitor sent a request',
    '“Gate”: Gil filed a request',
  ]);
  expect([await inbox(member), await inbox(guest)]).toEqual([[], []]);

  await member.patch(`${R}/${id}/`, { snoozed_till: '2099-01-01T00:00:00Z' });
  expect(await inbox(guest)).toEqual([]);
  const { id: duplicate_to } = await admin.post(`${P}/issues/`, { name: 'Known' });
  for (const [verdict, deed] of [
    [{ status: DECLINED }, 'declined your request'],
    [{ duplicate_to }, 'marked your request as a duplicate'],
    [{ status: PENDING }, 'reopened your request'],
    [{ status: ACCEPTED }, 'accepted your request'],
  ]) {
    await member.patch(`${R}/${id}/`, verdict);
    expect(await inbox(guest)).toEqual([`“Gate”: Ben ${deed}`]);
  }
  expect(await inbox(admin, '?read=false')).toEqual(['“Key”: A visitor sent a request']);

  await member.delete(`${P}/issues/${id}/`);
  expect(await inbox(guest)).toEqual(['“Gate”: Ben accepted your request']);
  await member.delete(`${R}/${visitors.id}/`);
  expect(await inbox(admin)).toEqual(['“Gate”: Gil filed a request']);
});

test('renewing kills the old link, and each switch closes its channel', async () => {
  const { admin, guest, P, R, send } = await setUp();
  const { anchor } = await admin.post(`${P}/publish-intake-regenerate/`);
  const statuses = async () => [
    (await send({ name: 'x' }, anchor)).status,
    (await guest.call('POST', `${R}/`, { issue: { name: 'x' } })).status,
  ];
  expect([(await send({ name: 'x' })).status, ...(await statuses())]).toEqual([404, 201, 201]);
  await admin.patch(`${P}/intake-settings/`, { is_in_app_enabled: false });
  expect(await statuses()).toEqual([201, 403]);
  await admin.patch(`${P}/intake-settings/`, { is_in_app_enabled: true, is_form_enabled: false });
  expect(await statuses()).toEqual([404, 201]);
  await admin.patch(`${P}/intake-settings/`, { is_form_enabled: true });
  await admin.patch(`${P}/`, { inbox_view: false });
  expect(await statuses()).toEqual([404, 403]);
});

test('one address sends at most 60 forms in ten minutes', async () => {
  const { send } = await setUp();
  await server.services.limits.reset('formSender', '127.0.0.1');
  const answers = await Promise.all(Array.from({ length: 61 }, () => send({ name: 'Again' })));
  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused.map(({ status, headers }) => [status, headers.has('Retry-After')])).toEqual([
    [429, true],
  ]);
});
