import { expect, test } from 'vitest';
import { initials } from './initials';

test.each([
  [' first middle last ', 'FL'],
  ['équipe (bot)', 'ÉB'],
  ['𠮷田', '𠮷'],
  ['🙂', '?'],
  ['', '?'],
])('the initials of "%s" are %s', (name, expected) => {
  expect(initials(name)).toBe(expected);
});
