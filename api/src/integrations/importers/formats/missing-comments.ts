import { shorten } from '../excerpt';
import type { SourceSkip } from '../source';

const MOST_LISTED = 5000;

/** One line for each comment that a record counts and the file does not hold. */
export function missingComments(title: string, count: number, reason: string): SourceSkip[] {
  return Array.from({ length: Math.min(count, MOST_LISTED) }, (_, index) => ({
    kind: 'comments',
    name: `Comment ${index + 1} on “${shorten(title.trim(), 80)}”`,
    reason,
  }));
}
