import { expect, test } from 'vitest';
import { nextOrder } from './sorting';

test('a header sorts ascending, then descending, then gives the usual order back', () => {
  expect(nextOrder('name', '-priority', 'sort_order')).toBe('name');
  expect(nextOrder('name', 'name', 'sort_order')).toBe('-name');
  expect(nextOrder('name', '-name', 'sort_order')).toBe('sort_order');
});

test('the header of the usual order still turns it round', () => {
  expect(nextOrder('created_at', '-created_at', '-created_at')).toBe('created_at');
  expect(nextOrder('created_at', 'created_at', '-created_at')).toBe('-created_at');
});
