import { expect, test } from 'vitest';
import { excerptOf } from './excerpt';
import { termsOfQuery, termsOfText, textOfHtml } from './terms';

const finds = (query, text) =>
  termsOfQuery(query).every((term) => termsOfText(text).some((word) => word.startsWith(term)));

test.each([
  ['cafe', 'Le Café', true],
  ['CAFÉ', 'cafeteria', true],
  ['afe', 'Café', false],
  ['strasse', 'Straße', true],
  ['登录', '修复登录页面', true],
  ['面', '修复登录页面', true],
  ['录登', '修复登录页面', false],
  ['api', '修复API错误', true],
  ['ログイン', 'ﾛｸﾞｲﾝできない', true],
  ['로그인', '로그인이 안됨', true],
  ['ระบบ', 'เข้าสู่ระบบไม่ได้', true],
  ['java.io', 'at java.io.File', true],
  ['a'.repeat(50), 'a'.repeat(60), true],
])('%s in %s: %s', (query, text, isFound) => {
  expect(finds(query, text)).toBe(isFound);
});

test('markup is no text, and does not split a word', () => {
  const html = '<p>un<strong class="x">done</strong> &lt;b&gt; caf&eacute;</p><p>1 < 2</p>';
  expect(textOfHtml(html)).toBe('undone <b> café 1 < 2');
});

test('an excerpt starts at a word a little before the match', () => {
  const text = `${'before '.repeat(20)}Café ${'after '.repeat(40)}`;
  expect(excerptOf(['other', text], 'cafe')).toMatch(/^…(before ){3,4}Café after.*…$/);
  expect(excerptOf([text], 'absent')).toBeNull();
});
