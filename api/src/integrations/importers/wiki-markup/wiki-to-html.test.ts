import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wikiToHtml } from './wiki-to-html';

const link = (url, label = url) => `<a href="${url}">${label}</a>`;

describe('inline markup', () => {
  test.each([
    ['*a b* _c_ +d+ -e f-', '<strong>a b</strong> <em>c</em> <u>d</u> <s>e f</s>'],
    ['(*_both_*).', '(<strong><em>both</em></strong>).'],
    ['un{*}believ{*}able{+}{+}', 'un<strong>believ</strong>able'],
    ['{{a_b *c*}} {{{}d{}}} {{${e}}}', '<code>a_b *c*</code> <code>d</code> <code>${e}</code>'],
    ['{{code}} stays{{}}', '<code>code</code> stays'],
    ['{color:#ff0000}*red*{color}', '<strong>red</strong>'],
    ['\\*not bold\\* \\[x\\] \\{code}', '*not bold* [x] {code}'],
    ['one\\\\ two\nthree', 'one<br> two<br>three'],
    [
      '[the *docs*|https://example.com/a]',
      link('https://example.com/a', 'the <strong>docs</strong>'),
    ],
    ['[[1] a|https://example.com|smart-link]', link('https://example.com', '[1] a')],
    ['[mailto:a@example.com]', link('mailto:a@example.com')],
    ['(https://example.com/_a_(b)).', `(${link('https://example.com/_a_(b)')}).`],
    ['_https://example.com/a_', `<em>${link('https://example.com/a')}</em>`],
    [
      '[~kim] [~accountid:5b10:ac]',
      '<span data-source-person="kim">@kim</span> <span data-source-person="5b10:ac">@5b10:ac</span>',
    ],
    [
      '!a b.png|width=20! [^log.txt]',
      '<img data-source-attachment="a b.png" alt="a b.png"> <a data-source-attachment="log.txt">log.txt</a>',
    ],
    ['!https://example.com/a.png!', '<img src="https://example.com/a.png" alt="">'],
    ['!demo.mp4!', '<a data-source-attachment="demo.mp4">demo.mp4</a>'],
    ['[!a.png!|https://example.com]', link('https://example.com', 'a.png')],
    ['[ABC-1]', '<a data-source-issue="ABC-1">ABC-1</a>'],
    ['{{[ABC-1] [~kim] !a.png!}}', '<code>[ABC-1] [~kim] !a.png!</code>'],
    ['<img src=x onerror="a">&lt;', '&lt;img src=x onerror=&quot;a&quot;&gt;&amp;lt;'],
    ['\u001b[32mgreen\u001b[0m', 'green'],
  ])('%j becomes %j', (markup, html) => {
    expect(wikiToHtml(markup)).toBe(`<p>${html}</p>`);
  });

  test.each([
    'snake_case_name, __init__ and _private',
    'a-b-c, x - y - z, --force, [-v] [-x-] and -rw-r--r--',
    'rm *.jar lib/* **/*.ts and 2 * 3 * 4',
    'C++ and C++, a+b+c',
    'at org.example.Job.run(_Job_.java:12) ~[job-1.0.jar:?]',
    '[INFO] [^a-z] [0-9] ${code} {unknown}',
    '[click|javascript:alert(1)]',
    'C:\\temp\\_build\\*.log and \\\\server\\share',
    'Stop!Really! if (!a.b) x',
    '|  +- org.example:child',
    '### banner ###',
  ])('%j stays as typed', (text) => {
    expect(wikiToHtml(text)).toBe(`<p>${text}</p>`);
  });
});

describe('block markup', () => {
  test.each([
    [' \n\u00a0\n', ''],
    ['h2. Title\na\n\nb\n----', '<h2>Title</h2><p>a</p><p>b</p><hr>'],
    ['bq. said', '<blockquote><p>said</p></blockquote>'],
    ['a{quote}*b*{quote}c', '<p>a</p><blockquote><p><strong>b</strong></p></blockquote><p>c</p>'],
    [
      '{panel:title=Note|bgColor=#fff}\nx\n{panel}{info}y',
      '<blockquote><p><strong>Note</strong></p><p>x</p></blockquote><blockquote data-type="callout" data-kind="note"><p>y</p></blockquote>',
    ],
    [
      '{code:Java|title=A.java}\n  a<b> *c* {quote}\n{code}',
      '<p><strong>A.java</strong></p><pre><code class="language-java">  a&lt;b&gt; *c* {quote}</code></pre>',
    ],
    ['{noformat}\nnever closed', '<pre><code>never closed</code></pre>'],
    [
      '# a\n#* b\n# c\n{code}x\n\ny{code}\n# d',
      '<ol><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p><pre><code>x\n\ny</code></pre></li><li><p>d</p></li></ol>',
    ],
    [
      '||a||b||\n|[c|https://example.com]|d\ne|\nafter',
      `<table><tr><th><p>a</p></th><th><p>b</p></th></tr><tr><td><p>${link('https://example.com', 'c')}</p></td><td><p>d<br>e</p></td></tr></table><p>after</p>`,
    ],
  ])('%j becomes %j', (markup, html) => {
    expect(wikiToHtml(markup)).toBe(html);
  });
});

test('a mention shows the name of its account', () => {
  expect(wikiToHtml('[~accountid:a&b]', (id) => (id === 'a&b' ? 'Kim <K>' : undefined))).toBe(
    '<p><span data-source-person="a&amp;b">@Kim &lt;K&gt;</span></p>',
  );
});

test('an enormous text is kept whole as preformatted text', () => {
  expect(wikiToHtml('*a* <'.repeat(50_000))).toBe(
    `<pre><code>${'*a* &lt;'.repeat(50_000)}</code></pre>`,
  );
});

describe('any input', () => {
  const syntax = [
    ...'* ** _ + - # | || [ ] [~ [^ ! { } {{ }} {} {*} {_} {-} \\ \\\\ < > " & : = . ----'.split(
      ' ',
    ),
    ...'{code} {code: {noformat} {quote} {panel} {panel:title= {info} {color:red} {color}'.split(
      ' ',
    ),
    ...'https://example.com/ mailto: javascript: C:\\ .png <script> h1. bq.'.split(' '),
    ...' , ,\n,\n\n,\n* ,\n## ,\n|,\0,\r'.split(','),
  ];
  const WORD = Symbol('word');
  const pieces = fc.array(
    fc.oneof(fc.constant(WORD), fc.constantFrom(...syntax), fc.constantFrom(...syntax)),
    { maxLength: 60, size: 'max' },
  );
  const markup = pieces.map((list) =>
    list.map((piece, index) => (piece === WORD ? `wörd${index}x` : piece)).join(''),
  );
  const runs = { seed: 20_240_331, numRuns: 3000 };
  const allowedTag =
    /^<(?:\/?(?:p|h[1-6]|ul|ol|li|blockquote|pre|code|table|tr|th|td|strong|em|u|s)|hr|br|\/a|\/span|(?:span|a|img|blockquote)(?: (?:data-[a-z-]+|alt)="[^"<>]*")+|img src="(?:https?:\/\/|mailto:)[^"<>]*" alt="[^"<>]*"|code class="language-[a-z0-9+#-]+"|a href="(?:https?:\/\/|mailto:)[^"<>]*")>$/i;

  test('no word is lost', () => {
    fc.assert(
      fc.property(markup, (text) => {
        const html = wikiToHtml(text);
        expect((text.match(/wörd\d+x/g) ?? []).filter((word) => !html.includes(word))).toEqual([]);
      }),
      runs,
    );
  });

  test('the output has only allowed tags, properly nested', () => {
    fc.assert(
      fc.property(fc.oneof(markup, fc.string({ unit: 'binary' })), (text) => {
        const html = wikiToHtml(text);
        const open = [];
        for (const [tag, slash, name] of html.matchAll(/<(\/?)(\w*)[^>]*>?/g)) {
          expect(tag).toMatch(allowedTag);
          if (slash) expect(open.pop()).toBe(name);
          else if (!['br', 'hr', 'img'].includes(name)) open.push(name);
        }
        expect(open).toEqual([]);
        expect(html).not.toContain('\0');
      }),
      runs,
    );
  });

  test.each([
    '[',
    '{{',
    '*a ',
    '!a',
    '{quote}{panel}',
    '{panel:title=a}',
    '|a\n',
    '[\\[',
    'http://',
  ])('a long run of %j keeps the text after it', (piece) => {
    expect(wikiToHtml(`${piece.repeat(10_000)} end`)).toContain('end');
  });
});
