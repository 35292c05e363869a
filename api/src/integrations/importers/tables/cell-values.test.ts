import { expect, test } from 'vitest';
import { readEstimate, readNumber } from './cell-values';

test.each(['1212.5', '1212,5', '1,212.5', '1.212,5', '1\u00a0212,5', '1.2125E+03', '１２１２．５'])(
  '%j is a number',
  (cell) => expect(readNumber(cell)).toBe(1212.5),
);

test.each(['1,234', '1.234', '007', '1.2.3', '$5', '12e4', '1234567890123456'])(
  '%j stays text',
  (cell) => expect(readNumber(cell)).toBeUndefined(),
);

test('an estimate is points, a size or nothing', () => {
  expect(['0,5', ' XL', 'n/a', '#DIV/0!'].map(readEstimate)).toEqual([0.5, 'XL', null, null]);
});
