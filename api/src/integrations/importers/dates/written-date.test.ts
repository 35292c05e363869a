import { expect, test } from 'vitest';
import { DateResolver } from './date-resolver';
import { readWrittenDate } from './written-date';

const paris = new DateResolver('day_first', 'Europe/Paris');

test.each([
  '19/Feb/26 7:31 PM',
  '19/Feb/26 19:31',
  '19/févr./26 7:31 PM',
  '19/fev/26 7:31\u202fPM',
  '19/feb/26 7:31 p. m.',
  'mar. 19 février 2026 à 19h31',
  '19 de febrero de 2026 19:31',
  '19. Februar 2026 um 19:31 Uhr',
  'February 19th, 2026 at 7:31pm',
  '19.02.2026 19:31:00',
  '2/19/26 19:31',
  '2026-02-19 19:31',
  '2026-02-19T18:31:00.000Z',
  '2026-02-19T13:31:00.000-0500',
  '20260219T183100Z',
  'Thu, 19 Feb 2026 18:31:00 +0000',
  'Thu Feb 19 2026 19:31:00 GMT+0100 (Central European Standard Time)',
  'Thu Feb 19 18:31:00 UTC 2026',
  '46072.8131944444',
  '1771525860',
])('%j is read as 19:31 on 19 February 2026 in Paris', (text) => {
  expect(paris.instant(readWrittenDate(text))).toBe('2026-02-19T18:31:00.000Z');
});

test.each([
  ['01/Mrz/24 12:05 AM', '2024-02-29T23:05:00.000Z'],
  ['01/juil./24 12:05 PM', '2024-07-01T10:05:00.000Z'],
  ['01/out/24 12:00', '2024-10-01T10:00:00.000Z'],
  ['2024-03-31 02:30', '2024-03-31T01:30:00.000Z'],
  ['2024-03-31 03:30', '2024-03-31T01:30:00.000Z'],
  ['2024-10-27 02:30', '2024-10-27T00:30:00.000Z'],
])('%j in Paris is the instant %s', (text, instant) => {
  expect(paris.instant(readWrittenDate(text))).toBe(instant);
});

test.each(['soon', '31/Feb/24', '13/13/2024', '2024-01-01 25:00', '7', 'Feb 2024', '1/Foo/24'])(
  '%j is not a date',
  (text) => {
    expect(readWrittenDate(text)).toBeNull();
  },
);

test('a day stays the day that was written, unless it is an instant in another zone', () => {
  const newYork = new DateResolver('day_first', 'America/New_York');
  expect(paris.day(readWrittenDate('15/Jan/23 12:00 AM'))).toBe('2023-01-15');
  expect(newYork.day(readWrittenDate('2023-01-15T00:00:00Z'))).toBe('2023-01-15');
  expect(paris.day(readWrittenDate('2023-01-14T23:00:00Z'))).toBe('2023-01-15');
});
