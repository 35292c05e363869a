import { messageOf } from '../../core/config/start-error';

/** Only `failed` makes the command fail. */
export interface Finding {
  verdict: 'ok' | 'note' | 'failed';
  sentence: string;
}

export const ok = (sentence: string): Finding => ({ verdict: 'ok', sentence });
export const note = (sentence: string): Finding => ({ verdict: 'note', sentence });
export const failed = (sentence: string): Finding => ({ verdict: 'failed', sentence });

/** What went wrong, on one line and without a full stop. `fetch` keeps that in a cause. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors.at(-1));
  if (error instanceof TypeError && error.cause) return causeOf(error.cause);
  return messageOf(error)
    .replace(/\s+/g, ' ')
    .replace(/[\s.]+$/, '');
}
