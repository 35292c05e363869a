import { expect, test } from 'vitest';
import { fromMrkdwn, plainText } from './messages';

test.each([
  ['a &lt;b&gt; &amp;lt;', 'a <b> &lt;'],
  ['<@U1> <@U1|kim> <#C1|general> <!here>', '@someone @kim #general @here'],
  ['<https://example.com/?a=1&amp;b=2>', 'https://example.com/?a=1&b=2'],
  [
    '<https://example.com|example.com> <mailto:a@example.com|a@example.com>',
    'https://example.com a@example.com',
  ],
])('Slack’s “%s” as plain text', (given, plain) => expect(fromMrkdwn(given)).toBe(plain));

test('text is cut to Slack’s limits between characters, and is never empty', () => {
  expect(plainText('ab😀😀', 4).text).toBe('ab…');
  expect(plainText('').text).toBe(' ');
});
