import clsx from 'clsx';
import { useLayoutEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { countOf } from '../../../../ui/count-of';
import { dateOf, dayOfMonth, monthName, weekdayName } from '../../../../ui/day-number';
import { itemProps } from '../issue-item';
import type { Listing } from '../listing';
import { CalendarItem, ITEM_HEIGHT } from './calendar-item';
import { OpenDay } from './open-day';
import { useDayDrop } from './use-day-drop';
import type { DayCursor } from './use-day-steps';

export const DAY_HEADING_HEIGHT = 30;

interface DayCellProps {
  listing: Listing;
  dayCursor: DayCursor;
  day: number;
  /** Whether it belongs to a neighbouring month. */
  isOutside: boolean;
  /** Whether it names its weekday, for want of a column that does. */
  isNamed: boolean;
  /** How many lines fit. With none it shows only a count. */
  lines: number;
  width: number;
  /** Classes that put its open list over it; undefined to put that over the whole grid. */
  corner: string | undefined;
}

export function DayCell(props: DayCellProps): ReactElement {
  const { listing, dayCursor, day, isOutside, isNamed, lines, width, corner } = props;
  const date = dateOf(day);
  const section = listing.sectionOf(date);
  const { issues, count, heading } = section;
  const [ref, isLit] = useDayDrop(listing, date);
  const [isOpen, setOpen] = useState(false);
  const isToday = date === listing.context.today;
  const isAdding = listing.addingTo === date;
  const listed = issues.slice(0, count > lines ? Math.max(0, lines - 1) : lines);
  const more = count - listed.length;

  const { place, isRevealing, issue } = listing.cursor;
  const hidesCursor = issue?.target_date === date && place && place.index >= listed.length;
  if (!isOpen && (isAdding || (isRevealing && hidesCursor))) setOpen(true);

  const wantsFocus = dayCursor.wanted === day;
  useLayoutEffect(() => {
    if (wantsFocus) ref.current?.focus();
  }, [wantsFocus, ref]);

  function close(): void {
    if (isAdding) listing.setAddingTo(undefined);
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
    event.preventDefault();
    if (listing.canAdd) listing.setAddingTo(date);
    else setOpen(count > 0);
  }

  const number = dayOfMonth(day);
  const prefix = isNamed ? weekdayName(day) : number === 1 && lines > 0 && monthName(day);
  return (
    <div
      ref={ref}
      role="group"
      aria-label={`${weekdayName(day)}, ${heading.label}`}
      aria-current={isToday ? 'date' : undefined}
      data-group-key={date}
      tabIndex={-1}
      onFocus={(event) => event.target === event.currentTarget && dayCursor.pointAt(day)}
      onKeyDown={onKeyDown}
      // A cell without lines has no room for a button that adds.
      onClick={({ target, currentTarget }) =>
        lines === 0 && target === currentTarget && setOpen(true)
      }
      className={clsx(
        'group/day flex min-h-0 min-w-0 flex-col border-e border-b -outline-offset-2',
        corner && 'relative',
        isLit ? 'bg-selection' : isOutside && 'bg-app',
      )}
    >
      <div
        className="pointer-events-none flex shrink-0 items-center justify-between px-1.5"
        style={{ height: DAY_HEADING_HEIGHT }}
      >
        <span
          className={clsx(
            'min-w-5.5 rounded-full px-1.25 text-center text-sm leading-5.5 whitespace-nowrap',
            isToday ? 'bg-accent font-medium text-on-accent' : 'text-second',
          )}
        >
          {prefix ? `${prefix.slice(0, 3)} ${number}` : number}
        </span>
        {listing.canAdd && lines > 0 && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={`Add an issue due ${heading.label}`}
            onClick={() => listing.setAddingTo(date)}
            className="pointer-events-auto flex size-6 items-center justify-center rounded-md text-lg text-second opacity-0 group-hover/day:opacity-100 group-focus/day:opacity-100 hover:bg-hover pointer-coarse:opacity-100"
          >
            +
          </button>
        )}
      </div>
      {!isOpen && listed.length > 0 && (
        <ul className="contain-content" style={{ height: listed.length * ITEM_HEIGHT }}>
          {listed.map((one) => (
            <li key={one.id} style={{ height: ITEM_HEIGHT }}>
              <CalendarItem {...itemProps(listing, one, date)} width={width} />
            </li>
          ))}
        </ul>
      )}
      {(!isOpen || !corner) && more > 0 && (
        <button
          type="button"
          aria-label={
            listed.length > 0 ? undefined : `${countOf(more, 'issue')} due ${heading.label}`
          }
          onClick={() => setOpen(true)}
          className={clsx(
            'mx-1 h-6 shrink-0 truncate rounded-md px-1.5 text-sm',
            listed.length > 0
              ? 'text-start text-second hover:bg-hover'
              : 'bg-selection font-medium',
          )}
        >
          {listed.length > 0 ? `+${more.toLocaleString('en')} more` : more}
        </button>
      )}
      {isOpen && (
        <OpenDay
          listing={listing}
          section={section}
          position={corner ? clsx('w-72 min-w-full', corner) : 'inset-x-2 bottom-2'}
          onClose={close}
        />
      )}
    </div>
  );
}
