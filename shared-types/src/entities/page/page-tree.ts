import { LIMITS } from '../../limits';
import { invalidField } from '../../refusal';
import { placeBefore } from '../../sync/ordering';
import { comparing, type RowSource } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Page } from './page';

const ORDER_STEP = 65_535;

export const comparePageOrder: (a: Page, b: Page) => number = comparing({ by: 'sort_order' });

export function pagesUnder(rows: RowSource, parents: readonly Page[]): readonly Page[] {
  if (parents.length === 0) return [];
  return rows.list(Page, { where: { parent_id: { oneOf: parents.map((page) => page.id) } } });
}

/** The pages under one, level by level. What `includes` leaves out is not looked into. */
export function pageLevelsUnder(
  rows: RowSource,
  top: Page,
  includes: (page: Page) => boolean = () => true,
): Page[][] {
  const levels: Page[][] = [];
  for (let level = [top]; levels.length <= LIMITS.nesting;) {
    level = pagesUnder(rows, level).filter(includes);
    if (level.length === 0) break;
    levels.push(level);
  }
  return levels;
}

/** The pages that one is inside, nearest first, as far as `rows` has them. */
export function pagesAbove(rows: RowSource, page: Page): Page[] {
  const above: Page[] = [];
  for (let at = page; at.parent_id && above.length <= LIMITS.nesting;) {
    const parent = rows.get(Page, at.parent_id);
    if (!parent) break;
    above.push((at = parent));
    if (parent.id === page.id) break;
  }
  return above;
}

/** Why a page cannot be inside the parent that it names, if it cannot. */
export function pageParentProblem(rows: RowSource, page: Page): string | undefined {
  if (page.parent_id === null) return undefined;
  const above = pagesAbove(rows, page);
  const [parent] = above;
  if (parent?.project_id !== page.project_id) {
    return `The parent must be a page of this ${page.project_id ? 'project' : 'workspace'}.`;
  }
  if (above.some((other) => other.id === page.id)) {
    return 'A page cannot be inside itself, or inside one of its own sub-pages.';
  }
  if (parent.archived_at && !page.archived_at) return 'The parent is archived. Restore it first.';
  if (above.length + 1 + pageLevelsUnder(rows, page).length > LIMITS.nesting) {
    return `Pages can be nested at most ${LIMITS.nesting} levels deep.`;
  }
  return undefined;
}

export function demandPageParent(tx: Transaction, page: Page): void {
  const parent = page.parent_id && tx.get(Page, page.parent_id);
  // A hidden parent is answered as a missing one is.
  const isHidden = parent && !tx.mayRead(Page, parent);
  const problem = pageParentProblem(isHidden ? { get: () => undefined, list: () => [] } : tx, page);
  if (problem) throw invalidField('parent_id', problem);
}

/** The sort order that puts a page before one of its siblings, or else after them all. */
export function pageOrderBefore(
  tx: Transaction,
  { id, project_id, parent_id }: Pick<Page, 'id' | 'project_id' | 'parent_id'>,
  beforeId?: string,
): number {
  const siblings = tx
    .list(Page, { where: { parent_id, project_id } })
    .filter((other) => other.id !== id)
    .toSorted(comparePageOrder);
  return placeBefore(tx, Page, 'sort_order', siblings, beforeId, ORDER_STEP);
}
