import { readStoredValue, writeStoredValue } from './stored-value';

const KEY = 'slipway.locale';

export const BROWSER_TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

interface Locale {
  /** Null for the browser's. */
  timeZone: string | null;
  /** 0 is Sunday, 1 Monday. */
  weekStart: number;
}

const USUAL: Locale = { timeZone: null, weekStart: 1 };

// Dates are drawn by the thousand, so this is read from storage once.
let locale = typeof localStorage === 'undefined' ? USUAL : readStoredValue(KEY, USUAL);

let dayFormat: Intl.DateTimeFormat | undefined;

/** Screens follow when they are next drawn. */
export function setLocale(chosen: Locale): void {
  locale = chosen;
  dayFormat = undefined;
  writeStoredValue(KEY, chosen);
}

export function userTimeZone(): string {
  return locale.timeZone ?? BROWSER_TIME_ZONE;
}

/** As 'yyyy-MM-dd'. Nothing unless the user has chosen a time zone. */
export function dayInChosenZone(date: Date): string | undefined {
  if (!locale.timeZone) return undefined;
  dayFormat ??= new Intl.DateTimeFormat('en', {
    timeZone: locale.timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const parts = new Map(dayFormat.formatToParts(date).map(({ type, value }) => [type, value]));
  return `${parts.get('year')}-${parts.get('month')}-${parts.get('day')}`;
}

export function weekStart(): number {
  return locale.weekStart;
}

export function timeZoneOptions(current: string): { value: string; label: string }[] {
  const zones = new Set(['UTC', current, ...Intl.supportedValuesOf('timeZone')]);
  return Array.from(zones, (zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}

/** 'Jan 09, 2027, 14:05' on the user's clock. The hours are counted as their browser does. */
export function formatInstant(instant: string): string {
  const [date, timeZone] = [new Date(instant), userTimeZone()];
  const day = date.toLocaleDateString('en-US', {
    timeZone,
    month: 'short',
    day: '2-digit',
    year: 'numeric',
  });
  return `${day}, ${date.toLocaleTimeString(undefined, { timeZone, timeStyle: 'short' })}`;
}
