// @vitest-environment happy-dom
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { DOMParser as SchemaParser } from '@tiptap/pm/model';
import { getHTMLFromFragment, getSchema } from '@tiptap/react';
import { describe, expect, test } from 'vitest';
import { cleanPastedHtml } from './clean-html';
import { looksLikeMarkdown } from './looks-like-markdown';

const schema = getSchema(documentExtensions);

function parsed(html: string) {
  const holder = document.createElement('div');
  holder.innerHTML = cleanPastedHtml(html);
  return SchemaParser.fromSchema(schema).parse(holder);
}

/** The document as `type(children)`, with marks around their text. */
const shapeOf = (html: string) => parsed(html).content.toString().slice(1, -1);
const htmlOf = (html: string) => getHTMLFromFragment(parsed(html).content, schema);

const wordItem = (list: number, level: number, marker: string, text: string) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:\nl${list} level${level} lfo1'>` +
  `<!--[if !supportLists]--><span style='font-family:"Courier New"'><span style='mso-list:Ignore'>${marker}` +
  `<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><!--[endif]-->${text}<o:p></o:p></p>\n\n`;

describe('from Word', () => {
  test('list paragraphs become nested lists of the right kind, without their markers', () => {
    const html = [
      wordItem(0, 1, '1.', 'Plan'),
      wordItem(0, 2, 'o', '<b>Scope</b>'),
      wordItem(0, 3, 'iv.', 'Deep'),
      wordItem(0, 1, '2.', 'Build'),
      wordItem(1, 1, '·', 'Aside'),
      '<p class=MsoNormal>Between</p>',
      wordItem(0, 1, '3.', 'Ship'),
    ].join('');
    expect(htmlOf(html)).toBe(
      '<ol><li><p>Plan</p><ul><li><p><strong>Scope</strong></p><ol><li><p>Deep</p></li></ol></li></ul></li>' +
        '<li><p>Build</p></li></ol><ul><li><p>Aside</p></li></ul><p>Between</p>' +
        '<ol start="3"><li><p>Ship</p></li></ol>',
    );
  });

  test('a copy that starts at a nested item loses no item', () => {
    expect(htmlOf(wordItem(0, 2, 'o', 'Inner') + wordItem(0, 1, '·', 'Outer'))).toBe(
      '<ul><li><p>Inner</p></li></ul><ul><li><p>Outer</p></li></ul>',
    );
  });

  test('titles, numbered headings, quotes and highlights are kept, and spacer lines go', () => {
    const html =
      '<style>p.MsoNormal {margin:0}</style><p class=MsoTitle>Report</p>' +
      `<h2 style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>1.<span>&nbsp; </span></span>Aims</h2>` +
      '<p class=MsoNormal><o:p>&nbsp;</o:p></p>' +
      `<p class=MsoQuote>Be <span style='background:yellow;mso-highlight:yellow'>brief</span></p>`;
    expect(htmlOf(html)).toBe(
      '<h1>Report</h1><h2>1. Aims</h2><blockquote><p>Be <mark data-color="yellow">brief</mark></p></blockquote>',
    );
  });

  test('the web version’s one-item lists are joined and nested', () => {
    const item = (level: number, text: string) =>
      `<div class="ListContainerWrapper"><ul><li data-listid="1" data-aria-level="${level}"><p>${text}</p></li></ul></div>`;
    expect(htmlOf(`<p role="heading" aria-level="2">T</p>${item(1, 'A')}${item(2, 'B')}`)).toBe(
      '<h2>T</h2><ul><li><p>A</p><ul><li><p>B</p></li></ul></li></ul>',
    );
  });
});

describe('from Google Docs', () => {
  const copied = (inner: string) =>
    `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1a2b">${inner}</b>`;
  const run = (text: string, style = 'font-weight:400') => `<span style="${style}">${text}</span>`;

  test('only what is bold is bold, and a link is not also underlined', () => {
    const link = `<a href="https://example.com/">${run('site', 'text-decoration:underline')}</a>`;
    const code = run('npm', "font-family:'Roboto Mono',monospace");
    const html = `<h2>${run('Title', 'font-weight:700')}</h2><br><p>${run('a ')}${run('b', 'font-weight:700')}${link}${code}</p>`;
    expect(shapeOf(copied(html))).toBe(
      'heading("Title"), paragraph("a ", bold("b"), link("site"), code("npm"))',
    );
  });

  test('a list beside an item is nested in it', () => {
    const html = '<ol><li><p>A</p></li><ul><li><p>B</p></li></ul><li><p>C</p></li></ol>';
    expect(htmlOf(copied(html))).toBe(
      '<ol><li><p>A</p><ul><li><p>B</p></li></ul></li><li><p>C</p></li></ol>',
    );
  });

  test('a checklist becomes tasks, without the pictures of its boxes', () => {
    const task = (checked: boolean, text: string) =>
      `<li role="checkbox" aria-checked="${checked}"><img src="https://example.com/box.png"><p>${text}</p></li>`;
    const done = run('Done', 'text-decoration:line-through');
    const body = parsed(copied(`<ul>${task(true, done)}${task(false, 'Open')}</ul>`));
    expect(body.toString()).toBe(
      'doc(taskList(taskItem(paragraph("Done")), taskItem(paragraph("Open"))))',
    );
    expect(body.child(0).children.map(({ attrs }) => attrs['checked'])).toEqual([true, false]);
  });
});

describe('from spreadsheets and LibreOffice', () => {
  const excel = (rows: string) =>
    '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><style><!--.xl65\n\t{font-weight:700;\n\tcolor:red;}--></style></head>' +
    `<body><table><col width=64 span=2>${rows}</table></body></html>`;

  test('cells keep their bold and their spans', () => {
    const html = excel(
      '<tr><td class=xl65 colspan=2>Sum</td></tr><tr><td>1</td><td><br></td></tr>',
    );
    expect(shapeOf(html)).toBe(
      'table(tableRow(tableCell(paragraph(bold("Sum")))), tableRow(tableCell(paragraph("1")), tableCell(paragraph)))',
    );
    expect(parsed(html).nodeAt(2)?.attrs).toMatchObject({ colspan: 2, colwidth: null });
  });

  test('a single cell is its value', () => {
    expect(htmlOf(excel('<tr><td>42</td></tr>'))).toBe('<p>42</p>');
  });

  test('Writer’s lines of code are one block', () => {
    const html =
      '<meta name="generator" content="LibreOffice 24.2"><h1 class="western">T</h1><p><br/>\n</p>' +
      '<pre class="western">a</pre>\n<pre class="western">  b</pre>';
    expect(htmlOf(html)).toBe('<h1>T</h1><pre><code>a\n  b</code></pre>');
  });
});

test('a web page’s code keeps its language, and its controls and scripts go', () => {
  const html =
    '<div class="highlight highlight-source-js"><pre><span>let</span> a;\nb;</pre><button>Copy</button></div>' +
    '<script>alert(1)</script><details><summary>More</summary><p>Hidden</p></details>';
  expect(shapeOf(html)).toBe(
    'codeBlock("let a;\\nb;"), details(detailsSummary("More"), detailsContent(paragraph("Hidden")))',
  );
  expect(parsed(html).child(0).attrs['language']).toBe('js');
});

test.each([
  '# Plan\n\nWords',
  '## Plan',
  '- one\r\n- two',
  '1. one\n2. two',
  '- [ ] one',
  '| a | b |\n| - | - |\n| 1 | 2 |',
  '```js\nlet a;\nlet b;\n```',
  'See [the docs](https://example.com).',
  'It is **very** late',
  'Run `npm start` first',
  '# Plan\n- one',
])('%j is Markdown', (text) => expect(looksLikeMarkdown(text)).toBe(true));

test.each([
  'Two lines\nof plain prose.',
  '2 * 3 * 4 is 24, and 2**3**4 is more',
  'Call __init__ of snake_case_name',
  '- Hello, he said.',
  '1984. A good year.',
  'https://example.com/a_b_c',
  'handlers[name](event)',
  '# install it\napt install git',
  '#!/bin/sh\n## Set-up\n\nls',
  'const a = `x`;\nconst b = 2;\n',
  'diff --git a b\n- one\n- two',
  'jobs:\n  test:\n    - one\n    - two',
])('%j is not Markdown', (text) => expect(looksLikeMarkdown(text)).toBe(false));
