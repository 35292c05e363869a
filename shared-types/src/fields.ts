import { z } from 'zod';
import { growthOf, htmlExcess } from './html-bounds';
import { LIMITS } from './limits';

export const id = z.guid('must be a UUID').toLowerCase();

export const idList = z
  .array(id)
  .max(LIMITS.bulk, `can hold at most ${LIMITS.bulk} ids`)
  .overwrite((ids) => [...new Set(ids)]);

export const someIds = idList.min(1, 'must name at least one');

export const optionalName = z
  .string()
  .trim()
  .max(LIMITS.name, `can be at most ${LIMITS.name} characters`);

export const name = optionalName.min(1, 'cannot be empty');

export const summary = z
  .string()
  .max(LIMITS.summary, `can be at most ${LIMITS.summary} characters`);

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, { error: 'can be at most 254 characters', abort: true })
  .regex(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*$/, 'must be an e-mail address');

export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #3f76ff');

/** A day on the calendar, the same in every time zone. */
export const calendarDate = z.iso.date('must be a date written as yyyy-MM-dd');

export const instant = z.iso.datetime();

/** Bounded so that midpoints keep their precision. */
export const sortOrder = z.number().min(-1e12).max(1e12);

function atMost(bytes: number): string {
  return `can be at most ${bytes < 1024 ** 2 ? `${bytes / 1024} KB` : `${bytes / 1024 ** 2} MB`}`;
}

function fits(text: string, bytes: number): boolean {
  return text.length <= bytes && new TextEncoder().encode(text).length <= bytes;
}

export function textUpTo(bytes: number): z.ZodString {
  return z.string().refine((text) => fits(text, bytes), atMost(bytes));
}

export function htmlUpTo(bytes: number): z.ZodString {
  function excessOf(text: string): string | undefined {
    if (!fits(text, bytes)) return atMost(bytes);
    const isOutgrown = (): boolean => !fits(text, bytes - growthOf(text));
    return htmlExcess(text) ?? (isOutgrown() ? `${atMost(bytes)}, with its markup` : undefined);
  }
  return z.string().superRefine((text, context) => {
    const message = excessOf(text);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

export const html = htmlUpTo(LIMITS.documentBytes);

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

export const timeZone = z.string().refine(isTimeZone, 'must be a time zone such as Europe/Paris');

/** Whether two names would look like the same one in a picker. */
export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** Names that differ only in case, or in how their accents are encoded, have one key. */
export function nameKey(text: string): string {
  return text.normalize().toLowerCase();
}
