import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { documentSchema } from './html';
import { formatHtml, markdownOf, parseHtml, readHtml, writeHtml } from './index';
import { htmlFromMarkdown } from './markdown/from-markdown';

const ID = '0b6a1d52-7c1e-4c55-9f0e-3f6f0f1d2a11';
const SRC = `/api/assets/v2/files/${ID}/${ID}/`;

const node = (type, attrs, ...content) => documentSchema.nodes[type].createChecked(attrs, content);
const text = (value, ...marks) =>
  documentSchema.text(
    value,
    marks.map((mark) => documentSchema.mark(...[mark].flat())),
  );
const p = (...parts) =>
  node('paragraph', null, ...parts.map((part) => (typeof part === 'string' ? text(part) : part)));
const item = (...blocks) => node('listItem', null, ...blocks);
const task = (checked, ...blocks) => node('taskItem', { checked }, ...blocks);
const row = (type, attrs, ...cells) =>
  node('tableRow', null, ...cells.map((cell) => node(type, attrs, cell)));
const code = (language, value) => node('codeBlock', { language }, text(value));

const IN_MARKDOWN = {
  headings: [1, 2, 3, 6].map((level) => node('heading', { level }, text(`Level ${level}`))),
  'marks that overlap': [
    p(
      text('a', 'bold'),
      text('b', 'bold', 'italic'),
      ' c ',
      text('d', 'strike'),
      text('`', 'code'),
    ),
    p(text('under', 'underline'), ' ', text('lit', 'highlight')),
  ],
  'a link': [p(text('the (plan)', ['link', { href: 'https://example.com/a_(b)?c=1&d=2' }]))],
  'a line break': [p('one', node('hardBreak'), 'two')],
  'text that looks like markup': [p('# 1. *a* _b_ <b>c</b> [d](e) | & &amp; ~~f~~'), p('- [ ] g')],
  'nested lists': [
    node('bulletList', null, item(p('a'), node('orderedList', { start: 1 }, item(p('b'))))),
    node('orderedList', { start: 7 }, item(p('c'), p('d')), item(p('e'), code(null, 'f'))),
  ],
  'a task list': [
    node('taskList', null, task(true, p('a'), node('taskList', null, task(false, p('b'))))),
    node('bulletList', null, item(p('not a task'))),
  ],
  'a table': [
    node(
      'table',
      null,
      row('tableHeader', { align: 'right' }, p('a | b'), p(text('c', 'bold'))),
      row('tableCell', { align: 'right' }, p('d', node('hardBreak'), 'e'), p()),
    ),
  ],
  'a table with merged cells and code': [
    node(
      'table',
      null,
      row('tableCell', { colspan: 2 }, code('js', 'a\n\nb')),
      row('tableCell', null, p('c'), p('d')),
    ),
  ],
  code: [code('ts', '  if (a < b) {\n\n```\n}\n')],
  'a diagram': [code('mermaid', 'graph TD\n  A --> B')],
  quotes: [node('blockquote', null, p('a'), node('blockquote', null, p('[!NOTE] b')))],
  callouts: ['note', 'tip', 'important', 'warning', 'caution'].map((kind) =>
    node('callout', { kind }, p(kind), node('bulletList', null, item(p('a')))),
  ),
  'a toggle': [
    node(
      'details',
      null,
      node('detailsSummary', null, text('More')),
      node('detailsContent', null, p('a'), code('sh', 'ls')),
    ),
    p('after'),
  ],
  'a rule': [p('a'), node('horizontalRule'), p('b')],
  images: [
    node('image', { src: SRC, alt: 'A "plan"' }),
    node('image', { src: 'https://example.com/a.png', width: 320 }),
  ],
  'emoji and other scripts': [p('👩🏽‍🔧 登录 مرحبا')],
};

const IN_HTML_ONLY = {
  colours: [p(text('a', ['textColor', { color: 'red' }], ['highlight', { color: 'blue' }]))],
  'a file': [node('file', { src: SRC, name: 'a <b>.pdf', size: 12 })],
  mentions: [
    p(node('mention', { id: ID, label: 'Ada' }), node('reference', { entity: 'issue', id: ID })),
    p(node('reference', { entity: 'page', id: ID })),
  ],
  'threads that overlap': [
    p(text('a', ['thread', { id: ID }], ['thread', { id: ID.replace('0b', '1c') }])),
  ],
  'column widths': [node('table', null, row('tableCell', { colwidth: [120] }, p('a')))],
  'blank lines': [p(), p('a'), p()],
  'runs of spaces': [p('  a   b ')],
};

const ALL = { ...IN_MARKDOWN, ...IN_HTML_ONLY };
const fromMarkdown = (markdown) => parseHtml(htmlFromMarkdown(markdown));

test('the samples hold every block and mark of the schema', () => {
  const seen = new Set(['doc']);
  node('doc', null, ...Object.values(ALL).flat()).descendants(({ type, marks }) => {
    for (const { name } of [type, ...marks.map((mark) => mark.type)]) seen.add(name);
  });
  expect(seen).toEqual(new Set(Object.keys({ ...documentSchema.nodes, ...documentSchema.marks })));
});

test.each(Object.entries(ALL))('HTML and Yjs give back %s', (_name, blocks) => {
  const body = node('doc', null, ...blocks);
  const doc = new Y.Doc();
  writeHtml(doc, formatHtml(body));
  expect(parseHtml(readHtml(doc)).toJSON()).toEqual(body.toJSON());
});

test.each(Object.entries(IN_MARKDOWN))('Markdown gives back %s', (_name, blocks) => {
  const body = node('doc', null, ...blocks);
  expect(fromMarkdown(markdownOf(body)).toJSON()).toEqual(body.toJSON());
});

test('Markdown gives back any words, however they are marked', () => {
  const word = fc.stringMatching(/^[a-c1é*_~`#>+=|!&<\\[\]().-]{1,6}$/);
  const run = fc.tuple(word, fc.subarray(['bold', 'italic', 'strike']));
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 4 }), (runs) => {
      const parts = runs.flatMap(([value, marks]) => [' ', text(value, ...marks)]).slice(1);
      const body = node('doc', null, p(...parts));
      expect(formatHtml(fromMarkdown(markdownOf(body)))).toBe(formatHtml(body));
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('Markdown from elsewhere', () => {
  test.each([
    ['Use List<String> here', '<p>Use List&lt;String&gt; here</p>'],
    ['<script>alert(1)</script>', '<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>'],
    ['[a](javascript:alert(1))', '<p>a</p>'],
    ['a\r\nb\r\n\r\nc', '<p>a b</p><p>c</p>'],
    [
      '> [!TIP]\n> Rest',
      '<blockquote data-type="callout" data-kind="tip"><p>Rest</p></blockquote>',
    ],
  ])('%j', (markdown, html) => {
    expect(formatHtml(fromMarkdown(markdown))).toBe(html);
  });
});

test('an arrow that HTML leaves unescaped is read once', () => {
  const body = parseHtml('<p>a --> b<!-- note --> c --!> d</p>');
  expect(body.textContent).toBe('a --> b c --!> d');
});
