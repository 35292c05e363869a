import { expect, test } from 'vitest';
import { growthOf, htmlExcess } from './html-bounds';
import { jsonExcess } from './json-bounds';

test('JSON may nest 100 levels, and brackets in its strings do not count', () => {
  expect(jsonExcess('['.repeat(100) + ']'.repeat(100))).toBeUndefined();
  expect(jsonExcess('['.repeat(101) + ']'.repeat(101))).toContain('100 levels');
  expect(jsonExcess(JSON.stringify(['\\', `"${'[,'.repeat(200_000)}`]))).toBeUndefined();
  expect(jsonExcess(`["\\\\",${'['.repeat(100)}`)).toContain('100 levels');
});

test.each([
  '<p>a',
  '<li><p>a',
  '<tr><td>a<td>b',
  '<br><img src="a"><path/>',
  '<p>List<String></p>',
  '<!-- <div> -->',
  '<DIV></div>',
])('%s does not nest, however often it is repeated', (html) => {
  expect(htmlExcess(html.repeat(200))).toBeUndefined();
});

test('HTML may nest 100 levels', () => {
  expect(htmlExcess('<div>'.repeat(100))).toBeUndefined();
  expect(htmlExcess('<div></span>'.repeat(101))).toContain('100 levels');
});

test('only signs that are not yet entities make HTML grow', () => {
  expect(growthOf('<p class="a">1 &lt; 2 &amp; &#39;</p>')).toBe(0);
  expect(growthOf('<p>1 < 2 & 3</p>')).toBe(8);
});
