import { useState } from 'react';
import type { ViewOptions } from '../../use-view-options';
import type { Column } from './columns';

const NARROWEST = 64;
const WIDEST = 1200;

export interface ColumnWidths {
  of(column: Column): number;
  /** Shows a width while it is being dragged. Without one, the drag has been given up. */
  preview(column: Column, width: number | undefined): void;
  /** Without a width, the column gets its usual one back. */
  set(column: Column, width: number | undefined): void;
}

function bounded(width: number): number {
  return Math.round(Math.min(WIDEST, Math.max(NARROWEST, width)));
}

export function useColumnWidths({ preference, remember }: ViewOptions): ColumnWidths {
  const stored = preference.column_widths;
  const [dragged, setDragged] = useState<typeof stored>([]);
  const entry = ({ id }: Column, width: number | undefined): typeof stored =>
    width === undefined ? [] : [{ column: id, width: bounded(width) }];

  return {
    of: ({ id, width }) =>
      bounded([...dragged, ...stored].find(({ column }) => column === id)?.width ?? width),
    preview: (column, width) => setDragged(entry(column, width)),
    set(column, width) {
      const others = stored.filter((other) => other.column !== column.id);
      remember({ column_widths: [...others, ...entry(column, width)] });
      setDragged([]);
    },
  };
}
