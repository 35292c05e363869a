import { afterEach, expect, test } from 'vitest';
import { dayOf } from './calendar-date';
import { dateOf, dayNumber, startOfWeek } from './day-number';
import { formatInstant, setLocale } from './locale';

afterEach(() => setLocale({ timeZone: null, weekStart: 1 }));

test.each([
  ['Pacific/Auckland', '2027-03-13'],
  ['America/Los_Angeles', '2027-03-12'],
])('in %s an evening in UTC falls on %s', (timeZone, day) => {
  setLocale({ timeZone, weekStart: 1 });
  expect(dayOf('2027-03-12T20:00:00Z')).toBe(day);
});

test('an instant is written as MMM dd, yyyy, in the user’s time zone', () => {
  setLocale({ timeZone: 'Pacific/Auckland', weekStart: 1 });
  expect(formatInstant('2027-03-01T20:05:00Z')).toMatch(/^Mar 02, 2027, 0?9.05/);
});

test.each([
  [1, '2027-03-08'],
  [0, '2027-03-14'],
  [6, '2027-03-13'],
])('with day %i first, the week of a Sunday starts on %s', (weekStart, start) => {
  setLocale({ timeZone: null, weekStart });
  expect(dateOf(startOfWeek(dayNumber('2027-03-14')))).toBe(start);
});
