import type { Notification } from '@slipway/shared-types';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactElement } from 'react';
import type { EntrySteps } from './entry-commands';
import { EntryRow, ROW_HEIGHT } from './entry-row';

interface EntryListProps {
  entries: readonly Notification[];
  openId: string | undefined;
  steps: EntrySteps;
}

export function EntryList({ entries, openId, steps }: EntryListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const openAt = entries.findIndex((entry) => entry.id === openId);
  useEffect(() => {
    if (openAt < 0) return;
    virtualizer.scrollToIndex(openAt);
    // Enter would otherwise follow the link of an entry that the keys have moved on from.
    const { activeElement } = document;
    if (activeElement !== document.body && !scroller.current?.contains(activeElement)) return;
    const link = scroller.current?.querySelector<HTMLElement>(`[data-entry-id="${openId}"]`);
    link?.focus({ preventScroll: true });
  }, [virtualizer, openAt, openId]);

  const shown = virtualizer.getVirtualItems();
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto py-1">
      <ul
        aria-label="Notifications"
        style={{ height: virtualizer.getTotalSize(), paddingTop: shown[0]?.start }}
      >
        {shown.map(({ index }) => {
          const entry = entries[index];
          return (
            entry && (
              <EntryRow key={entry.id} entry={entry} isOpen={index === openAt} steps={steps} />
            )
          );
        })}
      </ul>
    </div>
  );
}
