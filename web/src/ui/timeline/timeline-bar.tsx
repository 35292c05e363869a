import clsx from 'clsx';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import { formatShortDate } from '../calendar-date';
import { rangeText, type Adjustment, type Grip } from './date-range';
import { boxOf, type Extent, type Frame } from './geometry';
import type { BarEdge } from './link-path';
import type { TimelineRow } from './timeline-row';

/** A narrower bar has its label beside it. */
const ROOM_FOR_LABEL = 140;
/** A narrower bar has its handles beside it, so that its middle can be held. */
const ROOM_FOR_HANDLES = 32;

const TONES = {
  usual: '[--tone:var(--accent)]',
  late: '[--tone:var(--danger)]',
  done: '[--tone:var(--third)]',
};
const HANDLE =
  'absolute inset-y-0 w-2.5 cursor-ew-resize after:absolute after:inset-x-1 after:inset-y-1.5 after:rounded-full group-hover/bar:after:bg-(--tone)';
const LINK_HANDLE =
  'absolute inset-y-0 w-4 cursor-crosshair touch-none opacity-0 group-hover/bar:opacity-100 after:absolute after:top-1/2 after:left-1/2 after:size-2.5 after:-translate-1/2 after:rounded-full after:border-2 after:border-(--tone) after:bg-surface hover:after:bg-(--tone)';
const DATE_LABEL =
  'absolute top-0.5 rounded-md bg-main px-1.5 text-xs leading-5 font-medium text-surface';

export type LinkPress = (event: PointerEvent, edge: BarEdge) => void;

interface TimelineBarProps {
  row: TimelineRow;
  extent: Extent;
  frame: Frame;
  isDragged: boolean;
  onPress(event: PointerEvent, from: Adjustment): void;
  onLink: LinkPress | undefined;
  children: ReactNode;
}

/** A row's dates. Towards a date that is missing, it fades out. */
export function TimelineBar({
  row,
  extent,
  frame,
  isDragged,
  onPress,
  onLink,
  children,
}: TimelineBarProps): ReactElement {
  const { start, end, isEditable, tone } = row;
  const box = boxOf(extent, frame);
  const isTiny = box.width < ROOM_FOR_HANDLES;
  const drawnDays = extent.last - extent.first;

  const hold = (grip: Grip, days: number) => (event: PointerEvent) => {
    // A handle is inside the bar, which hears of the same press.
    if (isEditable && event.target === event.currentTarget) onPress(event, { grip, days });
  };

  return (
    <div
      data-bar
      data-start={start}
      data-end={end}
      data-tone={tone}
      title={isDragged ? undefined : rangeText(row)}
      onPointerDown={hold('move', 0)}
      className={clsx(
        'group/bar absolute inset-y-1.5 z-1 flex items-center text-sm whitespace-nowrap',
        isEditable && 'cursor-grab touch-pan-y',
        TONES[tone ?? 'usual'],
      )}
      style={box}
    >
      <div
        className={clsx(
          'pointer-events-none absolute inset-0 rounded-md border bg-[color-mix(in_srgb,var(--tone)_16%,var(--surface))]',
          row.isSelected || isDragged ? 'border-(--tone)' : 'border-(--tone)/45',
          !start && 'mask-l-from-30%',
          !end && 'mask-r-from-30%',
        )}
      />
      {box.width >= ROOM_FOR_LABEL ? (
        <span className="pointer-events-none sticky truncate px-2.5" style={{ left: frame.side }}>
          {children}
        </span>
      ) : (
        !isDragged &&
        extent.last >= frame.first && (
          <span
            className={clsx(
              'pointer-events-none absolute left-full max-w-80 truncate text-second',
              onLink ? 'ms-6.5' : 'ms-2.5',
            )}
          >
            {children}
          </span>
        )
      )}
      {isEditable && (
        <>
          <div
            data-grip="start"
            onPointerDown={hold('start', start ? 0 : -drawnDays)}
            className={clsx(HANDLE, isTiny ? 'right-full' : 'left-0')}
          />
          <div
            data-grip="end"
            onPointerDown={hold('end', end ? 0 : drawnDays)}
            className={clsx(HANDLE, isTiny ? 'left-full' : 'right-0')}
          />
        </>
      )}
      {isEditable &&
        onLink &&
        !isDragged &&
        (['start', 'end'] as const).map((edge) => (
          <div
            key={edge}
            data-link-handle={edge}
            title="Drag to another bar to add a dependency"
            onPointerDown={(event) => onLink(event, edge)}
            className={clsx(
              LINK_HANDLE,
              edge === 'start' ? 'right-full' : 'left-full',
              isTiny && 'mx-2.5',
            )}
          />
        ))}
      {isDragged && start && (
        <span className={clsx(DATE_LABEL, 'right-full me-2')}>{formatShortDate(start)}</span>
      )}
      {isDragged && end && (
        <span className={clsx(DATE_LABEL, 'left-full ms-2')}>{formatShortDate(end)}</span>
      )}
    </div>
  );
}
