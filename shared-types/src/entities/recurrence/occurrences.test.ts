import { expect, test } from 'vitest';
import { nextOccurrence } from './occurrences';

const usual = { interval: 1, weekdays: [], end_date: null, time: '09:00' };

function firstOf(count, schedule, zone = 'UTC', from = '2000-01-01T00:00:00.000Z') {
  const next = count > 0 && nextOccurrence({ ...usual, ...schedule }, zone, from);
  return next ? [next, ...firstOf(count - 1, schedule, zone, next.at)] : [];
}
const daysOf = (...given) => firstOf(...given).map(({ day }) => day);

test('monthly from 31 January is 28 February, then 31 March', () => {
  const days = daysOf(4, { unit: 'month', start_date: '2027-01-31' });
  expect(days).toEqual(['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30']);
});

test('yearly from 29 February returns to it in a leap year', () => {
  const days = daysOf(3, { unit: 'year', interval: 2, start_date: '2028-02-29' });
  expect(days).toEqual(['2028-02-29', '2030-02-28', '2032-02-29']);
});

test('every other week on two days starts no earlier than its start and stops at its end', () => {
  const dates = { start_date: '2027-03-03', end_date: '2027-03-29' };
  const days = daysOf(9, { unit: 'week', interval: 2, weekdays: [0, 1], ...dates });
  expect(days).toEqual(['2027-03-07', '2027-03-15', '2027-03-21', '2027-03-29']);
});

test('the time of day holds across a change of the clocks, and a skipped hour loses no day', () => {
  const daily = { unit: 'day', start_date: '2027-03-13', time: '02:30' };
  expect(firstOf(3, daily, 'America/Chicago').map(({ at }) => at)).toEqual([
    '2027-03-13T08:30:00.000Z',
    '2027-03-14T08:30:00.000Z',
    '2027-03-15T07:30:00.000Z',
  ]);
});

test('a schedule that began long ago goes on from now', () => {
  const monthly = { unit: 'month', start_date: '1990-01-15' };
  const days = daysOf(1, monthly, 'Pacific/Kiritimati', '2027-06-14T18:59:00.000Z');
  expect(days).toEqual(['2027-06-15']);
});
