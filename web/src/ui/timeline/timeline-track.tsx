import clsx from 'clsx';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { formatShortDate } from '../calendar-date';
import { dateOf } from '../day-number';
import { rangeText, type DateRange } from './date-range';
import { boxOf, extentOf, hiddenSide, ZOOMS } from './geometry';
import { TimelineBar, type LinkPress } from './timeline-bar';
import type { TimelineRow } from './timeline-row';
import type { BarDrag } from './use-bar-drag';
import type { TimeScroll } from './use-time-scroll';

const TRACK = 'relative flex min-w-0 flex-1 items-center overflow-x-clip';
const ARROW_GAP = 6;

interface TrackProps {
  row: TimelineRow;
  scroll: TimeScroll;
  isDragged: boolean;
  onPress: BarDrag['begin'];
  onLink: LinkPress | undefined;
  onSchedule(id: string, range: DateRange): void;
  /** The bar's label. */
  children: ReactNode;
}

/** The part of a row that lies under the scale. */
export function TimelineTrack(props: TrackProps): ReactElement {
  const { row, scroll, isDragged, onPress, onLink, children } = props;
  const { frame } = scroll;
  const extent = extentOf(row, frame.dayWidth);
  if (!extent) return row.isEditable ? <EmptyTrack {...props} /> : <div className={TRACK} />;

  const side = hiddenSide(extent, frame);
  const box = boxOf(extent, frame);
  return (
    <div className={TRACK}>
      {box.width > 0 && (
        <TimelineBar
          {...{ row, extent, frame, isDragged, onLink }}
          onPress={(event, from) => {
            const takesSelection = from.grip === 'move' && row.isSelected === true;
            onPress(event, { ...from, id: row.id, takesSelection });
          }}
        >
          {children}
        </TimelineBar>
      )}
      {side && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Scroll to ${row.name}`}
          title={rangeText(row)}
          onClick={(event) => {
            event.preventDefault();
            scroll.showDay(extent.first);
          }}
          className={clsx(
            'sticky z-2 flex size-6 items-center justify-center rounded-md border bg-raised hover:border-line-strong',
            row.tone === 'late' ? 'text-danger' : 'text-second',
            side === 'after' && 'ms-auto',
          )}
          style={side === 'before' ? { left: frame.side + ARROW_GAP } : { right: ARROW_GAP }}
        >
          {side === 'before' ? <ArrowLeft size={13} /> : <ArrowRight size={13} />}
        </button>
      )}
    </div>
  );
}

/** Shows under the pointer the bar that a click would make. */
function EmptyTrack({ row, scroll: { frame, dayAt }, onSchedule }: TrackProps): ReactElement {
  const [hovered, setHovered] = useState<number>();
  const dayOf = (event: MouseEvent): number => Math.floor(dayAt(event.clientX));
  const lastFrom = (first: number): number => first + ZOOMS[frame.zoom].newLength - 1;

  function schedule(event: MouseEvent): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const first = dayOf(event);
    onSchedule(row.id, { start: dateOf(first), end: dateOf(lastFrom(first)) });
  }

  return (
    <div
      className={TRACK}
      onPointerMove={(event) => setHovered(dayOf(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={schedule}
    >
      {hovered !== undefined && (
        <div
          className="pointer-events-none absolute inset-y-1.5 z-1 flex items-center rounded-md border border-dashed border-accent"
          style={boxOf({ first: hovered, last: lastFrom(hovered) }, frame)}
        >
          <span className="absolute left-full ms-2 text-sm whitespace-nowrap text-second">
            {`Schedule on ${formatShortDate(dateOf(hovered))}`}
          </span>
        </div>
      )}
    </div>
  );
}
