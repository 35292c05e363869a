import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  addCalendarDays,
  formatDate,
  formatLongDate,
  formatShortDate,
  parseCalendarDate,
  parseTypedDate,
  toCalendarDate,
} from './calendar-date';

afterEach(() => vi.unstubAllEnvs());

describe.each(['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/Santiago'])(
  'in %s',
  (zone) => {
    test('a day reads and prints as the same day', () => {
      vi.stubEnv('TZ', zone);
      expect(parseCalendarDate('2027-01-09')?.getDate()).toBe(9);
      expect(formatShortDate('2027-01-09')).toBe('Jan 09');
      expect(formatDate('2027-01-09', '2027-06-01')).toBe('Jan 09');
      expect(formatDate('2027-01-09', '2026-12-31')).toBe('Jan 09');
      expect(formatDate('2024-03-05', '2027-06-01')).toBe('Mar 05, 2024');
      expect(formatLongDate('2026-12-23')).toBe('Dec 23, 2026');
      expect(toCalendarDate(new Date(2026, 11, 31, 23, 59))).toBe('2026-12-31');
    });

    test('adding days crosses clock changes and years', () => {
      vi.stubEnv('TZ', zone);
      expect(addCalendarDays('2026-09-05', 1)).toBe('2026-09-06');
      expect(addCalendarDays('2026-09-06', 1)).toBe('2026-09-07');
      expect(addCalendarDays('2027-01-01', -1)).toBe('2026-12-31');
    });
  },
);

test.each([
  ['2027-1-9', '2027-01-09'],
  ['Dec 23, 2025', '2025-12-23'],
  [' 3  march ', '2026-03-03'],
  ['Tomorrow', '2026-06-16'],
  ['feb 29 2028', '2028-02-29'],
])('typing "%s" gives %s', (text, expected) => {
  expect(parseTypedDate(text, '2026-06-15')).toBe(expected);
});

test.each(['', '2026-02-30', '2026-13-01', 'feb 29', '01/02', 'soon 3'])(
  'typing "%s" gives no date',
  (text) => {
    expect(parseTypedDate(text, '2026-06-15')).toBeNull();
  },
);
