import { digestOf } from '../../../core/config/secret';
import { ServiceError } from './service-error';

const MOST_PAGES = 100_000;

/** A job's cursor after the last page. Before the first page of issues it is empty. */
export const END = 'end of the list';

export interface Page<Item> {
  items: Item[];
  /** Missing on the last page. A short page need not be the last. */
  next?: string | null;
}

/** Walks a list to its end, and fails where a tracker would lead it in a circle. */
export async function* pagesOf<Item>(
  what: string,
  read: (cursor: string | undefined) => Promise<Page<Item>>,
  from?: string,
): AsyncGenerator<Page<Item>> {
  const seen = new Set<string>(from ? [from] : []);
  let cursor = from;
  let last: string | undefined;
  for (let count = 0; count < MOST_PAGES; count += 1) {
    const page = await read(cursor);
    const content = page.items.length > 0 ? digestOf(JSON.stringify(page.items)) : undefined;
    if ((page.next && seen.has(page.next)) || (content && content === last)) break;
    yield page;
    if (!page.next) return;
    seen.add(page.next);
    [cursor, last] = [page.next, content];
  }
  throw new ServiceError(`The list of ${what} repeats itself and never ends.`);
}

export async function allOf<Item>(pages: AsyncIterable<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of pages) items.push(...page.items);
  return items;
}

/** Advances by what came, since a server may send fewer than it was asked for. */
export function offsetPage<Item>(
  cursor: string | undefined,
  items: Item[],
  total = Infinity,
): Page<Item> {
  const end = Number(cursor ?? 0) + items.length;
  return { items, next: items.length > 0 && end < total ? String(end) : null };
}

/** A tracker's cursor expires. The walk then starts again, and what comes twice counts once. */
export async function* resumed<Item>(
  from: string | undefined,
  walk: (from: string | undefined) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let hasBegun = false;
  try {
    for await (const item of walk(from)) {
      hasBegun = true;
      yield item;
    }
  } catch (error) {
    const isStale = from && !hasBegun && error instanceof ServiceError && error.status === 400;
    if (!isStale) throw error;
    yield* walk(undefined);
  }
}
