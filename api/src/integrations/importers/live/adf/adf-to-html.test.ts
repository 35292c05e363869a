import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatHtml, parseHtml } from '@slipway/shared-types/editor';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAdf } from './adf-node';
import { adfToHtml } from './adf-to-html';

const SAMPLE = join(
  import.meta.dirname,
  '../../../../../../../shared/samples/jira-adf-document.json',
);

const node = (type, attrs, ...content) => ({ type, attrs, content });
const text = (words, ...marks) => ({ type: 'text', text: words, marks });
const paragraph = (...content) => node('paragraph', {}, ...content);
const convert = (...content) => adfToHtml(readAdf(node('doc', {}, ...content)));
/** As the editor keeps it. */
const stored = (...content) => formatHtml(parseHtml(convert(...content)));

test.each([
  [paragraph(text('<b> & co', { type: 'strong' })), '<p><strong>&lt;b&gt; &amp; co</strong></p>'],
  [paragraph(text('run', { type: 'link', attrs: { href: 'javascript:run()' } })), '<p>run</p>'],
  [node('mention', { id: 'a1', text: '@Kim' }), '<span data-source-person="a1">@Kim</span>'],
  [node('date', { timestamp: '1709596800000' }), '2024-03-05'],
  [node('emoji', { shortName: ':ship:' }), ':ship:'],
  [node('status', { text: 'AT RISK' }), '<code>AT RISK</code>'],
  [node('media', { id: 'f1', alt: 'lost.png' }), '<p>[attachment: lost.png]</p>'],
  [node('orderedList', { order: 3 }), '<ol start="3"></ol>'],
  [node('tomorrow', {}, paragraph(text('kept'))), '<p>kept</p>'],
])('a node becomes its HTML: %#', (given, html) => {
  expect(convert(given)).toBe(html);
});

test('panels, folds, code and nested tasks survive the editor', () => {
  const task = (state, words) => node('taskItem', { state }, text(words));
  const html = stored(
    node('panel', { panelType: 'error' }, paragraph(text('Mind'))),
    node('expand', { title: 'More' }, paragraph(text('Hidden'))),
    node('codeBlock', { language: 'go' }, text('a\n  b')),
    node('taskList', {}, task('DONE', 'One'), node('taskList', {}, task('TODO', 'Inner'))),
  );
  expect(html).toContain('data-kind="caution"><p>Mind</p>');
  expect(html).toContain('<summary>More</summary><div data-type="detailsContent"><p>Hidden</p>');
  expect(html).toContain('<code class="language-go">a\n  b</code>');
  expect(html).toMatch(/data-checked="true".*One<\/p><ul.*data-checked="false".*Inner/);
});

test('a document of any depth keeps its text', () => {
  let deep = text('bottom');
  for (let level = 0; level < 20_000; level += 1) deep = node('blockquote', {}, deep);
  expect(convert(deep)).toContain('bottom');
});

const TYPES = `paragraph heading blockquote bulletList orderedList listItem codeBlock panel table
  tableRow tableCell tableHeader expand taskList taskItem decisionList decisionItem mediaSingle media
  caption layoutSection layoutColumn bodiedExtension rule hardBreak unknown`.split(/\s+/);
const MARKS = ['strong', 'em', 'code', 'link', 'strike', 'subsup', 'textColor', 'backgroundColor'];

const word = fc.stringMatching(/^[a-zé漢<>&"]{1,8}$/);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 5 },
    fc.record({
      type: fc.constant('text'),
      text: word,
      marks: fc.array(fc.record({ type: fc.constantFrom(...MARKS) }), { maxLength: 2 }),
    }),
    fc.record({
      type: fc.constantFrom(...TYPES),
      content: fc.array(tie('tree'), { maxLength: 4 }),
    }),
  ),
}));
const wordsOf = (given) => (given.text ? [given.text] : (given.content ?? []).flatMap(wordsOf));

test('no text is lost on the way into the editor, however nodes are nested', () => {
  const property = fc.property(fc.array(tree, { maxLength: 4 }), (content) => {
    const { textContent } = parseHtml(convert(...content));
    for (const one of content.flatMap(wordsOf)) expect(textContent).toContain(one);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('no JSON makes it fail', () => {
  const odd = fc.jsonValue({ maxDepth: 2 });
  const type = fc.constantFrom(...TYPES, 'mention', 'date', 'inlineCard', 'text');
  const attrs = fc.dictionary(fc.constantFrom('id', 'text', 'url', 'timestamp', 'level'), odd);
  const given = fc.oneof(odd, fc.record({ type, attrs, marks: odd, content: odd, text: odd }));
  const property = fc.property(given, (value) => typeof adfToHtml(readAdf(value)) === 'string');
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.skipIf(!existsSync(SAMPLE))('a real document keeps its words and its structure', () => {
  const document = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  const html = adfToHtml(readAdf(document));
  expect(html).toContain('<span data-source-person="5fb82376aca10c006949f35b">@Person A</span>');
  const body = parseHtml(html);
  for (const words of wordsOf(document)) expect(body.textContent).toContain(words.trim());
  const count = (json, type) => JSON.stringify(json).split(`"type":"${type}"`).length - 1;
  for (const type of ['heading', 'table', 'tableCell', 'codeBlock', 'listItem', 'blockquote']) {
    expect([type, count(body, type)]).toEqual([type, count(document, type)]);
  }
  expect(count(body, 'callout')).toBe(count(document, 'panel'));
});
