import { expect, test } from 'vitest';
import { relativeTime } from './relative-time';

const NOW = Date.UTC(2026, 5, 15);
const DAY = 86_400;

test.each([
  [-5, '0s'],
  [59, '59s'],
  [60, '1m'],
  [3600, '1h'],
  [29 * DAY, '29d'],
  [30 * DAY, '1mo'],
  [365 * DAY, '1y'],
])('%d seconds ago reads as %s', (seconds, expected) => {
  expect(relativeTime(NOW - seconds * 1000, NOW)).toBe(expected);
});

test('text that is not a time reads as nothing', () => {
  expect(relativeTime('never', NOW)).toBe('');
});
