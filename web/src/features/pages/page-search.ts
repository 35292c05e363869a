import {
  comparePageOrder,
  compareText,
  fields,
  foldText,
  NONE,
  PRIVATE_PAGE,
  type Page,
} from '@slipway/shared-types';
import { z } from 'zod';
import { dayOf } from '../../ui/calendar-date';
import { days, isWithin, joined } from '../planning/plan-search';
import { pageTitle } from './page-title';

export const ORDER_LABELS = {
  '-updated_at': 'Date modified, newest first',
  updated_at: 'Date modified, oldest first',
  '-created_at': 'Date created, newest first',
  created_at: 'Date created, oldest first',
  name: 'Name, A to Z',
  '-name': 'Name, Z to A',
  sort_order: 'Manual order',
};
export type PageOrder = keyof typeof ORDER_LABELS;
export const ORDERS = Object.keys(ORDER_LABELS) as PageOrder[];
export const USUAL_ORDER: PageOrder = '-updated_at';

const listSchema = z.object({
  tab: z.enum(['public', 'private', 'archived']).optional().catch(undefined),
  q: z.coerce.string().optional().catch(undefined),
  order_by: z.enum(ORDERS).optional().catch(undefined),
  owner: joined(fields.id),
  labels: joined(fields.id.or(z.literal(NONE))),
  created_at: days,
});

/** What the address of a list of pages holds. */
export type PagesSearch = z.infer<typeof listSchema>;

export const FILTER_KEYS = ['owner', 'labels', 'created_at'] as const;
export const NO_FILTERS: PagesSearch = Object.fromEntries(
  FILTER_KEYS.map((key) => [key, undefined]),
);

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function validatePagesSearch(search: Record<string, unknown>): PagesSearch {
  return listSchema.parse(search);
}

export const LATEST_VERSION = 'latest';

const pageSchema = z.object({
  version: fields.id.or(z.literal(LATEST_VERSION)).optional().catch(undefined),
  thread: fields.id.optional().catch(undefined),
});

/** With a version, the page's history is open; with a comment's id as `thread`, its thread is. */
export function validatePageSearch(search: Record<string, unknown>): z.infer<typeof pageSchema> {
  return pageSchema.parse(search);
}

export function isInTab(page: Page, tab: PagesSearch['tab']): boolean {
  if ((page.archived_at !== null) !== (tab === 'archived')) return false;
  return !tab || tab === 'archived' || (page.access === PRIVATE_PAGE) === (tab === 'private');
}

export function isNarrowed(search: PagesSearch): boolean {
  return Boolean(search.q?.trim()) || FILTER_KEYS.some((key) => search[key]);
}

const names = new Intl.Collator(undefined, { numeric: true });

export function comparePages(order: PageOrder): (a: Page, b: Page) => number {
  const field = order.replace('-', '');
  function ascending(a: Page, b: Page): number {
    if (field === 'name') return names.compare(pageTitle(a), pageTitle(b));
    if (field === 'created_at' || field === 'updated_at') return compareText(a[field], b[field]);
    return comparePageOrder(a, b);
  }
  return (a, b) => (field === order ? ascending(a, b) : ascending(b, a)) || comparePageOrder(a, b);
}

function hasAny(values: readonly string[], given: string | undefined): boolean {
  const wanted = given?.split(',');
  return !wanted || (values.length > 0 ? values : [NONE]).some((value) => wanted.includes(value));
}

/** Those found by their text alone come after the others, so that nothing moves as they arrive. */
export function arrangePages(
  pages: readonly Page[],
  search: PagesSearch,
  foundInText: Pick<ReadonlySet<string>, 'has'>,
  today: string,
): Page[] {
  const words = foldText(search.q ?? '').split(/\s+/);
  function isTitled(page: Page): boolean {
    const title = search.q ? foldText(pageTitle(page)) : '';
    return words.every((word) => title.includes(word));
  }
  const kept = pages
    .filter(
      (page) =>
        isInTab(page, search.tab) &&
        hasAny([page.owned_by], search.owner) &&
        hasAny(page.label_ids, search.labels) &&
        (!search.created_at || isWithin(dayOf(page.created_at), search.created_at, today)),
    )
    .sort(comparePages(search.order_by ?? USUAL_ORDER));
  return [
    ...kept.filter(isTitled),
    ...kept.filter((page) => foundInText.has(page.id) && !isTitled(page)),
  ];
}
