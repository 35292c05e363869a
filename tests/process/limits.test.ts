import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { attachmentsPath, newId } from '@slipway/shared-types';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import * as Y from 'yjs';
import { stopLeftOverMongod } from '../../api/src/core/database/embedded/left-over-mongod';
import { SlipwayProcess } from '../../scripts/slipway-process';
import { announce } from '../support/attach';
import { FeedClient } from '../support/feed-client';
import { formWith } from '../support/jira-csv';
import { expandingWorkbook, formOfSize, MB, sendRaw, spaces } from '../support/large-bodies';
import { scratchFolder } from '../support/scratch-folder';
import { createTeam } from '../support/team';
import { HocuspocusClient, StockClient } from '../sync/document-clients';

const HEAP_MB = 256;
const RESIDENT_MB = 640;

let dataDir, slipway, team, admin, W, P, issue;
beforeAll(async () => {
  dataDir = await scratchFolder();
  const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB}`;
  const settings = { DATA_DIR: dataDir, RATE_LIMITS: 'off', NODE_OPTIONS };
  slipway = new SlipwayProcess({ build: inject('build'), settings });
  team = await createTeam({ url: (await slipway.ready).replace('localhost', '127.0.0.1') });
  ({ admin, W, P } = team);
  issue = await admin.post(`${P}/issues/`, { name: 'First' });
});

afterAll(async () => {
  await slipway.stop();
  await stopLeftOverMongod(join(dataDir, 'mongodb'));
  await rm(dataDir, { recursive: true, force: true });
});

async function expectRefusal(answering, limit) {
  const { status, body } = await answering;
  expect(body.error).toContain(limit);
  expect(body.error.length).toBeLessThan(3000);
  expect([400, 413]).toContain(status);
}

const post = (path, body) => admin.call('POST', path, body);
const newPage = () => admin.post(`${P}/pages/`, { name: 'Page' });
const ids = (count) => Array.from({ length: count }, newId);
const JSON_TYPE = { 'Content-Type': 'application/json' };

test.each(['issues', 'pages', 'issue-labels', 'states', 'cycles', 'modules', 'views'])(
  'a name in %s can have 255 characters and no more',
  async (path) => {
    await expectRefusal(post(`${P}/${path}/`, { name: 'n'.repeat(256) }), '255 characters');
    await admin.post(`${P}/${path}/`, { name: 'n'.repeat(255) });
  },
);

test('a project identifier is 1 to 12 letters and digits', async () => {
  for (const identifier of ['', 'A'.repeat(13), 'A-1']) {
    await expectRefusal(post(`${W}/projects/`, { name: 'Other', identifier }), '1 to 12');
  }
  await admin.post(`${W}/projects/`, { name: 'Other', identifier: 'A'.repeat(12) });
});

test('a comment can be 256 KB, counted in bytes and with its markup', async () => {
  const path = `${P}/issues/${issue.id}/comments/`;
  for (const comment_html of ['c'.repeat(MB / 4 + 1), 'é'.repeat(MB / 7), '&'.repeat(MB / 8)]) {
    await expectRefusal(post(path, { comment_html }), '256 KB');
  }
  await admin.post(path, { comment_html: `<p>${'c'.repeat(MB / 4 - 7)}</p>` });
});

test('a call names at most 1,000 issues, and a page holds at most 1,000', async () => {
  const edit = { issue_ids: ids(1001), properties: { priority: 'low' } };
  await expectRefusal(post(`${P}/bulk-operation-issues/`, edit), '1000');
  const named = { issue_ids: ids(1001) };
  await expectRefusal(post(`${P}/bulk-archive-issues/`, named), '1000');
  await expectRefusal(admin.call('DELETE', `${P}/bulk-delete-issues/`, named), '1000');
  for (const list of [`${P}/issues/`, `${P}/inbox-issues/`, `${W}/users/notifications/`]) {
    await expectRefusal(admin.call('GET', `${list}?per_page=1001`), '1000');
    await expectRefusal(admin.call('GET', `${list}?cursor=1001:0:0`), '1000');
    await admin.get(`${list}?per_page=1000`);
  }
});

describe('a body', () => {
  const send = (parts, headers) =>
    sendRaw(admin, `${P}/issues/`, parts, { ...JSON_TYPE, ...headers });

  test('is refused past 30 MB, whether its length is given, left out or compressed', async () => {
    await expectRefusal(send([], { 'Content-Length': 2000 * MB }), '30 MB');
    await expectRefusal(send(spaces(2000)), '30 MB');
    const expanding = Array.from({ length: 2000 }).fill(gzipSync(Buffer.alloc(MB, ' ')));
    await expectRefusal(send(expanding, { 'Content-Encoding': 'gzip' }), '30 MB');
  });

  test('is refused past 1 MB as a form, or where no sign-in is needed', async () => {
    const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
    await expectRefusal(send(spaces(2), form), 'at most 1 MB');
    await expectRefusal(sendRaw(admin, '/auth/sign-in/', spaces(2), JSON_TYPE), 'at most 1 MB');
  });

  test('is refused before it is parsed if it nests too deeply or holds too many values', async () => {
    await expectRefusal(send(['['.repeat(10 * MB), ']'.repeat(10 * MB)]), '100 levels');
    await expectRefusal(send([`[${'{},'.repeat(9 * MB)}{}]`]), '100000 values');
  });

  test('that is wrong throughout gets a short answer', async () => {
    await expectRefusal(post(`${P}/issues/`, { ['k'.repeat(5 * MB)]: 1 }), 'not a known field');
    const emails = Array.from({ length: 49_000 }, () => ({}));
    await expectRefusal(post(`${W}/invitations/`, { emails }), 'at most 1000');
  });

  test('is measured in the same way on the feed, which stays open', async () => {
    const feed = await FeedClient.subscribed(admin, team.slug);
    const answerTo = (json) => {
      const answer = new Promise((resolve) => (feed.socket.acks[99] = resolve));
      feed.socket.io.engine.write(`299["push",${json}]`);
      return answer;
    };
    expect((await answerTo('['.repeat(5 * MB) + ']'.repeat(5 * MB))).error).toContain('100 levels');
    expect((await answerTo(`[${'{},'.repeat(9 * MB)}{}]`)).error).toContain('100000 values');
    const mutations = Array.from({ length: 101 }, () => feed.number('issue.update', {}));
    expect((await feed.socket.emitWithAck('push', { mutations })).error).toContain('at most 100');
  });
});

function nest(doc, levels) {
  let holder = doc.getXmlFragment('default');
  for (let level = 0; level < levels; level += 1) {
    const inner = new Y.XmlElement('blockquote');
    holder.push([inner]);
    holder = inner;
  }
}

function write(doc, megabytes, letter = 'd') {
  const paragraph = new Y.XmlElement('paragraph');
  paragraph.insert(0, [new Y.XmlText(letter.repeat(megabytes * MB))]);
  doc.getXmlFragment('default').push([paragraph]);
}

function multiply(doc) {
  const rules = Array.from({ length: 100_001 }, () => new Y.XmlElement('horizontalRule'));
  doc.getXmlFragment('default').push(rules);
}

const PAST_A_LIMIT = [
  ['100000 elements', multiply],
  ['10 MB', (doc) => write(doc, 3, '&')],
  ['10 MB', (doc) => write(doc, 10)],
  ['10 MB', (doc) => write(doc, 21)],
  ['100 levels', (doc) => doc.transact(() => nest(doc, 500))],
];

describe('a document', () => {
  test.each([
    ['10 MB', 'd'.repeat(10 * MB + 1)],
    ['10 MB', '>'.repeat(3 * MB)],
    ['100000 HTML elements', '<p>d</p>'.repeat(100_001)],
    ['100 levels', '<blockquote>'.repeat(101)],
    ['100 levels', '<ul><li>'.repeat(20_000)],
  ])('past %s is refused as HTML, by REST and on the feed', async (limit, description_html) => {
    await expectRefusal(post(`${P}/pages/`, { description_html }), limit);
    await expectRefusal(
      admin.call('PATCH', `${P}/issues/${issue.id}/`, { description_html }),
      limit,
    );
    const feed = await FeedClient.subscribed(admin, team.slug);
    const args = { id: newId(), project_id: team.project.id, name: 'Long', description_html };
    const [{ refusal }] = await feed.push(feed.number('issue.create', args));
    expect(refusal.error).toContain(limit);
  });

  test.each(PAST_A_LIMIT)(
    'past %s is refused as an update, by REST and both sockets',
    async (limit, change) => {
      const { id } = await newPage();
      const doc = new Y.Doc();
      change(doc);
      const update = Y.encodeStateAsUpdate(doc);
      const body = { description_binary: Buffer.from(update).toString('base64') };
      await expectRefusal(admin.call('PATCH', `${P}/pages/${id}/description/`, body), limit);

      for (const Client of [HocuspocusClient, StockClient]) {
        const client = await new Client(admin, `page:${id}`).synced();
        client.doc.emit('update', [update, null, client.doc]);
        await expect.poll(() => client.closes[0]).toBe(4400);
        client.leave();
        expect(client.reasons[0]).toContain(limit);
      }
      expect((await admin.get(`${P}/pages/${id}/`)).description_html).toBe('<p></p>');
    },
  );

  test('within the limits is taken whole: long, deep or of many blocks', async () => {
    for (const description_html of [
      `<p>${'d'.repeat(10 * MB - 7)}</p>`,
      `${'<blockquote>'.repeat(99)}<p>d</p>${'</blockquote>'.repeat(99)}`,
      '<p>d</p>'.repeat(25_000),
    ]) {
      const page = await admin.post(`${P}/pages/`, { description_html });
      expect(page.description_html === description_html).toBe(true);
    }
  });

  test('keeps only its text where one long link would be repeated for every block', async () => {
    const link = `<a href="https://example.com/${'l'.repeat(MB)}">`;
    const description_html = `${link}${'<p>d</p>'.repeat(900)}</a>`;
    const page = await admin.post(`${P}/pages/`, { description_html });
    expect(page.description_html).toBe(`<p>${'d '.repeat(899)}d</p>`);
  });
});

describe('nesting', () => {
  test.each([
    ['issues', 'issue.create'],
    ['pages', 'page.create'],
  ])('of %s ends at 100 levels', async (path, mutation) => {
    const feed = await FeedClient.subscribed(admin, team.slug);
    const chain = ids(100);
    const place = { project_id: team.project.id, name: 'Level' };
    const outcomes = await feed.push(
      ...chain.map((id, at) => feed.number(mutation, { ...place, id, parent_id: chain[at - 1] })),
    );
    expect(outcomes.filter(({ refusal }) => refusal)).toEqual([]);
    await expectRefusal(
      post(`${P}/${path}/`, { name: 'Deep', parent_id: chain[99] }),
      '100 levels',
    );
  });

  test('of a filter’s or-groups ends at 3 levels', async () => {
    const nested = (levels) =>
      levels ? { any_of: [[nested(levels - 1)]] } : { priority: ['low'] };
    const list = (levels) =>
      admin.call(
        'GET',
        `${P}/issues/?filters=${encodeURIComponent(JSON.stringify(nested(levels)))}`,
      );
    await expectRefusal(list(101), '3 levels');
    await expectRefusal(post(`${P}/views/`, { name: 'Deep', filters: nested(4) }), '3 levels');
    expect((await list(3)).status).toBe(200);
  });
});

describe('a file', () => {
  test('to attach is refused past 100 MB, also where it was announced as smaller', async () => {
    const file = { name: 'large.bin', type: '', size: 100 * MB };
    const list = `${attachmentsPath(team.slug, issue)}/`;
    await expectRefusal(post(list, { ...file, size: file.size + 1 }), '100 MB');
    const { pathname, search } = new URL((await announce(admin, team.slug, issue, file)).url);
    await expectRefusal(sendRaw(admin, pathname + search, ...formOfSize(2000)), 'announced');
    await expectRefusal(sendRaw(admin, `${W}/files/`, ...formOfSize(2000)), '100 MB');
  });

  test('to import is refused past 200 MB, whether or not its length is given', async () => {
    const [parts, headers] = formOfSize(2000);
    const declared = { ...headers, 'Content-Length': 202 * MB };
    await expectRefusal(sendRaw(admin, `${P}/imports/`, [], declared), '200 MB');
    await expectRefusal(sendRaw(admin, `${P}/imports/`, parts, headers), '200 MB');
  });

  test('to import is refused if it expands without measure, or nests too deeply', async () => {
    await expectRefusal(post(`${P}/imports/`, formWith(await expandingWorkbook())), '250 times');
    for (const opening of ['[', '{"a":']) {
      await expectRefusal(post(`${P}/imports/`, formWith(opening.repeat(2 * MB))), '100 levels');
    }
  });
});

test('after all that, the server works and has logged no fault', async () => {
  await admin.patch(`${P}/issues/${issue.id}/`, { description_html: '<p>Still here</p>' });
  expect((await admin.get(`${P}/issues/${issue.id}/`)).description_html).toBe('<p>Still here</p>');
  expect(slipway.output).not.toMatch(/"level":(50|60|"error"|"fatal")|ERROR/);
});

test.skipIf(!existsSync('/proc'))(`it has never held more than ${RESIDENT_MB} MB`, async () => {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(
    await readFile(`/proc/${slipway.pid}/status`, 'utf8'),
  );
  expect(kilobytes / 1024).toBeLessThan(RESIDENT_MB);
});
