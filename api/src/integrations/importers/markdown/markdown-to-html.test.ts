import { parseHtml } from '@slipway/shared-types/editor';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainToHtml } from '../plain-to-html';
import { markdownToHtml } from './markdown-to-html';

const kim = { id: 'u1', name: 'Kim <K>' };
const KIM = '<span data-source-person="u1">@Kim &lt;K&gt;</span>';
const references = {
  personNamed: (handle) => (handle === 'kim' ? kim : undefined),
  personAt: (address) => (address.endsWith('/profiles/kim') ? kim : undefined),
  attachmentAt: (address) => (address === 'https://example.com/f?a&b' ? 'f1' : undefined),
  issueAt: (address) => /issue\/(.+)/.exec(address)?.[1],
  issueNumbered: (number) => ({ reference: `n${number}` }),
};

test.each([
  ['a\n**b**\nc  \nd', '<p>a<br><strong>b</strong><br>c<br />d</p>'],
  ['- a\n  - b\n\nc', '<ul><li>a<ul><li>b</li></ul></li></ul><p>c</p>'],
  ['```\n@kim\n #1\n```', '<pre><code>@kim\n #1</code></pre>'],
  ['@kim. @lee `@kim` x@kim', `<p>${KIM}. @lee <code>@kim</code> x@kim</p>`],
  ['https://example.com/profiles/kim', `<p>${KIM}</p>`],
  ['#12 a#3 #4b', '<p><a data-source-issue="n12">#12</a> a#3 #4b</p>'],
  [
    '![shot](https://example.com/f?a&b)',
    '<p><img data-source-attachment="f1" src="https://example.com/f?a&amp;b" alt="shot" /></p>',
  ],
  [
    '[see #1](https://example.com/issue/A-1)',
    '<p><a data-source-issue="A-1" href="https://example.com/issue/A-1">see #1</a></p>',
  ],
  ['List<String>', '<p>List&lt;String></p>'],
  [' \n', ''],
  ['Call (again)! ', '<p>Call (again)!</p>'],
  ['www.example.com', '<p><a href="http://www.example.com">www.example.com</a></p>'],
])('%j becomes %j', (markdown, html) => {
  expect(markdownToHtml(markdown, references)).toBe(html);
});

test('plain text keeps its lines, and its addresses become links', () => {
  expect(plainToHtml('*a* <b>\nsee https://example.com/a.\n\n\nc')).toBe(
    '<p>*a* &lt;b&gt;<br>see <a href="https://example.com/a">https://example.com/a</a>.</p><p>c</p>',
  );
});

describe.each([
  ['Markdown', (text) => markdownToHtml(text, references)],
  ['plain text', plainToHtml],
])('any %s', (_, convert) => {
  const syntax = [
    ...'* ** _ ~~ ` [ ] ! < > & " # #1 @kim \\ --> <b> </b> <T> https://example.com/'.split(' '),
    ...' ,\n,\n\n,\n- ,\n- [x] ,\n1. ,\n> ,\n# ,\n```\n,\n    ,\0,\r'.split(','),
  ];
  const texts = fc
    .array(fc.option(fc.constantFrom(...syntax), { freq: 3 }), { maxLength: 40, size: 'max' })
    .map((pieces) => pieces.map((piece, index) => piece ?? ` wörd${index}x `).join(''));

  test('keeps every word in the editor', () => {
    fc.assert(
      fc.property(texts, (text) => {
        const kept = JSON.stringify(parseHtml(convert(text)));
        expect((text.match(/wörd\d+x/g) ?? []).filter((word) => !kept.includes(word))).toEqual([]);
      }),
      { seed: 20_240_331, numRuns: 300 },
    );
  });

  test('converts without control characters', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => !convert(text).includes('\0')),
      { seed: 20_240_331, numRuns: 300 },
    );
  });
});
