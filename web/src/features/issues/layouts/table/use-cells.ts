import { settleDisplay, type Issue } from '@slipway/shared-types';
import { useState } from 'react';
import type { FocusEvent, KeyboardEvent, MouseEvent, SyntheticEvent } from 'react';
import { shortcutOf } from '../../../../ui/commands';
import { isComposing } from '../../../../ui/keyboard';
import { ROW_HEIGHT } from '../issue-row';
import type { Listing } from '../listing';
import type { Column } from './columns';
import { nextOrder } from './sorting';

/** The row above the first issue. */
const HEADER = -1;

interface Cell {
  element: HTMLElement;
  row: number;
  at: number;
  column: Column;
}

export interface Cells {
  /** The column that the cursor is in. Its row is that of the listing's cursor. */
  cursorColumn: number;
  handlers: {
    onFocus(event: FocusEvent): void;
    onClick(event: MouseEvent): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

function cellIn(row: Element | null | undefined, at: number): HTMLElement | undefined {
  return row?.querySelector<HTMLElement>(`[data-column="${at}"]`) ?? undefined;
}

/** Scrolls sideways as little as shows a cell beside the first column. */
function showColumn(grid: HTMLElement, at: number): void {
  const [first, cell] = [cellIn(grid, 0), cellIn(grid, at)];
  if (!first || !cell) return;
  const start = at === 0 ? 0 : cell.offsetLeft - first.offsetWidth;
  const end = cell.offsetLeft + cell.offsetWidth - grid.clientWidth;
  grid.scrollTo({ left: Math.min(start, Math.max(grid.scrollLeft, end)) });
}

/** The cell cursor, and what keys and clicks do at a cell. The listing has those for a whole row. */
export function useCells(
  listing: Listing,
  columns: readonly Column[],
  grid: HTMLElement | null,
): Cells {
  const { sections, selection, context, options, query } = listing;
  const issues = sections[0]?.issues ?? [];
  const [columnId, setColumnId] = useState<string>();
  const cursorColumn = Math.max(
    0,
    columns.findIndex(({ id }) => id === columnId),
  );

  function cellOf({ target }: SyntheticEvent): Cell | undefined {
    const element = target instanceof Element && target.closest<HTMLElement>('[data-column]');
    if (!element) return undefined;
    const at = Number(element.dataset.column);
    const row = Number(element.parentElement?.getAttribute('aria-rowindex')) - 2;
    const column = columns[at];
    return column && { element, row, at, column };
  }

  function moveTo(from: Cell, wantedRow: number, wantedColumn: number): void {
    const row = Math.min(issues.length - 1, wantedRow);
    const at = Math.max(0, Math.min(columns.length - 1, wantedColumn));
    if (!grid) return;
    if (at !== from.at) showColumn(grid, at);
    setColumnId(columns[at]?.id);
    if (row <= HEADER) cellIn(grid, at)?.focus({ preventScroll: true });
    else listing.goTo({ section: 0, index: row });
  }

  /** A selected row stands for the whole selection. */
  function editableAt({ row }: Cell): readonly Issue[] {
    const issue = issues[row];
    if (!issue || !context.canEdit(issue)) return [];
    return selection.ids.has(issue.id) ? selection.issues : [issue];
  }

  /** Sorts by a header or opens a cell's picker. False if the cell has nothing of its own to do. */
  function activate(cell: Cell): boolean {
    const { row, column, element } = cell;
    if (row === HEADER) {
      const { base, kind } = options.scope;
      const usual = settleDisplay(base?.display ?? {}, kind).order_by;
      if (column.sortsBy)
        options.setDisplay({ order_by: nextOrder(column.sortsBy, query.order_by, usual) });
      return true;
    }
    const targets = editableAt(cell);
    if (!column.edit || targets.length === 0) return false;
    column.edit(targets, element);
    return true;
  }

  function clear(cell: Cell): void {
    const { clear: editOf, label } = cell.column;
    const targets = editableAt(cell);
    const outcome = `${targets.length > 1 ? 'have' : 'has'} no ${label.toLowerCase()}`;
    if (editOf) context.actions.editAll(targets, editOf, outcome);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cell = cellOf(event);
    if (!cell || isComposing(event)) return;
    const { row, at } = cell;
    const page = Math.max(1, Math.floor((grid?.clientHeight ?? 0) / ROW_HEIGHT) - 1);
    const steps: Record<string, [row: number, column: number]> = {
      ArrowLeft: [row, at - 1],
      ArrowRight: [row, at + 1],
      ArrowUp: [row - 1, at],
      ArrowDown: [row + 1, at],
      Home: [row, 0],
      End: [row, Infinity],
      'Mod Home': [0, 0],
      'Mod End': [Infinity, Infinity],
      PageUp: [Math.max(0, row - page), at],
      PageDown: [row + page, at],
    };
    const key = shortcutOf(event.nativeEvent);
    const step = steps[key];
    const activates = key === 'Enter' || (key === 'Space' && row === HEADER);
    if (step) moveTo(cell, ...step);
    else if (key === 'Backspace') clear(cell);
    else if (!activates || !activate(cell)) return;
    event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event);
    const isSelecting = event.shiftKey || event.ctrlKey || event.metaKey;
    if (cell && !isSelecting && activate(cell)) event.stopPropagation();
  }

  function onFocus(event: FocusEvent): void {
    const cell = cellOf(event);
    if (cell) setColumnId(cell.column.id);
    // A click gives the focus to the row, which hands it on.
    else if (event.target.role === 'row')
      cellIn(event.target, cursorColumn)?.focus({ preventScroll: true });
  }

  return { cursorColumn, handlers: { onFocus, onClick, onKeyDown } };
}
