import type { DateOrder } from '../source';
import { isWeekday, monthNumber } from './month-names';

/** A date as the file spells it, before the day order and the time zone are known. */
export interface WrittenDate {
  /** Midnight of the day under each order, counted as if in UTC; null where no such day exists. */
  day: Record<DateOrder, number | null>;
  millisecondOfDay: number;
  /** Minutes east of UTC, when the value names its zone. */
  offset: number | null;
}

type Clock = Omit<WrittenDate, 'day'>;

export const DAY_MS = 86_400_000;
const LONGEST_DATE = 100;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const TIME =
  /(?<![\d:])(\d{1,2})(?:[:h](\d\d)(?::(\d\d)(?:[.,](\d+))?)?|(?= ?[ap]\.? ?m\b))(?: ?([ap])\.? ?m\b\.?)?/;
const ZONE = /^(?:z|utc|gmt)?(?: ?([+-])(\d{1,2}):?(\d\d)?)?$/;
const FILLER_WORDS = new Set('t at of de del a à às las la um st nd rd th er º feira'.split(' '));

/** Reads the spellings of trackers and spreadsheets; null when the text is no date. */
export function readWrittenDate(value: string): WrittenDate | null {
  if (value.length > LONGEST_DATE) return null;
  const text = value
    .normalize('NFC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^'|\(.*\)$/g, '')
    .trim()
    .replace(/^(\d{4})(\d\d)(\d\d)t?(\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3 $4:$5:$6')
    .replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3')
    // Java and Unix put the year last: Thu Sep 30 17:20:00 UTC 2021
    .replace(/^(\D+\d{1,2}) (\d\d:\d\d.*) (\d{4})$/, '$1 $3 $2');
  if (/^\d+([.,]\d+)?$/.test(text)) return readSerial(text);

  const time = TIME.exec(text);
  const clock = time
    ? readClock(time, text.slice(time.index + time[0].length))
    : { millisecondOfDay: 0, offset: null };
  const day = readDay(text.slice(0, time?.index));
  if (!clock || !day || (day.day_first === null && day.month_first === null)) return null;
  return { day, ...clock };
}

/** A spreadsheet's count of days, or Unix time in seconds or milliseconds. */
function readSerial(text: string): WrittenDate | null {
  const count = Number(text.replace(',', '.'));
  if (/^\d{10}$/.test(text)) return fromTimestamp(count * 1000, 0);
  if (/^\d{13}$/.test(text)) return fromTimestamp(count, 0);
  // Only 1970 to 2099, so that a stray number is not taken for a date.
  if (count < 25_569 || count > 73_050) return null;
  return fromTimestamp(SPREADSHEET_EPOCH + Math.round(count * 86_400) * 1000, null);
}

function fromTimestamp(timestamp: number, offset: number | null): WrittenDate {
  const millisecondOfDay = timestamp % DAY_MS;
  return { day: inEitherOrder(timestamp - millisecondOfDay), millisecondOfDay, offset };
}

function readClock(time: RegExpExecArray, rest: string): Clock | null {
  const [, hours = '0', minutes = '0', seconds = '0', fraction = '0', meridiem] = time;
  let hour = Number(hours);
  if (meridiem === 'a' && hour > 12) return null;
  if (meridiem && hour <= 12) hour = (hour % 12) + (meridiem === 'p' ? 12 : 0);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return null;
  const secondOfDay = (hour * 60 + Number(minutes)) * 60 + Number(seconds);
  const millisecondOfDay = secondOfDay * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));

  const zoneText = rest.replace(/uhr$/, '').trim();
  if (zoneText === '') return { millisecondOfDay, offset: null };
  const zone = ZONE.exec(zoneText);
  if (!zone) return null;
  const [, sign, zoneHours = '0', zoneMinutes = '0'] = zone;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return null;
  const offset = Number(zoneHours) * 60 + Number(zoneMinutes);
  return { millisecondOfDay, offset: sign === '-' ? -offset : offset };
}

function readDay(text: string): WrittenDate['day'] | null {
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER_WORDS.has(word));
  // The last one, because "mar." before a date is Tuesday in French and Spanish.
  const monthWord = numbers.length === 2 ? words.pop() : undefined;
  if (!words.every(isWeekday)) return null;

  const [first = '', second = '', third = ''] = numbers;
  if (monthWord) {
    const month = monthNumber(monthWord);
    if (!month) return null;
    const [year, day] = first.length === 4 ? [first, second] : [second, first];
    return inEitherOrder(midnight(year, month, day));
  }
  if (numbers.length !== 3) return null;
  if (first.length === 4) return inEitherOrder(midnight(first, Number(second), third));
  return {
    day_first: midnight(third, Number(second), first),
    month_first: midnight(third, Number(first), second),
  };
}

function inEitherOrder(day: number | null): WrittenDate['day'] {
  return { day_first: day, month_first: day };
}

function midnight(yearText: string, month: number, dayText: string): number | null {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < 70 ? 2000 : 1900;
  if (year < 1000 || year > 9999) return null;
  const date = new Date(Date.UTC(year, month - 1, Number(dayText)));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(dayText);
  return exists ? date.getTime() : null;
}
