import { expect, test } from 'vitest';
import { heightOf, unevenRows } from './row-stack';

test('rows of different heights are found by index and by offset, also past the ends', () => {
  const rows = unevenRows([100, 80, 120]);
  expect([0, 1, 2, 3].map(rows.topOf)).toEqual([0, 100, 180, 300]);
  expect([-50, 0, 140, 180, 300, 900].map(rows.indexAt)).toEqual([-0.5, 0, 1.5, 2, 3, 3]);
  expect(heightOf(rows, 1)).toBe(80);
  expect(unevenRows([]).indexAt(10)).toBe(0);
});
