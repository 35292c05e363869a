import clsx from 'clsx';
import {
  useEffectEvent,
  useLayoutEffect,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { dayNumber } from '../day-number';
import { useDragScroll, useReveal, useViewport } from '../use-viewport';
import { adjust, rangeText, type DateRange } from './date-range';
import {
  extentOf,
  hiddenSide,
  offsetOf,
  ROW_HEIGHT,
  SCALE_HEIGHT,
  type RowGeometry,
  type TimelineOverlay,
  type Zoom,
} from './geometry';
import { TimelineLinks, type Linking } from './timeline-links';
import type { TimelineRow } from './timeline-row';
import { TimelineGrid, TimelineScale } from './timeline-scale';
import { TimelineToolbar } from './timeline-toolbar';
import { TimelineTrack } from './timeline-track';
import { useBarDrag, type BarChange } from './use-bar-drag';
import { useLinkDrag } from './use-link-drag';
import { useTimeScroll } from './use-time-scroll';

/** How far an arrow key scrolls, in pixels. */
const SCROLL_STEP = 180;

export interface TimelineProps<Row extends TimelineRow> {
  /** What the rows are: 'Issues'. */
  label: string;
  count: number;
  /** It is asked only about the rows in view. */
  rowAt(index: number): Row | undefined;
  today: string;
  zoom: Zoom;
  onZoom(zoom: Zoom): void;
  /** A bar was dropped. `adjust` gives the dates that follow from the change. */
  onChange(change: BarChange): void;
  /** The new dates of the other rows that a change takes along, by id. */
  followersOf?(change: BarChange): ReadonlyMap<string, DateRange>;
  /** With it, lines are drawn between bars, and made by dragging from a bar's end. */
  linking?: Linking;
  /** A row without dates was clicked. */
  onSchedule(id: string, range: DateRange): void;
  /** The row's cell in the left column. During a drag the row has the dates under the pointer. */
  renderLabel(row: Row): ReactNode;
  renderBar(row: Row): ReactNode;
  /** For the element that holds a row's label and track. */
  rowAttributes?(row: Row): ComponentProps<'div'>;
  /** Drawn over the tracks. It lets the pointer through, unless a part says otherwise. */
  renderOverlay?(overlay: TimelineOverlay): ReactNode;
  /** A row to scroll to, together with its bar. */
  revealed?: number;
  /** At the start of the toolbar. */
  actions?: ReactNode;
}

/** Rows with bars on a scale of days. Only the rows and the days in view are on the page. */
export function Timeline<Row extends TimelineRow>(props: TimelineProps<Row>): ReactElement {
  const { label, count, zoom, revealed, linking } = props;
  const today = dayNumber(props.today);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const scroll = useTimeScroll(scroller, zoom, today);
  const viewport = useViewport(scroller, 'vertical');
  const { change, begin } = useBarDrag(scroller, scroll, props.onChange);
  const { frame } = scroll;
  useDragScroll(scroller, 'vertical');

  const isDragged = (row: Row): boolean =>
    row.id === change?.id || Boolean(change?.takesSelection && row.isSelected && row.isEditable);
  const followers = change && props.followersOf?.(change);
  function rowAt(index: number): Row | undefined {
    const row = props.rowAt(index);
    if (!row || !change) return row;
    return { ...row, ...(isDragged(row) ? adjust(row, change) : followers?.get(row.id)) };
  }
  function geometryOf(index: number): RowGeometry | undefined {
    const row = rowAt(index);
    const extent = row && extentOf(row, frame.dayWidth);
    const bar = extent && {
      left: offsetOf(extent.first, frame),
      right: offsetOf(extent.last + 1, frame),
    };
    return row && { top: index * ROW_HEIGHT, height: ROW_HEIGHT, bar };
  }

  const { draft, begin: beginLink } = useLinkDrag({
    scroller,
    scroll,
    targetAt(index) {
      const row = rowAt(index);
      return row?.isEditable ? { id: row.id, bar: geometryOf(index)?.bar } : undefined;
    },
    onDrop: (from, to) => linking?.onLink(from, to),
  });

  // The scale sticks to the top, so a row is in view only with room for that above it.
  const revealedTop = revealed === undefined ? undefined : revealed * ROW_HEIGHT;
  useReveal(scroller, 'vertical', revealedTop, SCALE_HEIGHT + ROW_HEIGHT);
  const showBar = useEffectEvent((index: number) => {
    const row = rowAt(index);
    const extent = row && extentOf(row, frame.dayWidth);
    if (extent && hiddenSide(extent, frame)) scroll.showDay(extent.first);
  });
  const isMeasured = frame.side > 0;
  useLayoutEffect(() => {
    if (isMeasured && revealed !== undefined) showBar(revealed);
  }, [isMeasured, revealed]);

  const from = Math.max(0, Math.floor(viewport.start / ROW_HEIGHT));
  const until = Math.max(from, Math.min(count, Math.ceil(viewport.end / ROW_HEIGHT)));
  const rows = Array.from({ length: until - from }, (_, offset) => rowAt(from + offset));
  const held = change && rows.find((row) => row?.id === change.id);
  const drafted = draft?.to && linking?.describe(draft.from, draft.to);
  const overlay: TimelineOverlay = { frame, drawn: [from, until], geometryOf };

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <TimelineToolbar
        zoom={zoom}
        status={held ? rangeText(held) : (drafted ?? '')}
        onZoom={props.onZoom}
        onToday={() => scroll.showDay(today)}
        onScroll={(direction) => scroller?.scrollBy({ left: direction * SCROLL_STEP })}
      >
        {props.actions}
      </TimelineToolbar>
      <div
        ref={setScroller}
        role="region"
        aria-label="Timeline"
        tabIndex={0}
        className={clsx(
          'isolate select-none min-h-0 flex-1 scroll-pt-12 overflow-scroll overscroll-x-none -outline-offset-2 contain-strict [overflow-anchor:none]',
          change && (change.grip === 'move' ? '**:cursor-grabbing!' : '**:cursor-ew-resize!'),
          draft && '**:cursor-crosshair!',
        )}
      >
        <div className="flex min-h-full flex-col" style={{ width: frame.side + frame.trackWidth }}>
          <div
            className="sticky top-0 z-30 flex shrink-0 border-b bg-surface"
            style={{ height: SCALE_HEIGHT }}
          >
            <div
              className="sticky left-0 z-10 flex items-end border-e bg-surface px-4 pb-1.5 text-sm font-medium text-second"
              style={{ width: frame.side }}
            >
              {label}
            </div>
            <TimelineScale frame={frame} today={today} />
          </div>
          <div className="relative flex flex-1" style={{ minHeight: (count + 2) * ROW_HEIGHT }}>
            <div className="sticky left-0 z-9 border-e bg-surface" style={{ width: frame.side }} />
            <ul aria-label={label}>
              {rows.map((row, offset) => {
                if (!row) return null;
                const { className, ...attributes } = props.rowAttributes?.(row) ?? {};
                return (
                  <li
                    key={row.id}
                    aria-posinset={from + offset + 1}
                    aria-setsize={count}
                    className="absolute inset-x-0"
                    style={{ top: (from + offset) * ROW_HEIGHT, height: ROW_HEIGHT }}
                  >
                    <div
                      {...attributes}
                      className={clsx('flex h-full select-none [:where(&)]:bg-surface', className)}
                    >
                      <div
                        className="@container sticky left-0 z-10 shrink-0 border-e bg-inherit"
                        style={{ width: frame.side }}
                      >
                        {props.renderLabel(row)}
                      </div>
                      <TimelineTrack
                        row={row}
                        scroll={scroll}
                        isDragged={isDragged(row)}
                        onPress={begin}
                        onLink={
                          linking &&
                          ((event, edge) =>
                            beginLink(event, { id: row.id, index: from + offset, edge }))
                        }
                        onSchedule={props.onSchedule}
                      >
                        {props.renderBar(row)}
                      </TimelineTrack>
                    </div>
                  </li>
                );
              })}
            </ul>
            <div className="pointer-events-none relative flex-1">
              <TimelineGrid frame={frame} today={today} />
              {linking && <TimelineLinks {...{ overlay, linking, draft }} />}
              {props.renderOverlay?.(overlay)}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
