import type { Page } from '@slipway/shared-types';

/** A line of a tree of pages. */
export interface TreeRow {
  page: Page;
  /** The ids of the rows that it is inside, outermost first. */
  path: readonly string[];
  children: readonly Page[];
  isOpen: boolean;
  /** The pages that are shown at its level, itself among them. */
  level: readonly Page[];
}

/** Where `movePage` puts a page. */
export interface PagePlace {
  parent_id: string | null;
  before_id?: string;
}

export type Landing = 'before' | 'inside' | 'after';

/** Keeps the given order within each level. A page whose parent is not given stands at the top. */
export function treeRows(pages: readonly Page[], isOpen: (id: string) => boolean): TreeRow[] {
  const ids = new Set(pages.map(({ id }) => id));
  const levels = new Map<string | null, Page[]>();
  for (const page of pages) {
    const parentId = page.parent_id && ids.has(page.parent_id) ? page.parent_id : null;
    const level = levels.get(parentId);
    if (level) level.push(page);
    else levels.set(parentId, [page]);
  }
  const rows: TreeRow[] = [];
  function add(level: readonly Page[], path: readonly string[]): void {
    for (const page of level) {
      const children = levels.get(page.id) ?? [];
      const row = { page, path, children, level, isOpen: children.length > 0 && isOpen(page.id) };
      rows.push(row);
      if (row.isOpen) add(children, [...path, page.id]);
    }
  }
  add(levels.get(null) ?? [], []);
  return rows;
}

export function flatRows(pages: readonly Page[]): TreeRow[] {
  return pages.map((page) => ({ page, path: [], children: [], isOpen: false, level: pages }));
}

function siblingsOf({ page, level }: TreeRow): Page[] {
  return level.filter((other) => other.parent_id === page.parent_id);
}

/** Where a page goes that is dropped at a row. Below an open row is its first sub-page's place. */
export function placeAt(row: TreeRow, landing: Landing, movedId: string): PagePlace {
  const { page } = row;
  const firstOther = (pages: readonly Page[]): string | undefined =>
    pages.find(({ id }) => id !== movedId)?.id;
  if (landing === 'inside') return { parent_id: page.id };
  if (landing === 'before') return { parent_id: page.parent_id, before_id: page.id };
  if (row.isOpen) return { parent_id: page.id, before_id: firstOther(row.children) };
  const siblings = siblingsOf(row);
  const later = siblings.slice(siblings.indexOf(page) + 1);
  return { parent_id: page.parent_id, before_id: firstOther(later) };
}

/** One place up or down among its siblings, unless it is at that end. */
export function placeBeside(row: TreeRow, direction: 'up' | 'down'): PagePlace | undefined {
  const siblings = siblingsOf(row);
  const at = siblings.indexOf(row.page);
  const isUp = direction === 'up';
  if (!siblings[isUp ? at - 1 : at + 1]) return undefined;
  return { parent_id: row.page.parent_id, before_id: siblings[isUp ? at - 1 : at + 2]?.id };
}
