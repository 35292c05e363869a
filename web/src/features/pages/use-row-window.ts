import { useState, type CSSProperties, type RefCallback } from 'react';
import { useDragScroll, useReveal, useViewport } from '../../ui/use-viewport';
import type { TreeRow } from './tree-rows';

interface RowWindow {
  setScroller: RefCallback<HTMLElement>;
  scroller: HTMLElement | null;
  /** For the list inside the scrolling element. */
  style: CSSProperties;
  shown: TreeRow[];
}

/** The rows of a tree that are worth rendering. It scrolls to the one at `revealed`. */
export function useRowWindow(
  rows: readonly TreeRow[],
  height: number,
  revealed: number,
): RowWindow {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const { start, end } = useViewport(scroller, 'vertical');
  useDragScroll(scroller, 'vertical');
  useReveal(scroller, 'vertical', revealed < 0 ? undefined : revealed * height, height);
  const first = Math.min(rows.length, Math.max(0, Math.floor(start / height)));
  return {
    setScroller,
    scroller,
    style: { height: rows.length * height, paddingTop: first * height },
    shown: rows.slice(first, Math.ceil(end / height)),
  };
}
