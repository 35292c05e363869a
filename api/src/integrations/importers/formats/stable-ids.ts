import { createHash } from 'node:crypto';
import type { WrittenDate } from '../dates/written-date';

/** An id for something without one, which survives another spelling of its date. */
export function hashOf(text: string, date: WrittenDate | null = null): string {
  return createHash('sha256')
    .update(JSON.stringify([text, date && spellingFreeForm(date)]))
    .digest()
    .toString('hex', 0, 12);
}

/** Tells equal ids apart by the order in which they come. */
export function numbered(id: string, occurrences: Map<string, number>): string {
  const occurrence = (occurrences.get(id) ?? 0) + 1;
  occurrences.set(id, occurrence);
  return `${id}-${occurrence}`;
}

/** Day and month are sorted, because their order is unknown until the whole file has been read. */
function spellingFreeForm({ day, millisecondOfDay }: WrittenDate): number[] {
  const date = new Date(day.day_first ?? day.month_first ?? 0);
  const dayAndMonth = [date.getUTCDate(), date.getUTCMonth() + 1].sort((a, b) => a - b);
  return [date.getUTCFullYear(), ...dayAndMonth, Math.floor(millisecondOfDay / 60_000)];
}
