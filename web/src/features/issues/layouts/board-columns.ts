import type { Group } from './sections';
import { layOut, type Span } from './spans';

const NARROWEST_COLUMN = 236;
const WIDEST_COLUMN = 340;
const COLLAPSED_COLUMN = 44;

/** The space on either side of a board. */
export const EDGE = 8;

/** The open columns share the board's width, within limits. */
export function layOutColumns(columns: readonly Group[], boardWidth: number): Span<Group>[] {
  const collapsed = columns.filter((column) => column.isCollapsed).length;
  const room = boardWidth - 2 * EDGE - collapsed * COLLAPSED_COLUMN;
  const share = Math.floor(room / Math.max(1, columns.length - collapsed));
  const width = Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, share));
  return layOut(columns, EDGE, (column) => (column.isCollapsed ? COLLAPSED_COLUMN : width));
}
