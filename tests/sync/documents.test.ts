import { gunzipSync } from 'node:zlib';
import { MessageType } from '@hocuspocus/server';
import { GUEST, LIMITS, PRIVATE_PAGE } from '@slipway/shared-types';
import * as encoding from 'lib0/encoding';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { messageYjsUpdate } from 'y-protocols/sync';
import { stateStore, updateStore } from '../../api/src/core/documents/document-stores';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient, StockClient } from './document-clients';

const FIRST = '<p>First</p>';
const REFUSED = 4400;
const RIGHTS_CHANGED = 4403;

const server = useServer();
afterEach(() => vi.restoreAllMocks());

async function createPage(description_html = FIRST) {
  const team = await createTeam(server);
  const { id } = await team.admin.post(`${team.P}/pages/`, { name: 'Plan', description_html });
  const url = `${team.P}/pages/${id}/`;
  const storedHtml = async () => (await team.admin.get(url)).description_html;
  return { ...team, url, name: `page:${id}`, storedHtml };
}

const join = (...args) => new HocuspocusClient(...args).synced();
const tokenOf = async (person, W) => (await person.post(`${W}/api-tokens/`, { label: 'CI' })).token;

function sendUpdate(client, name, update) {
  const message = encoding.encode((encoder) => {
    encoding.writeVarString(encoder, name);
    encoding.writeVarUint(encoder, MessageType.Sync);
    encoding.writeVarUint(encoder, messageYjsUpdate);
    encoding.writeVarUint8Array(encoder, update);
  });
  client.socket.send(message);
}

describe('editing', () => {
  test('two people who write a description at once are both in its history', async () => {
    const { admin, member, P } = await createTeam(server);
    const { id } = await admin.post(`${P}/issues/`, { name: 'Shared' });
    const clients = [await join(admin, `issue:${id}`), await join(member, `issue:${id}`)];
    for (const client of clients) client.addParagraph('Mine');
    for (const client of clients) await client.acknowledged();
    await server.services.documents.saver.save(`issue:${id}`);
    const entries = (await admin.get(`${P}/issues/${id}/history/`)).slice(1);
    expect(new Set(entries.map(({ actor }) => actor))).toEqual(new Set([admin.id, member.id]));
  });

  test('the app’s provider and a stock y-websocket client edit one text', async () => {
    const { admin, member, W, name, storedHtml } = await createPage();
    const ada = await join(admin, name);
    const script = Person.withToken(server, await tokenOf(member, W));
    const ben = await new StockClient(script, name).synced();
    expect(ben.html()).toBe(FIRST);

    ada.addParagraph('From Ada');
    await expect.poll(ben.html).toContain('From Ada');
    ben.addParagraph('From Ben');
    await expect.poll(ada.html).toBe(`${FIRST}<p>From Ada</p><p>From Ben</p>`);
    expect(await storedHtml()).toBe(ada.html());

    ada.provider.setAwarenessField('user', { id: admin.id });
    await expect
      .poll(() => ben.provider.awareness.getStates().get(ada.doc.clientID))
      .toEqual({ user: { id: admin.id } });
  });

  test('an edit of an issue’s description, by token, touches the issue', async () => {
    const { admin, member, W, P } = await createTeam(server);
    const { id } = await admin.post(`${P}/issues/`, { name: 'Bug', description_html: FIRST });
    const token = await tokenOf(member, W);
    (await join(new Person(server), `issue:${id}`, { token })).addParagraph('Steps');
    await expect
      .poll(() => admin.get(`${P}/issues/${id}/`))
      .toMatchObject({ description_html: `${FIRST}<p>Steps</p>`, updated_by: member.id });
  });

  test('a REST edit is diffed into the live document, so unsent typing survives it', async () => {
    const { admin, member, url, name, storedHtml } = await createPage(`${FIRST}<p>Second</p>`);
    const [watcher, away] = [await join(admin, name), await join(member, name)];
    away.leave();
    away.body.get(0).get(0).insert(5, ' of all');

    await admin.patch(url, { description_html: `${FIRST}<p>Second thoughts</p>` });
    await expect.poll(watcher.html).toBe(`${FIRST}<p>Second thoughts</p>`);
    await join(member, name, { doc: away.doc });
    await expect.poll(storedHtml).toBe('<p>First of all</p><p>Second thoughts</p>');
  });
});

describe('storage', () => {
  test('an update is stored before it is acknowledged or shown (rule D1)', async () => {
    const { admin, member, name, storedHtml } = await createPage();
    const [ada, ben] = [await join(admin, name), await join(member, name)];
    await ada.acknowledged();
    const { documents } = server.services;
    const append = documents.append.bind(documents);
    let release;
    vi.spyOn(documents, 'append').mockImplementationOnce(async (...args) => {
      await new Promise((resolve) => (release = resolve));
      await append(...args);
    });

    ada.addParagraph('Held');
    await expect.poll(() => release).toBeDefined();
    // A round trip through both sockets, which anything sent earlier would have preceded.
    ben.addParagraph('Later');
    await expect.poll(ada.html).toContain('Later');
    await ben.acknowledged();
    expect(ada.provider.hasUnsyncedChanges).toBe(true);
    expect(ben.html()).not.toContain('Held');

    release();
    await ada.acknowledged();
    expect(await storedHtml()).toContain('Held');
  });

  test('an update that could not be stored is sent again (rule D1)', async () => {
    const { admin, name, storedHtml } = await createPage();
    const ada = await join(admin, name);
    vi.spyOn(server.services.documents, 'append').mockRejectedValueOnce(new Error('Disk full'));
    ada.addParagraph('Kept');
    await expect.poll(storedHtml).toBe(`${FIRST}<p>Kept</p>`);
    expect(ada.closes).toEqual([1013]);
    expect(server.faults.splice(0)).toMatchObject([{ err: { message: 'Disk full' } }]);
  });

  test('the first text appears once, also to clients that stay across a restart', async () => {
    const { admin, member, name, storedHtml } = await createPage();
    const [ada, ben] = await Promise.all([join(admin, name), join(member, name)]);
    await server.restart();
    ada.addParagraph('After');
    await expect.poll(ben.html).toBe(`${FIRST}<p>After</p>`);
    expect(await storedHtml()).toBe(`${FIRST}<p>After</p>`);
  });

  test('compaction leaves one state, without the text that was deleted', async () => {
    const { admin, name, storedHtml } = await createPage();
    const ada = await join(admin, name);
    for (let line = 0; line < 200; line += 1) ada.addParagraph(`Secret ${line}`);
    ada.body.delete(1, 200);
    ada.addParagraph('Last');
    await expect.poll(storedHtml).toBe(`${FIRST}<p>Last</p>`);

    const { database } = server.services;
    await expect.poll(() => database.collection(updateStore).countDocuments({ name })).toBe(0);
    const { state } = await database.collection(stateStore).findOne({ _id: name });
    const bytes = gunzipSync(state.value()).toString();
    expect(bytes).toContain('Last');
    expect(bytes).not.toContain('Secret');
  });

  test('a viewer’s edit is neither stored nor shown', async () => {
    const { admin, guest, name, storedHtml } = await createPage();
    const [ada, gil] = [await join(admin, name), await join(guest, name)];
    const stock = await new StockClient(guest, name).synced();
    expect(gil.provider.authorizedScope).toBe('readonly');
    for (const viewer of [gil, stock]) {
      viewer.addParagraph('Not allowed');
      viewer.provider.awareness.setLocalStateField('isDone', true);
      await expect
        .poll(() => ada.provider.awareness.getStates().get(viewer.doc.clientID))
        .toEqual({ isDone: true });
    }
    expect([ada.html(), await storedHtml()]).toEqual([FIRST, FIRST]);
  });

  test.each([
    ['noise', [9, 200, 200, 200]],
    ['text placed after itself', [1, 1, 7, 0, 0x84, 7, 0, 1, 120, 0]],
    ['text placed before its own future', [1, 1, 7, 0, 0x44, 7, 5, 1, 120, 0]],
    ['an item of no length', [1, 1, 7, 0, 0x04, 1, 1, 97, 0, 0]],
  ])('a malformed update is refused and not stored: %s', async (_kind, bytes) => {
    const { admin, member, name, storedHtml } = await createPage();
    const ben = await join(member, name);
    sendUpdate(ben, name, Uint8Array.from(bytes));
    await expect.poll(() => ben.closes).toEqual([REFUSED]);
    expect(await server.services.database.collection(updateStore).countDocuments({ name })).toBe(0);
    expect([(await join(admin, name)).html(), await storedHtml()]).toEqual([FIRST, FIRST]);
  });

  test('an update that would take a document past its limit is refused', async () => {
    const { admin, name, storedHtml } = await createPage();
    const ada = await join(admin, name);
    ada.addParagraph('x'.repeat(LIMITS.documentBytes));
    await expect.poll(() => ada.closes[0]).toBe(REFUSED);
    ada.leave();
    expect(await storedHtml()).toBe(FIRST);
  });
});

describe('access', () => {
  const membershipUrl = async ({ admin, member, P }) =>
    `${P}/members/${(await admin.get(`${P}/members/`)).find((row) => row.member_id === member.id).id}/`;

  test('a member who is made a guest comes back read-only (rule D2)', async () => {
    const team = await createPage();
    const [ada, ben] = [await join(team.admin, team.name), await join(team.member, team.name)];
    await team.admin.patch(await membershipUrl(team), { role: GUEST });
    await expect.poll(() => ben.provider.authorizedScope).toBe('readonly');
    expect([ada.closes, ben.closes]).toEqual([[], [RIGHTS_CHANGED]]);
  });

  test.each([
    ['leaving the project', async (team) => team.admin.delete(await membershipUrl(team))],
    ['leaving the workspace', ({ admin, member, W }) => admin.delete(`${W}/members/${member.id}/`)],
    ['the page going private', ({ admin, url }) => admin.patch(url, { access: PRIVATE_PAGE })],
    ['the page’s deletion', ({ admin, url }) => admin.delete(url)],
    ['the project’s deletion', ({ admin, P }) => admin.delete(`${P}/`)],
    ['signing out', ({ member }) => member.post('/auth/sign-out/')],
  ])('%s closes the socket and keeps it out (rule D2)', async (_change, change) => {
    const team = await createPage();
    const ben = await join(team.member, team.name);
    const stock = await new StockClient(team.member, team.name).synced();
    await change(team);
    await expect.poll(() => ben.refusal).toMatch(/not_found|unauthenticated/);
    expect(ben.closes[0]).toBe(RIGHTS_CHANGED);
    await expect.poll(() => stock.closes[0]).toBe(RIGHTS_CHANGED);
  });

  test('revoking a token closes its socket (rule D2)', async () => {
    const { member, W, name } = await createPage();
    const { id, token } = await member.post(`${W}/api-tokens/`, { label: 'CI' });
    const script = await join(new Person(server), name, { token });
    await member.delete(`${W}/api-tokens/${id}/`);
    await expect.poll(() => script.refusal).toBe('unauthenticated');
  });

  test('strangers, another workspace’s token and another site get nothing', async () => {
    const { admin, outsider, slug, name } = await createPage();
    await admin.post('/api/workspaces/', { name: 'Other', slug: `${slug}-2` });
    const foreignToken = await tokenOf(admin, `/api/workspaces/${slug}-2`);
    for (const [person, headers, refusal] of [
      [new Person(server), {}, 'unauthenticated'],
      [outsider, {}, 'not_found'],
      [Person.withToken(server, foreignToken), {}, 'not_found'],
      [admin, { Origin: 'https://elsewhere.example' }, 'forbidden'],
    ]) {
      const client = new HocuspocusClient(person, name, { headers });
      const stock = new StockClient(person, name, { headers });
      await expect.poll(() => client.refusal).toBe(refusal);
      await expect.poll(() => stock.closes[0]).toBe(RIGHTS_CHANGED);
      expect([client.body.length, stock.body.length]).toEqual([0, 0]);
    }
  });
});
