import { expect, test } from 'vitest';
import { adjust } from './date-range';

const range = { start: '2027-03-12', end: '2027-03-15' };

test('an end that is pulled past the other stops there', () => {
  expect(adjust(range, { grip: 'start', days: 9 })).toEqual({ ...range, start: range.end });
  expect(adjust(range, { grip: 'end', days: -9 })).toEqual({ ...range, end: range.start });
});

test('a missing end stays missing in a move, and is set by pulling it', () => {
  const open = { ...range, end: null };
  expect(adjust(open, { grip: 'move', days: 3 })).toEqual({ start: '2027-03-15', end: null });
  expect(adjust(open, { grip: 'end', days: 3 })).toEqual(range);
});

test('a move stops at the last date that can be written', () => {
  const last = { start: null, end: '9999-12-31' };
  expect(adjust(last, { grip: 'move', days: 1 })).toEqual(last);
});
