import clsx from 'clsx';
import { Plus, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { useCommands } from '../../../../ui/commands';
import { IconButton } from '../../../../ui/icon-button';
import type { Listing } from '../listing';
import type { Section } from '../sections';
import { DayList } from './day-list';

interface OpenDayProps {
  listing: Listing;
  section: Section;
  /** Classes that put it over its cell. */
  position: string;
  onClose(): void;
}

/** A day's whole list, floating over the grid. It is not modal, so issues can be dragged out. */
export function OpenDay({ listing, section, position, onClose }: OpenDayProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { key, heading, count } = section;

  function closeAndReturn(): void {
    ref.current?.parentElement?.focus();
    onClose();
  }
  useCommands([
    { label: 'Close the day', shortcuts: ['Escape'], isHidden: true, run: closeAndReturn },
  ]);

  const close = useEffectEvent(onClose);
  useEffect(() => {
    const panel = ref.current;
    // The button that opened it has left the page.
    if (document.activeElement === document.body) panel?.focus({ preventScroll: true });
    // Menus, pickers and the preview lie outside the grid, and leave it open.
    const grid = panel?.closest('[data-calendar-days]');
    const onFocus = ({ target }: Event): void => {
      if (target instanceof Node && !panel?.contains(target)) close();
    };
    grid?.addEventListener('focusin', onFocus);
    return () => grid?.removeEventListener('focusin', onFocus);
  }, []);

  return (
    <div
      ref={ref}
      role="group"
      aria-label={`Issues due ${heading.label}`}
      tabIndex={-1}
      className={clsx(
        'absolute z-20 flex max-h-72 flex-col rounded-lg border bg-raised pb-1 shadow-overlay outline-none',
        position,
      )}
    >
      <div className="flex h-9 shrink-0 items-center ps-2.5 pe-1.5 text-sm">
        <span className="font-medium">{heading.label}</span>
        <span className="ms-1.5 me-auto text-second">{count.toLocaleString('en')}</span>
        {listing.canAdd && (
          <IconButton label="Add an issue" onClick={() => listing.setAddingTo(key)}>
            <Plus />
          </IconButton>
        )}
        <IconButton label="Close the day" shortcut="Escape" onClick={closeAndReturn}>
          <X />
        </IconButton>
      </div>
      <DayList listing={listing} section={section} />
    </div>
  );
}
