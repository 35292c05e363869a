import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactElement } from 'react';

export const MASTER_LINK_CLASS =
  'flex h-full items-center gap-3 rounded-lg px-2.5 -outline-offset-2 hover:bg-hover data-[open=true]:bg-selection';
export const MASTER_ROW_CLASS = 'h-14 px-1.5 py-px';
const ROW_HEIGHT = 56;

interface MasterListProps<Item> {
  label: string;
  items: readonly Item[];
  openId: string | undefined;
  /** Gives an `li` whose link has `data-open`. */
  renderRow(item: Item, isOpen: boolean): ReactElement;
}

/** A list of two-line rows, of which one is open beside it. */
export function MasterList<Item extends { id: string }>({
  label,
  items,
  openId,
  renderRow,
}: MasterListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const openAt = items.findIndex((item) => item.id === openId);
  useEffect(() => {
    if (openAt < 0) return;
    virtualizer.scrollToIndex(openAt);
    // Enter would otherwise follow the link of a row that the keys have moved on from.
    const { activeElement } = document;
    if (activeElement !== document.body && !scroller.current?.contains(activeElement)) return;
    scroller.current
      ?.querySelector<HTMLElement>('[data-open=true]')
      ?.focus({ preventScroll: true });
  }, [virtualizer, openAt, openId]);

  const shown = virtualizer.getVirtualItems();
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto py-1">
      <ul
        aria-label={label}
        style={{ height: virtualizer.getTotalSize(), paddingTop: shown[0]?.start }}
      >
        {shown.map(({ index }) => {
          const item = items[index];
          return item && renderRow(item, index === openAt);
        })}
      </ul>
    </div>
  );
}
