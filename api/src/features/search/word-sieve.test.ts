import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordSieve } from './word-sieve';

test('a row that holds the start of every term always passes', () => {
  const term = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '~', '登'), minLength: 1 });
  const texts = fc.array(fc.array(term, { minLength: 1 }), {
    minLength: 1,
    maxLength: 600,
    size: 'max',
  });
  const holds = fc.property(texts, fc.integer({ min: 1, max: 8 }), (rows, length) => {
    const sieve = new WordSieve();
    for (const [index, terms] of rows.entries()) sieve.add(String(index), terms);
    for (const index of [0, rows.length - 1]) {
      const starts = rows[index].map((word) => word.slice(0, length));
      expect(sieve.passing(starts, Infinity)).toContain(String(index));
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 30 });
});

test('rows that lack a word are ruled out, and too many that pass are not listed', () => {
  const sieve = new WordSieve();
  sieve.add('both', ['login', 'timeout']);
  sieve.add('one', ['login', 'export']);
  expect(sieve.passing(['logi', 'timeo'], 10)).toEqual(['both']);
  expect(sieve.passing(['login'], 1)).toBeUndefined();
});
