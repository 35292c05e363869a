import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PRIVATE_PAGE } from '@slipway/shared-types';
import { expect, onTestFinished, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { mentionOf, referenceTo } from '../support/markup';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient, StockClient } from './document-clients';

const server = useServer();
const GONE = 4404;

/** Someone without an account, behind a relay that keeps every byte which the server sends them. */
async function recordedVisitor() {
  const received = [];
  const relay = createServer((visitor) => {
    const upstream = connect(server.port, '127.0.0.1');
    const bytes = [];
    received.push(bytes);
    upstream.on('data', (chunk) => bytes.push(chunk));
    for (const [from, to] of [
      [visitor, upstream],
      [upstream, visitor],
    ]) {
      from.on('error', () => to.destroy()).pipe(to);
    }
    onTestFinished(() => void visitor.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const visitor = new Person({ url: `http://127.0.0.1:${relay.address().port}` });
  visitor.headers['Accept-Encoding'] = 'identity';
  return { visitor, recording: () => Buffer.concat(received.flat()).toString() };
}

async function watch(visitor, anchor) {
  const feed = new FeedClient(visitor);
  expect(await feed.subscribe({ anchor })).toMatchObject({ ok: true, audiences: [] });
  return feed;
}

function upload({ admin, W }, name, type) {
  const form = new FormData();
  form.append('file', new File([`bytes of ${name}`], name, { type }));
  return admin.post(`${W}/files/`, form);
}

const at = (anchor, rest = '') => `/api/public/anchor/${anchor}/${rest}`;
const statusOf = async (path) => (await new Person(server).call('GET', path)).status;

test('no byte that a visitor is sent holds anything private', async () => {
  const team = await createTeam(server);
  const { admin, member, guest, W, P, workspace } = team;
  const { visitor, recording } = await recordedVisitor();
  const post = (path, body) => admin.post(`${P}/${path}/`, body);
  await admin.patch(`${P}/`, { description: 'SECRET summary', inbox_view: true });
  const [label, hiddenLabel] = [
    await post('issue-labels', { name: 'Roadmap' }),
    await post('issue-labels', { name: 'SECRET label' }),
  ];
  const cycle = await post('cycles', { name: 'SECRET cycle' });
  const hidden = await post('issues', {
    name: 'SECRET issue',
    description_html: '<p>SECRET text</p>',
    label_ids: [hiddenLabel.id],
    assignee_ids: [admin.id],
  });
  const file = await upload(team, 'SECRET.pdf', 'application/pdf');
  const description_html =
    `<p>Open words ${referenceTo('issue', hidden)} ${mentionOf(guest)}</p>` +
    `<div data-type="file"><a href="${file.src}">SECRET.pdf</a></div>`;
  const fields = { label_ids: [label.id], assignee_ids: [member.id], cycle_id: cycle.id };
  const shown = await post('issues', {
    name: 'Shown',
    description_html,
    parent_id: hidden.id,
    ...fields,
  });
  const view = await post('views', {
    name: 'Plans',
    description: 'SECRET',
    filters: { labels: [label.id] },
  });
  const page = await post('pages', {
    name: 'Notes',
    description_html: '<p>SECRET first draft</p>',
  });
  await admin.patch(`${P}/pages/${page.id}/`, { description_html });
  const author = await new HocuspocusClient(admin, `page:${page.id}`).synced();
  author.provider.setAwarenessField('user', { name: 'SECRET presence' });
  author.doc.getMap('aside').set('note', 'SECRET map');

  const { anchor } = await post(`views/${view.id}/publish`);
  const { anchor: pageAnchor } = await post(`pages/${page.id}/publish`);
  const feeds = [await watch(visitor, anchor), await watch(visitor, pageAnchor)];
  const reader = await new StockClient(visitor, `anchor:${pageAnchor}`).synced();
  const comment_html = '<p>SECRET comment</p>';
  await post(`issues/${shown.id}/comments`, { comment_html });
  await post(`pages/${page.id}/comments`, { comment_html });
  await post(`issues/${shown.id}/issue-links`, { url: 'https://example.com/SECRET' });
  await post('issue-drafts', { name: 'SECRET draft', ...fields });
  await post('pages', { name: 'SECRET sub-page', parent_id: page.id });
  await admin.post(`${W}/invitations/`, { emails: [{ email: 'secret@example.com', role: 15 }] });
  await admin.patch(`${P}/issues/${hidden.id}/`, { name: 'SECRET renamed' });
  const leaving = await post('issues', { name: 'Leaving', ...fields });
  await feeds[0].hearOf(leaving.id);
  await admin.patch(`${P}/issues/${leaving.id}/`, { name: 'SECRET now', label_ids: [] });
  await admin.patch(`${P}/issues/${shown.id}/`, { name: 'Last change' });
  author.addParagraph('Last words');
  await feeds[0].hearOf(shown.id);
  await expect.poll(reader.html).toContain('Last words');

  const rests = [
    '',
    'issues/',
    `issues/${shown.id}/`,
    `issues/${hidden.id}/`,
    `images/${file.id}/`,
  ];
  for (const one of [anchor, pageAnchor])
    for (const rest of rests) await visitor.call('GET', at(one, rest));
  for (const path of [file.src, `${P}/issues/`, `${W}/sets/reference/`])
    await visitor.call('GET', path);
  const intruder = new StockClient(visitor, `page:${page.id}`);
  await expect.poll(() => intruder.closes).toHaveLength(1);

  const bytes = recording();
  for (const open of ['Last change', 'Open words', 'Last words', 'Roadmap', 'Ben'])
    expect(bytes).toContain(open);
  const ids = [admin, guest, hidden, hiddenLabel, cycle, file, workspace].map(({ id }) => id);
  for (const marker of ['SECRET', '@example.com', 'Ada', ...ids])
    expect(bytes).not.toContain(marker);
});

test('a board follows its project live, in frames without gaps, and can be walked by pages', async () => {
  const { admin, P, states } = await createTeam(server);
  const create = (name) => admin.post(`${P}/issues/`, { name });
  const [a, b] = [await create('a'), await create('b'), await create('c')];
  const { id, anchor, url } = await admin.post(`${P}/project-deploy-boards/`);
  expect(url).toBe(`${server.url}/spaces/issues/${anchor}`);
  const visitor = new Person(server);
  const feed = await watch(visitor, anchor);
  const first = await visitor.get(at(anchor, 'issues/?per_page=2'));

  await admin.patch(`${P}/issues/${b.id}/`, { state_id: states.completed });
  await feed.hearOf(b.id);
  await admin.delete(`${P}/issues/${a.id}/`);
  await feed.hearOf(a.id);
  await admin.patch(`${P}/project-deploy-boards/${id}/`, { view_props: { list: false } });
  await feed.hearOf(anchor);
  expect(feed.changes).toMatchObject([
    { entity: 'issue', op: 'put', data: { state_id: states.completed } },
    { entity: 'issue', op: 'remove', id: a.id },
    { entity: 'published', data: { view_props: { list: false, kanban: true } } },
  ]);
  expect(feed.frames.map(({ from }) => from)).toEqual([
    feed.subscription.seq,
    ...feed.frames.slice(0, -1).map(({ to }) => to),
  ]);
  expect(
    (await visitor.get(at(anchor, `issues/?cursor=${first.next_cursor}`))).results,
  ).toMatchObject([{ name: 'c' }]);
  const none = await admin.call('PATCH', `${P}/project-deploy-boards/${id}/`, {
    view_props: { kanban: false },
  });
  expect(none.body.error).toMatch(/at least one layout/);
});

test('a view’s visitors gain and lose issues when its filter changes', async () => {
  const { admin, P } = await createTeam(server);
  const mine = await admin.post(`${P}/issues/`, { name: 'Mine', assignee_ids: [admin.id] });
  const urgent = await admin.post(`${P}/issues/`, { name: 'Urgent', priority: 'urgent' });
  const { id } = await admin.post(`${P}/views/`, { filters: { assignees: ['me'] } });
  const feed = await watch(
    new Person(server),
    (await admin.post(`${P}/views/${id}/publish/`)).anchor,
  );
  await admin.patch(`${P}/views/${id}/`, { filters: { priority: ['urgent'] } });
  await feed.hearOf(urgent.id);
  expect(feed.changes).toMatchObject([
    { entity: 'published', data: { members: [] } },
    { op: 'remove', id: mine.id },
    { op: 'put', id: urgent.id },
  ]);
});

test('a view that has kept the usual layout is published in that', async () => {
  const { admin, P } = await createTeam(server);
  const { id } = await admin.post(`${P}/views/`, { display_filters: { group_by: 'priority' } });
  const { anchor } = await admin.post(`${P}/views/${id}/publish/`);
  expect((await new Person(server).get(at(anchor))).display_filters).toEqual({
    layout: 'list',
    group_by: 'priority',
    zoom: 'week',
  });
});

test.each([
  ['unpublishing', ({ admin, url }) => admin.delete(`${url}publish/`)],
  ['going private', ({ admin, url }) => admin.patch(url, { access: PRIVATE_PAGE })],
  ['the archive', ({ admin, url }) => admin.post(`${url}archive/`)],
  ['deletion', ({ admin, url }) => admin.delete(url)],
  ['switching pages off', ({ admin, P }) => admin.patch(`${P}/`, { page_view: false })],
  ['deleting the project', ({ admin, P }) => admin.delete(`${P}/`)],
])('%s cuts a page’s visitors off, and kills the link', async (_name, withdraw) => {
  const team = await createTeam(server);
  const url = `${team.P}/pages/${(await team.admin.post(`${team.P}/pages/`)).id}/`;
  const { anchor } = await team.admin.post(`${url}publish/`);
  const feed = await watch(new Person(server), anchor);
  const reader = await new StockClient(new Person(server), `anchor:${anchor}`).synced();
  await withdraw({ ...team, url });
  await feed.closed;
  expect(feed.changes).toEqual([{ entity: 'published', op: 'remove', id: anchor }]);
  await expect.poll(() => reader.closes).toEqual([GONE]);
  expect(await statusOf(at(anchor))).toBe(404);
  expect(await new FeedClient(new Person(server)).subscribe({ anchor })).toMatchObject({
    code: 'not_found',
  });
});

test('a visitor changes nothing, and sees the text once across a restart', async () => {
  const { admin, W } = await createTeam(server);
  const url = `${W}/pages/${(await admin.post(`${W}/pages/`, { description_html: '<p>One</p>' })).id}/`;
  const { anchor } = await admin.post(`${url}publish/`);
  const read = () => new StockClient(new Person(server), `anchor:${anchor}`).synced();
  const [vandal, other] = [await read(), await read()];
  vandal.addParagraph('Graffiti');
  await admin.patch(url, { description_html: '<p>Two</p>' });
  await expect.poll(other.html).toBe('<p>Two</p>');

  await server.restart();
  await admin.patch(url, { description_html: '<p>Two</p><p>Three</p>' });
  for (const { html } of [vandal, other]) await expect.poll(html).toBe('<p>Two</p><p>Three</p>');
  await admin.delete(`${url}publish/`);
  expect((await admin.post(`${url}publish/`)).anchor).not.toBe(anchor);
});

test('images in published text load for as long as they are in it, and other files never', async () => {
  const team = await createTeam(server);
  const { admin, P } = team;
  const [image, inComment] = [
    await upload(team, 'a.png', 'image/png'),
    await upload(team, 'b.png', 'image/png'),
  ];
  const disguised = await upload(team, 'c.pdf', 'application/pdf');
  const description_html = `<img src="${image.src}"><img src="${disguised.src}">`;
  const issue = await admin.post(`${P}/issues/`, { name: 'Shown', description_html });
  await admin.post(`${P}/issues/${issue.id}/comments/`, {
    comment_html: `<img src="${inComment.src}">`,
  });
  const page = await admin.post(`${P}/pages/`, { description_html });
  for (const [publishing, url, rest] of [
    ['project-deploy-boards', `${P}/issues/${issue.id}/`, `issues/${issue.id}/`],
    [`pages/${page.id}/publish`, `${P}/pages/${page.id}/`, ''],
  ]) {
    const { anchor } = await admin.post(`${P}/${publishing}/`);
    const statuses = () =>
      Promise.all(
        [image, inComment, disguised].map(({ id }) => statusOf(at(anchor, `images/${id}/`))),
      );
    const text = (await new Person(server).get(at(anchor, rest))).description_html;
    expect(text).toContain(`${at(anchor, `images/${image.id}/`)}"`);
    expect(await statuses()).toEqual([200, 404, 404]);
    await admin.patch(url, { description_html: '<p>No picture</p>' });
    expect(await statuses()).toEqual([404, 404, 404]);
  }
});
