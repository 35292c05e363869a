import { parseOrder } from '@slipway/shared-types';
import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef, type PointerEvent, type ReactElement } from 'react';
import type { Listing } from '../listing';
import type { Column } from './columns';
import { CELL_CLASS, ROW_CLASS } from './table-row';
import type { ColumnWidths } from './use-column-widths';

interface TableHeaderProps {
  listing: Listing;
  columns: readonly Column[];
  widths: ColumnWidths;
  /** The column whose header is the grid's tab stop, while no row has the cursor. */
  tabStop: number | undefined;
}

export function TableHeader({ listing, columns, widths, tabStop }: TableHeaderProps): ReactElement {
  const { field, direction } = parseOrder(listing.query.order_by);
  const [Arrow, sort] =
    direction > 0 ? [ArrowUp, 'ascending' as const] : [ArrowDown, 'descending' as const];
  return (
    <div role="row" aria-rowindex={1} className={clsx(ROW_CLASS, 'sticky top-0 z-20 h-8 bg-app')}>
      {columns.map((column, at) => {
        const { id, label, icon: Icon, sortsBy } = column;
        return (
          <div
            key={id}
            role="columnheader"
            aria-sort={sortsBy === field ? sort : undefined}
            data-column={at}
            tabIndex={at === tabStop ? 0 : -1}
            className={clsx(
              CELL_CLASS,
              'text-sm font-medium select-none not-first:relative first:ps-7.5',
              sortsBy && 'cursor-pointer hover:text-main',
            )}
          >
            {at > 0 && <Icon size={13} className="text-third" />}
            <span className={clsx('truncate', sortsBy === field && 'text-main')}>{label}</span>
            {sortsBy === field && <Arrow size={13} className="text-accent" />}
            <ResizeHandle column={column} widths={widths} />
          </div>
        );
      })}
    </div>
  );
}

/** For the pointer alone: the keyboard resizes the column that the cursor is in. */
function ResizeHandle({ column, widths }: { column: Column; widths: ColumnWidths }): ReactElement {
  const grip = useRef<{ x: number; width: number }>(undefined);

  function widthAt({ clientX }: PointerEvent): number | undefined {
    const { x = clientX, width = 0 } = grip.current ?? {};
    return x === clientX ? undefined : width + clientX - x;
  }
  function take(event: PointerEvent): void {
    if (event.button !== 0) return;
    const width = event.currentTarget.parentElement?.offsetWidth ?? widths.of(column);
    grip.current = { x: event.clientX, width };
    event.currentTarget.setPointerCapture(event.pointerId);
  }
  function drop(event: PointerEvent): void {
    const width = widthAt(event);
    if (width !== undefined) widths.set(column, width);
  }
  function release(): void {
    grip.current = undefined;
    widths.preview(column, undefined);
  }

  return (
    <span
      aria-hidden
      title="Drag to resize, double-click to reset"
      onPointerDown={take}
      onPointerMove={(event) => grip.current && widths.preview(column, widthAt(event))}
      onPointerUp={drop}
      onLostPointerCapture={release}
      onClick={(event) => event.stopPropagation()}
      onDoubleClick={() => widths.set(column, undefined)}
      className="absolute inset-y-0 end-0 w-2 cursor-col-resize touch-none border-accent hover:border-e-2 active:border-e-2 pointer-coarse:w-5"
    />
  );
}
