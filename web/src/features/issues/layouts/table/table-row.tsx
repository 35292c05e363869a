import clsx from 'clsx';
import { memo } from 'react';
import { factsOf } from '../../properties/use-property-facts';
import { itemAttributes, type ItemProps } from '../issue-item';
import { ROW_HEIGHT } from '../issue-row';
import type { Column } from './columns';

/** The widths come from the grid's style, so that resizing a column renders no row. */
export const ROW_CLASS = 'grid grid-cols-(--columns) border-b text-second';
export const CELL_CLASS =
  'flex items-center gap-1.5 overflow-hidden border-e px-2.5 whitespace-nowrap -outline-offset-2 first:sticky first:start-0 first:z-1 first:bg-inherit';

interface TableRowProps extends ItemProps {
  columns: readonly Column[];
  index: number;
  /** Only in the cursor's row. */
  cursorColumn: number | undefined;
}

export const TableRow = memo(function TableRow(row: TableRowProps) {
  const { issue, context, columns, index, cursorColumn, isCursor, isPeeked, isSelected } = row;
  const facts = factsOf(issue, context);
  const canEdit = context.canEdit(issue);
  const isPlain = !isCursor && !isPeeked && !isSelected;
  const { ref: takeFocus, ...attributes } = itemAttributes(
    row,
    clsx(ROW_CLASS, 'group/row absolute inset-x-0 h-row', isPlain && 'bg-surface'),
  );
  return (
    <div
      {...attributes}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      style={{ top: index * ROW_HEIGHT }}
    >
      {columns.map((column, at) => {
        const hasPicker = canEdit && column.edit !== undefined;
        return (
          <div
            key={column.id}
            ref={at === cursorColumn ? takeFocus : undefined}
            role={at === 0 ? 'rowheader' : 'gridcell'}
            aria-haspopup={hasPicker ? 'dialog' : undefined}
            aria-readonly={!hasPicker && !(canEdit && at === 0)}
            data-column={at}
            data-field={at === 0 ? undefined : column.id}
            tabIndex={at === cursorColumn ? 0 : -1}
            className={clsx(CELL_CLASS, hasPicker && 'hover:bg-line/50')}
          >
            {column.render(row, facts)}
          </div>
        );
      })}
    </div>
  );
});
