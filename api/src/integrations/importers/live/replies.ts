import { z } from 'zod';
import { shorten } from '../excerpt';

const LONGEST_COMPLAINT = 300;
/** No tracker's quota takes longer to refill. */
const LONGEST_WAIT_MS = 3660_000;

interface HeaderList {
  get(name: string): string | null;
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const complaint = z.union([
  z
    .object({ errorMessages: z.tuple([z.string()], z.string()) })
    .transform((a) => a.errorMessages[0]),
  z
    .object({ errors: z.array(z.object({ message: z.string() })).min(1) })
    .transform((answer) => answer.errors[0]?.message),
  z.object({ error_description: z.string() }).transform((answer) => answer.error_description),
  z.object({ message: z.string() }).transform((answer) => answer.message),
  z.object({ error: z.string() }).transform((answer) => answer.error),
]);

/** The tracker's own words for a failure, without a closing full stop. */
export function complaintIn(text: string): string | undefined {
  const words = complaint.safeParse(jsonIn(text)).data;
  return words ? shorten(words.replace(/\.\s*$/, ''), LONGEST_COMPLAINT) : undefined;
}

/** When each of Linear's two buckets refills, if it is the one that ran dry. */
function linearReset(headers: HeaderList): number {
  const bucket = headers.get('x-ratelimit-requests-remaining') === '0' ? 'requests' : 'complexity';
  return Number(headers.get(`x-ratelimit-${bucket}-reset`) ?? Number.NaN);
}

/** How long an answer asks its caller to stay away, in milliseconds. */
export function askedWait(headers: HeaderList, now: number): number | undefined {
  const retryAfter = headers.get('retry-after') ?? '';
  const waits = [
    /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now,
    Date.parse(headers.get('x-ratelimit-reset') ?? '') - now,
    linearReset(headers) - now,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.min(Math.max(wait, 0), LONGEST_WAIT_MS);
}
