import { fold } from '../vocabulary';

const LANGUAGES = ['en', 'fr', 'es', 'de', 'pt'];

const MONTHS = new Map<string, number>([['mrz', 3]]);
const WEEKDAYS = new Set<string>();

for (const language of LANGUAGES) {
  const months = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  for (let month = 1; month <= 12; month += 1) {
    const name = fold(months.format(Date.UTC(2001, month - 1)));
    for (const prefix of prefixes(name, 3)) MONTHS.set(prefix, month);
  }
  const weekdays = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
  for (let day = 1; day <= 7; day += 1) {
    const name = fold(weekdays.format(Date.UTC(2001, 0, day)));
    for (const prefix of prefixes(name, 2)) WEEKDAYS.add(prefix);
  }
}
// Either "juin" or "juillet".
MONTHS.delete('jui');

function prefixes(name: string, shortest: number): string[] {
  return Array.from({ length: name.length - shortest + 1 }, (_, extra) =>
    name.slice(0, shortest + extra),
  );
}

/** 1 to 12 for a month's name or abbreviation in any of the languages. */
export function monthNumber(word: string): number | undefined {
  return MONTHS.get(word) ?? MONTHS.get(fold(word));
}

export function isWeekday(word: string): boolean {
  return WEEKDAYS.has(fold(word));
}
