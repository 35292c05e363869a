import { expect, test } from 'vitest';
import { parseAddresses } from './parse-addresses';

test.each([
  'a@example.com, b@example.com',
  'a@example.com\r\nb@example.com\r\nA@example.com\r\n',
  '"Doe, A" <a@example.com>; B Roe <b@example.com>',
  'a@example.com,B <b@example.com>',
])('%j holds two addresses', (text) => {
  expect(parseAddresses(text)).toEqual(['a@example.com', 'b@example.com']);
});

test('a word that is no address is named', () => {
  expect(() => parseAddresses('a@example.com, nonsense')).toThrow('“nonsense”');
});
