import { parseHtml } from '@slipway/shared-types/editor';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeHtml } from '../../escape-html';
import { asanaToHtml } from './asana-html';

test.each([
  ['One\n\nTwo &amp; <em>three\nfour</em>', '<p>One</p><p>Two &amp; <em>three<br>four</em></p>'],
  ['<h1>Plan</h1>Go<hr/>', '<h1>Plan</h1><p>Go</p><hr>'],
  [
    '<ul>\n<li>a</li><ol><li>b</li></ol></ul>',
    '<ul><li><p>a</p></li><li><ol><li><p>b</p></li></ol></li></ul>',
  ],
  ['<pre>if (a &lt; b)\n  go()</pre>', '<pre><code>if (a &lt; b)\n  go()</code></pre>'],
  [
    '<table><tr><td>a</td><td>b</td></tr></table>',
    '<table><tr><td><p>a</p></td><td><p>b</p></td></tr></table>',
  ],
  [
    '<a data-asana-gid="7" data-asana-type="user">@Kim</a>',
    '<p><span data-source-person="7">@Kim</span></p>',
  ],
  [
    '<a href="https://app.asana.com/0/1/8" data-asana-gid="8" data-asana-type="task">Launch</a>',
    '<p><a data-source-issue="asana:8" href="https://app.asana.com/0/1/8">Launch</a></p>',
  ],
  ['<img data-asana-gid="9" alt="a.png"/>', '<p><img data-source-attachment="9" alt="a.png"></p>'],
  ['<a href="javascript:run()">run</a><script>x</script>', '<p>runx</p>'],
  ['1 < 2 </b>', '<p>1 &lt; 2 </p>'],
])('%j becomes HTML', (notes, html) => {
  expect(asanaToHtml(`<body>${notes}</body>`)).toBe(html);
});

const TAGS = 'strong em u s code a h1 h2 ul ol li blockquote pre table tr td object'.split(' ');
const tag = fc.constantFrom(...TAGS).chain((name) => fc.constantFrom(`<${name}>`, `</${name}>`));
const word = fc.stringMatching(/^[a-zé漢<>&"]{1,8}$/).map((text) => ({ text }));

test('no text is lost on the way into the editor, however tags are nested or left open', () => {
  const pieces = fc.array(fc.oneof(word, tag, fc.constantFrom('\n', '<hr/>')), { size: 'medium' });
  const property = fc.property(pieces, (given) => {
    const xml = given.map((piece) => (piece.text ? escapeHtml(piece.text) : piece)).join('');
    const { textContent } = parseHtml(asanaToHtml(`<body>${xml}</body>`));
    expect(textContent.replace(/\s/g, '')).toBe(given.map(({ text }) => text ?? '').join(''));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('no text makes it fail', () => {
  const property = fc.property(
    fc.string({ unit: 'binary' }),
    (text) => !asanaToHtml(text).includes('\0'),
  );
  fc.assert(property, { seed: 1 });
  expect(asanaToHtml(`${'<ul><li>'.repeat(20_000)}bottom`)).toContain('bottom');
});
