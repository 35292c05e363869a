import type { Transaction } from '../../sync/transaction';
import { Issue } from './issue';

export const RANK_STEP = 65_535;

/** How many neighbours to re-space, and the least gap that makes that many enough. */
const WINDOWS = [
  { size: 0, leastGap: 0.01 },
  { size: 8, leastGap: 16 },
  { size: 64, leastGap: 4 },
  { size: 512, leastGap: 0 },
];

/** The sort order for an issue that goes before, or after, every other in its project. */
export function rankAtEnd(tx: Transaction, projectId: string, end: 'first' | 'last'): number {
  const descending = end === 'last';
  const order = { by: 'sort_order', descending };
  const [outermost] = tx.list(Issue, { where: { project_id: projectId }, order, limit: 1 });
  if (!outermost) return RANK_STEP;
  return outermost.sort_order + (descending ? RANK_STEP : -RANK_STEP);
}

/**
 * The sort order for an issue that goes directly beside `anchor`: the midpoint to the next issue.
 * Midpoints run out after some fifty halvings, so close neighbours are spread out first.
 */
export function rankBeside(
  tx: Transaction,
  issueId: string,
  anchor: Issue,
  side: 'after' | 'before',
): number {
  const direction = side === 'after' ? 1 : -1;
  const order = { by: 'sort_order', from: anchor.sort_order, descending: side === 'before' };

  for (const { size, leastGap } of WINDOWS) {
    const beyond = tx
      .list(Issue, { where: { project_id: anchor.project_id }, order, limit: size + 3 })
      .filter((other) => other.id !== anchor.id && other.id !== issueId);
    const boundary = beyond[size];
    const gap = boundary
      ? Math.abs(boundary.sort_order - anchor.sort_order) / (size + 2)
      : RANK_STEP;
    if (gap < leastGap) continue;

    beyond.slice(0, size).forEach((other, index) => {
      tx.put(Issue, { ...other, sort_order: anchor.sort_order + direction * gap * (index + 2) });
    });
    return anchor.sort_order + direction * gap;
  }
  return anchor.sort_order;
}
