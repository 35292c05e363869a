import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient } from './document-clients';

const UNSAFE = /<script|<img|<iframe|onclick|onerror|javascript:|fixed|opener"|_top/;

const server = useServer();

function element(name, attributes, ...children) {
  const node = new Y.XmlElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.insert(0, children);
  return node;
}

function text(content, marks = {}) {
  const node = new Y.XmlText();
  node.insert(0, content, marks);
  return node;
}

async function htmlAfterSending(nodes) {
  const { admin, P } = await createTeam(server);
  const { id } = await admin.post(`${P}/pages/`, { description_html: '<p>First</p>' });
  const client = await new HocuspocusClient(admin, `page:${id}`).synced();
  await client.acknowledged();
  client.body.push(nodes);
  await client.acknowledged();
  await server.services.documents.saver.save(`page:${id}`);
  return (await admin.get(`${P}/pages/${id}/`)).description_html;
}

test('HTML given over REST keeps its text and loses scripts, handlers and styling', async () => {
  const { admin, P } = await createTeam(server);
  const description_html = `
    <p onclick="run()" style="position:fixed">Kept &lt;b&gt;</p>
    <script>run()</script><img src="x" onerror="run()"><iframe></iframe>
    <p><a href="javascript:run()">bad</a>
    <a href="https://example.com/" class="fixed inset-0" rel="opener" target="_top">good</a></p>`;
  const created = await admin.post(`${P}/pages/`, { description_html });
  const blank = await admin.post(`${P}/issues/`, { name: 'Blank' });
  const patched = await admin.patch(`${P}/issues/${blank.id}/`, { description_html });
  for (const { description_html: html } of [created, patched]) {
    expect(html).toContain('<p>Kept &lt;b&gt;</p>');
    expect(html).toContain('href="https://example.com/"');
    expect(html.replaceAll('noopener', '')).not.toMatch(UNSAFE);
  }
});

test('a table keeps its merged cells, but not a span of a billion columns', async () => {
  const { admin, P } = await createTeam(server);
  const description_html =
    '<table><tr><td colspan="1000000000">Wide</td><td colspan="2">Merged</td></tr></table>';
  expect((await admin.post(`${P}/pages/`, { description_html })).description_html).toContain(
    '<td><p>Wide</p></td><td colspan="2"><p>Merged</p></td>',
  );
});

test('what a client writes into the document is cleaned in the same way', async () => {
  const paragraph = (...children) => element('paragraph', { onclick: 'run()' }, ...children);
  const cell = { colwidth: ['1px;position:fixed;top:0'], align: 'left;position:fixed' };
  const html = await htmlAfterSending([
    element('script', {}, text('run()')),
    paragraph(text('<script>')),
    paragraph(text('link', { link: { href: 'javascript:run()', class: 'fixed inset-0' } })),
    element('codeBlock', { language: 'js fixed inset-0' }, text('code')),
    element(
      'table',
      {},
      element('tableRow', {}, element('tableCell', cell, paragraph(text('cell')))),
    ),
  ]);
  expect(html).toMatch(/First.*&lt;script&gt;.*link/);
  expect(html).not.toMatch(UNSAFE);
});

test.each([
  ['bare text', () => [text('loose')]],
  ['a value that is no node', () => [new Y.Map()]],
  ['an empty list', () => [element('bulletList', {})]],
  ['a table without rows', () => [element('table', {})]],
  [
    'an address that is no text',
    () => [element('paragraph', {}, text('a', { link: { href: 7 } }))],
  ],
])('a document that holds %s can still be read', async (_kind, nodes) => {
  expect(await htmlAfterSending(nodes())).toContain('First');
});
