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

/** Screens follow when they are next drawn. */
export function setLocale(chosen: Locale): void {
  locale = chosen;
  writeStoredValue(KEY, chosen);
}

export function userTimeZone(): string {
  return locale.timeZone ?? BROWSER_TIME_ZONE;
}

export function weekStart(): number {
  return locale.weekStart;
}

export function timeZoneOptions(current: string): { value: string; label: string }[] {
  const zones = new Set(['UTC', current, ...Intl.supportedValuesOf('timeZone')]);
  return Array.from(zones, (zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}

/** An instant's date and time on the user's clock. */
export function formatInstant(instant: string): string {
  const timeZone = userTimeZone();
  return new Date(instant).toLocaleString(undefined, {
    timeZone,
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
