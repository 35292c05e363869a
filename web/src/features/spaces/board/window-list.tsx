import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { useRef, type ReactElement, type ReactNode } from 'react';

interface WindowListProps<Item> {
  label: string;
  items: readonly Item[];
  height: number;
  className?: string;
  render(item: Item): ReactNode;
}

/** Rows of one height, of which only those in view are on the page. */
export function WindowList<Item>({
  label,
  items,
  height,
  className,
  render,
}: WindowListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 8,
  });
  const shown = virtualizer.getVirtualItems();
  return (
    <div ref={scroller} className={clsx('min-h-0 flex-1 overflow-y-auto', className)}>
      <ul
        aria-label={label}
        style={{ height: virtualizer.getTotalSize(), paddingTop: shown[0]?.start }}
      >
        {shown.map(({ index }) => render(items[index] as Item))}
      </ul>
    </div>
  );
}
