import { z } from 'zod';
import { removeControlCharacters } from '../control-characters';
import { escapeHtml } from '../escape-html';
import { shorten } from '../excerpt';
import type { SourceIssue, SourceSkip } from '../source';
import { mentionMark } from '../source-marks';

const LONGEST_NAME = 255;
const SAFE_ADDRESS = /^(https?:\/\/|mailto:)\S+$/i;

/** A list that a tracker may leave out, or send as null. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export function instantOf(written: string | null | undefined): string | null {
  const time = Date.parse(written ?? '');
  return Number.isNaN(time) ? null : new Date(time).toISOString();
}

/** The day as the tracker wrote it, in whatever zone that was. */
export function dayOf(written: unknown): string | null {
  return typeof written === 'string' ? (/^\d{4}-\d\d-\d\d/.exec(written)?.[0] ?? null) : null;
}

export function textHtml(text: string): string {
  return escapeHtml(removeControlCharacters(text));
}

/** An address that could run a script leaves only its label. */
export function linkHtml(address: string, labelHtml: string): string {
  return SAFE_ADDRESS.test(address) ? `<a href="${textHtml(address)}">${labelHtml}</a>` : labelHtml;
}

export function mentionHtml(personId: string, name: string): string {
  return mentionMark(
    removeControlCharacters(personId),
    removeControlCharacters(name.replace(/^@/, '')),
  );
}

/** A title that does not fit opens the description, whole. */
export function titled(
  title: string,
  html: string,
): Pick<SourceIssue, 'name' | 'description_html'> {
  const line = removeControlCharacters(title).replace(/\s+/g, ' ').trim() || 'Untitled';
  const name = shorten(line, LONGEST_NAME);
  return { name, description_html: name === line ? html : `<p>${escapeHtml(line)}</p>${html}` };
}

export function scheduled(
  name: string,
  start_date: string | null,
  target_date: string | null,
  skips: SourceSkip[],
): Pick<SourceIssue, 'start_date' | 'target_date'> {
  if (!start_date || !target_date || start_date <= target_date) return { start_date, target_date };
  const reason = `It is ${start_date}, which is after the due date.`;
  skips.push({ kind: 'properties', name: `The start date of ${name}`, reason });
  return { start_date: null, target_date };
}
