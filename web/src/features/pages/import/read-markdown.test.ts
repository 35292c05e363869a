import { LIMITS } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { fileAt, placeImages, placeLinks } from './linked-files';
import { readMarkdown } from './read-markdown';

const read = (text: string | Buffer, name = 'notes.md') => readMarkdown(name, Buffer.from(text));

test.each([
  ['# R&D *plan*\n\nText', 'R&D plan', '<p>Text</p>'],
  ['Plan\r\n====\r\nText', 'Plan', '<p>Text</p>'],
  ['# A plan\n\nText\0\n', 'A plan', '<p>Text</p>\n'],
  ['Text\n\n# Later', 'notes', '<p>Text</p>\n<h1>Later</h1>'],
  ['---\ntitle: Plan\n---\n# Plan\nText', 'Plan', '<p>Text</p>'],
  ['---\ntitle: "A: \\"b\\""\n---\n# Other', 'A: "b"', '<h1>Other</h1>'],
  ["+++\ntitle = 'Plan'\n+++\nText", 'Plan', '<p>Text</p>'],
  ['# [Plan](a.md)', 'Plan', '<h1><a href="a.md">Plan</a></h1>'],
  ['---\nText\n\n---\n', 'notes', '<hr />\n<p>Text</p>\n<hr />\n'],
])('%j is titled %j', (text, name, html) => {
  expect(read(text)).toEqual({ name, html });
});

test('other front matter, and a title that is too long, stay in the text', () => {
  expect(read('---\ntags: [<a>]\ntitle: Plan\ndraft: true\n---\nText').html).toBe(
    '<pre><code class="language-yaml">tags: [&lt;a>]\ndraft: true</code></pre>\n<p>Text</p>',
  );
  expect(read('---\ntitle: One\n  two\n---\n').html).toContain('title: One\n  two');
  const long = 'x'.repeat(300);
  expect(read(`# ${long}`)).toEqual({ name: long.slice(0, 255), html: `<h1>${long}</h1>` });
});

test('every common encoding gives the same page', () => {
  const text = '# Café\n\nGrüße £';
  const wide = (source: string) => Buffer.from(source, 'utf16le');
  const files = [
    Buffer.from(`\ufeff${text}`),
    wide(`\ufeff${text}`),
    wide(`\ufeff${text}`).swap16(),
    wide(text),
    wide(text).swap16(),
    Buffer.from(text, 'latin1'),
  ];
  for (const file of files) expect(read(file)).toEqual({ name: 'Café', html: '<p>Grüße £</p>' });
});

test.each([
  [Buffer.from('PK\x03\x04\x14\0\0\0'), 'binary'],
  [Buffer.from('\ufeff \n'), 'empty'],
  [Buffer.alloc(LIMITS.documentBytes + 1, 'a'), 'too large'],
])('a file that is no page is refused with the cause (%#)', (bytes, cause) => {
  expect(() => read(bytes)).toThrow(cause);
});

test('an address finds its file by path, or by a name that only one file has', () => {
  const files = ['docs/a/logo.png', 'docs/b/logo.png', 'My Chart.PNG'].map((path) => ({ path }));
  const found = (address: string) => fileAt(address, 'docs/a/index.md', files)?.path;
  expect(found('./logo.png')).toBe('docs/a/logo.png');
  expect(found('../b/logo.png?raw=1')).toBe('docs/b/logo.png');
  expect(found('img/my%20chart.png')).toBe('My Chart.PNG');
  expect(found('c/logo.png')).toBeUndefined();
  expect(found('https://example.com/logo.png')).toBeUndefined();
});

test('an image that is not at hand stays as text, and links find their pages', () => {
  const { html } = read('![A](a.png) ![B <1>](b.png) ![C](https://example.com/c.png) [D](d.md)');
  const placed = placeImages(html, (address) => (address === 'a.png' ? '/a' : undefined));
  expect(placed.missing).toEqual(['b.png']);
  expect(placeLinks(placed.html, () => '/d')).toBe(
    '<p><img src="/a" alt="A" /> ![B &lt;1>](b.png) <img src="https://example.com/c.png" alt="C" /> <a href="/d">D</a></p>',
  );
});
