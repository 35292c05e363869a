import { expect, test } from 'vitest';
import { allOf, offsetPage, pagesOf } from './pages';
import { askedWait } from './replies';

test('a short or empty page is not the last while a cursor follows', async () => {
  const pages = {
    first: { items: [1], next: 'b' },
    b: { items: [], next: 'c' },
    c: { items: [2] },
  };
  expect(await allOf(pagesOf('issues', async (cursor) => pages[cursor ?? 'first']))).toEqual([
    1, 2,
  ]);
});

test.each([
  ['repeats a cursor', async () => ({ items: [], next: 'stale' })],
  ['ignores the offset', async (cursor) => offsetPage(cursor, [1, 2])],
])('a tracker that %s fails the walk', async (_, read) => {
  await expect(allOf(pagesOf('issues', read))).rejects.toThrow('The list of issues repeats itself');
});

const NOW = Date.parse('2024-03-05T10:00:00Z');

test.each([
  [{ 'Retry-After': '30' }, 30_000],
  [{ 'Retry-After': 'Tue, 05 Mar 2024 10:01:00 GMT' }, 60_000],
  [{ 'X-RateLimit-Reset': '2024-03-05T11:00Z' }, 3600_000],
  [{ 'X-RateLimit-Requests-Remaining': '0', 'X-RateLimit-Requests-Reset': `${NOW + 5000}` }, 5000],
  [{ 'X-RateLimit-Complexity-Reset': `${NOW - 5000}` }, 0],
  [{ 'Retry-After': '999999' }, 3660_000],
  [{}, undefined],
])('the headers %j ask for a wait of %s ms', (headers, wait) => {
  expect(askedWait(new Headers(headers), NOW)).toBe(wait);
});
