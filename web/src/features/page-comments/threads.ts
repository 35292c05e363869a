import { compareByAge, type PageComment, type Quote } from '@slipway/shared-types';
import type { Draft } from './drafts';

export interface Thread {
  id: string;
  first: PageComment;
  replies: PageComment[];
}

export const quoteOf = ({ quote, quote_before, quote_after }: Quote): Quote => ({
  quote,
  quote_before,
  quote_after,
});

/** The threads that still have something to read, oldest first. */
export function threadsOf(comments: readonly PageComment[]): Thread[] {
  const sorted = comments.toSorted(compareByAge);
  const threads = new Map<string, Thread>();
  for (const first of sorted) {
    if (!first.thread_id) threads.set(first.id, { id: first.id, first, replies: [] });
  }
  for (const comment of sorted) threads.get(comment.thread_id ?? '')?.replies.push(comment);
  return [...threads.values()].filter(({ first, replies }) => !first.is_deleted || replies[0]);
}

export function threadWith(threads: readonly Thread[], commentId: string): Thread | undefined {
  return threads.find(({ first, replies }) =>
    [first, ...replies].some(({ id }) => id === commentId),
  );
}

/** Whether a draft is shown in a thread. If that has been deleted, it can start a new one. */
export function isDraftIn({ first, replies }: Thread, { kind, id }: Draft): boolean {
  if (kind === 'reply') return id === first.id;
  return kind === 'edit' && [first, ...replies].some((one) => one.id === id && !one.is_deleted);
}
