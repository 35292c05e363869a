import { afterEach, expect, test, vi } from 'vitest';
import { readStoredValue, writeStoredValue } from './stored-value';

afterEach(() => vi.unstubAllGlobals());

test('a value is remembered in memory when storage throws', () => {
  const refuse = () => {
    throw new Error('denied');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse, removeItem: refuse });
  expect(readStoredValue('width', 1)).toBe(1);
  writeStoredValue('width', 2);
  expect(readStoredValue('width', 1)).toBe(2);
  writeStoredValue('width', null);
  expect(readStoredValue('width', 1)).toBe(1);
});

test.each(['{broken', '"text"', '{}', 'null'])('stored text %s is not taken for a list', (text) => {
  vi.stubGlobal('localStorage', { getItem: () => text });
  expect(readStoredValue('list', ['fallback'])).toEqual(['fallback']);
});
