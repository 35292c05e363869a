import { LIMITS } from '@slipway/shared-types';
import { readHtml } from '@slipway/shared-types/editor';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient, StockClient } from './document-clients';

const FIRST = '<p>First</p>';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});
afterEach(() => (server.time = undefined));

async function createPage(base = team.P, description_html = FIRST) {
  const { admin } = team;
  const { id } = await admin.post(`${base}/pages/`, { name: 'Plan', description_html });
  const url = `${base}/pages/${id}/`;
  const storedHtml = async () => (await admin.get(url)).description_html;
  async function history() {
    const versions = await admin.get(`${url}versions/`);
    return Promise.all(versions.toReversed().map((one) => admin.get(`${url}versions/${one.id}/`)));
  }
  return { url, name: `page:${id}`, storedHtml, history };
}

const join = (...args) => new HocuspocusClient(...args).synced();
const inBase64 = (update) => ({ description_binary: Buffer.from(update).toString('base64') });

describe('description/', () => {
  async function download(url) {
    const answer = await fetch(`${server.url}${url}description/`, {
      headers: { Cookie: team.member.cookie },
    });
    const doc = new Y.Doc();
    Y.applyUpdate(doc, new Uint8Array(await answer.arrayBuffer()));
    return doc;
  }

  test('an edit of the downloaded state merges with what was typed meanwhile', async () => {
    const { url, name } = await createPage(team.W);
    const [ada, copy] = [await join(team.admin, name), await download(url)];
    expect(readHtml(copy)).toBe(FIRST);
    ada.addParagraph('Typed');
    await ada.acknowledged();
    copy.getXmlFragment('default').get(0).get(0).insert(5, ' of all');
    const answer = await team.member.patch(
      `${url}description/`,
      inBase64(Y.encodeStateAsUpdate(copy)),
    );
    expect(answer.description_html).toBe('<p>First of all</p><p>Typed</p>');
    await expect.poll(ada.html).toBe(answer.description_html);
  });

  test('a malformed, an oversized and a missing update leave the text as it is', async () => {
    const { url, storedHtml } = await createPage();
    const large = await download(url);
    large.getXmlFragment('default').get(0).get(0).insert(0, 'x'.repeat(LIMITS.documentBytes));
    for (const [body, status, error] of [
      [inBase64([9, 200, 200, 200]), 400, /not a Yjs update/],
      [inBase64([1, 1, 7, 0, 0x84, 7, 0, 1, 120, 0]), 400, /not a Yjs update/],
      [{ description_binary: '***' }, 400, /Base64/],
      [inBase64(Y.encodeStateAsUpdate(large)), 413, /at most 10 MB/],
      [{}, 400, /description_html or description_binary/],
    ]) {
      const answer = await team.admin.call('PATCH', `${url}description/`, body);
      expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(error) } });
    }
    expect(await storedHtml()).toBe(FIRST);
  });
});

test.each(['lock', 'archive'])('%s holds at once on open sockets (rule D2)', async (action) => {
  const { admin, member, W } = team;
  const { url, name, storedHtml } = await createPage(W);
  const { token } = await member.post(`${W}/api-tokens/`, { label: action });
  const ada = await join(admin, name);
  const script = await new StockClient(Person.withToken(server, token), name).synced();

  await admin.post(`${url}${action}/`);
  await expect.poll(() => ada.provider.authorizedScope).toBe('readonly');
  await expect.poll(() => script.closes).toEqual([1013]);
  await script.synced();
  script.addParagraph('Meanwhile');
  script.provider.awareness.setLocalStateField('isDone', true);
  await expect
    .poll(() => ada.provider.awareness.getStates().get(script.doc.clientID))
    .toEqual({ isDone: true });
  expect(await storedHtml()).toBe(FIRST);

  await admin.delete(`${url}${action}/`);
  await expect.poll(() => ada.provider.authorizedScope).toBe('read-write');
});

describe('versions', () => {
  test('one begins with another author, after ten minutes, and before words are lost', async () => {
    const { admin, member } = team;
    const { url, history } = await createPage();
    const write = (by, words) => by.patch(url, { description_html: `<p>${words}</p>` });
    await write(admin, 'First dra');
    await write(admin, 'First draft of the plan');
    await write(member, 'First draft of the whole plan');
    await write(member, 'Oops');
    server.time = new Date(Date.now() + 11 * 60_000).toISOString();
    await write(member, 'Oops, sorry');
    expect((await history()).map((one) => [one.author_ids, one.description_html])).toEqual([
      [[admin.id], FIRST],
      [[admin.id], '<p>First draft of the plan</p>'],
      [[member.id], '<p>First draft of the whole plan</p>'],
      [[member.id], '<p>Oops</p>'],
      [[member.id], '<p>Oops, sorry</p>'],
    ]);
  });

  test('a restore is seen live, keeps what had just been typed, and is itself a version', async () => {
    const { admin, member } = team;
    const { url, name, history } = await createPage();
    const [first] = await history();
    const ada = await join(admin, name);
    ada.addParagraph('Just typed');
    await ada.acknowledged();

    await member.post(`${url}versions/${first.id}/restore/`);
    await expect.poll(ada.html).toBe(FIRST);
    ada.addParagraph('Later');
    await ada.acknowledged();
    expect(await history()).toMatchObject([
      { description_html: FIRST, restored_from: null },
      { description_html: `${FIRST}<p>Just typed</p>`, owned_by: admin.id },
      { description_html: FIRST, owned_by: member.id, restored_from: first.id },
      { description_html: `${FIRST}<p>Later</p>`, restored_from: null },
    ]);
  });

  test('a blank page has none, and another page’s cannot be read or restored', async () => {
    const [blank, other] = [await createPage(team.P, ''), await createPage()];
    const [{ id }] = await other.history();
    expect(await blank.history()).toEqual([]);
    expect((await team.admin.call('GET', `${blank.url}versions/${id}/`)).status).toBe(404);
    expect((await team.admin.call('POST', `${blank.url}versions/${id}/restore/`)).status).toBe(404);
  });
});
