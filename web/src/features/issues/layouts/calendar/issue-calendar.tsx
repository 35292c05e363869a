import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { useCommands } from '../../../../ui/commands';
import { weekdayName } from '../../../../ui/day-number';
import { useDragScroll, useViewport } from '../../../../ui/use-viewport';
import type { Listing } from '../listing';
import { useDependencySets } from '../timeline/use-dependency-sets';
import { ITEM_HEIGHT } from './calendar-item';
import { CalendarToolbar } from './calendar-toolbar';
import { DAY_HEADING_HEIGHT, DayCell } from './day-cell';
import type { Period } from './period';
import { calendarMoves } from './reschedule';
import { shownPeriod } from './shown-period';
import { UndatedPanel } from './undated-panel';
import { useDaySteps } from './use-day-steps';

/** In a narrower grid a month's days show counts, and a week's days go one below another. */
const ROOM_FOR_TITLES = 560;

export function IssueCalendar({ listing }: { listing: Listing }): ReactElement {
  useDependencySets();
  const period = shownPeriod(listing);
  // A single issue has these in its menu.
  useCommands(listing.selection.issues.length > 1 ? calendarMoves(listing) : []);
  return (
    <div className="@container isolate flex min-h-0 flex-1 flex-col">
      <CalendarToolbar listing={listing} period={period} />
      <div className="flex min-h-0 flex-1 @max-4xl:flex-col">
        <Days listing={listing} period={period} />
        <UndatedPanel listing={listing} />
      </div>
    </div>
  );
}

function Days({ listing, period }: { listing: Listing; period: Period }): ReactElement {
  const { layout, show_weekends } = listing.options.display.calendar;
  const dayCursor = useDaySteps(listing, period);
  const [grid, setGrid] = useState<HTMLElement | null>(null);
  const width = useViewport(grid, 'horizontal').size;
  const height = useViewport(grid, 'vertical').size;
  useDragScroll(grid, 'vertical');

  const isNarrow = width < ROOM_FOR_TITLES;
  const isStacked = isNarrow && layout === 'week';
  const isCounting = isNarrow && !isStacked;
  const columns = isStacked ? 1 : show_weekends ? 7 : 5;
  const rows = period.shown.length / columns;
  const leastHeight = DAY_HEADING_HEIGHT + (isCounting ? 1 : 2) * ITEM_HEIGHT + 1;
  const room = Math.max(leastHeight, height / rows) - DAY_HEADING_HEIGHT;
  const gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;

  /** An open day grows towards the middle of the grid. */
  const cornerOf = (at: number): string =>
    clsx(
      at % columns < columns / 2 ? 'start-0' : 'end-0',
      Math.floor(at / columns) < rows / 2 ? 'top-0' : 'bottom-0',
    );

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden">
      {!isStacked && (
        <div aria-hidden className="grid shrink-0 border-b" style={{ gridTemplateColumns }}>
          {period.shown.slice(0, columns).map((day) => (
            <span key={day} className="px-2.5 text-sm leading-7 text-second">
              {weekdayName(day).slice(0, 3)}
            </span>
          ))}
        </div>
      )}
      <div
        ref={setGrid}
        role="group"
        aria-label={period.title}
        tabIndex={0}
        data-calendar-days
        className="-me-px -mb-px grid min-h-0 flex-1 overflow-x-hidden overflow-y-auto -outline-offset-2"
        style={{ gridTemplateColumns, gridAutoRows: `minmax(${leastHeight}px, 1fr)` }}
      >
        {width > 0 &&
          period.shown.map((day, at) => (
            <DayCell
              key={day}
              {...{ listing, dayCursor, day }}
              isOutside={day < period.first || day > period.last}
              isNamed={isStacked}
              lines={isCounting ? 0 : Math.floor(room / ITEM_HEIGHT)}
              width={width / columns}
              corner={isNarrow ? undefined : cornerOf(at)}
            />
          ))}
      </div>
    </div>
  );
}
