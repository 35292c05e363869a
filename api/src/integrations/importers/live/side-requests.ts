import { NotConnected, ServiceError } from './service-error';

/** Few enough for the trackers' limits on concurrent requests. */
const AT_ONCE = 4;

/** Maps in order, a few items at a time. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const batch = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(work));
    for (const outcome of batch) {
      if (outcome.status === 'rejected') throw outcome.reason;
      results.push(outcome.value);
    }
  }
  return results;
}

/** For a part that the account may not read, or that is switched off: the import goes on without. */
export async function unlessRefused<Result>(
  reading: Promise<Result>,
  onRefusal: (reason: string, status?: number) => void,
): Promise<Result | undefined> {
  try {
    return await reading;
  } catch (error) {
    const isRefusal = error instanceof ServiceError && !(error instanceof NotConnected);
    if (!isRefusal || ![400, 402, 403, 404].includes(error.status ?? 0)) throw error;
    onRefusal(error.message, error.status);
    return undefined;
  }
}
