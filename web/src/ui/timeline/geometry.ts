import { dayNumber } from '../day-number';
import type { DateRange } from './date-range';

export type Zoom = 'week' | 'month' | 'quarter';

interface ZoomLevel {
  label: string;
  dayWidth: number;
  /** The days that scrolling adds at a time. */
  chunk: number;
  /** The days that a click in an empty track schedules. */
  newLength: number;
}

export const ZOOMS: Record<Zoom, ZoomLevel> = {
  week: { label: 'Week', dayWidth: 60, chunk: 120, newLength: 1 },
  month: { label: 'Month', dayWidth: 20, chunk: 180, newLength: 3 },
  quarter: { label: 'Quarter', dayWidth: 5, chunk: 730, newLength: 7 },
};

export const ROW_HEIGHT = 36;
export const SCALE_HEIGHT = 48;

/** How wide a bar with one date is drawn, in pixels. */
const OPEN_WIDTH = 120;

/** The days that a chart has room for, and those of them that show. All are day numbers. */
export interface Frame {
  zoom: Zoom;
  dayWidth: number;
  /** The day at the track's left edge. */
  origin: number;
  trackWidth: number;
  /** The width of the column of labels. */
  side: number;
  first: number;
  last: number;
}

/** The first and last day that a bar covers. */
export interface Extent {
  first: number;
  last: number;
}

export function extentOf({ start, end }: DateRange, dayWidth: number): Extent | undefined {
  const open = OPEN_WIDTH / dayWidth - 1;
  if (start) {
    const first = dayNumber(start);
    return { first, last: end ? dayNumber(end) : first + open };
  }
  return end ? { first: dayNumber(end) - open, last: dayNumber(end) } : undefined;
}

/** In pixels from the track's left edge. */
export function offsetOf(day: number, { origin, dayWidth }: Frame): number {
  return (day - origin) * dayWidth;
}

/** Where days are drawn. What lies beyond the track is cut off, as a bar may be centuries long. */
export function boxOf({ first, last }: Extent, frame: Frame): { left: number; width: number } {
  const within = (day: number): number =>
    Math.max(0, Math.min(frame.trackWidth, offsetOf(day, frame)));
  return { left: within(first), width: within(last + 1) - within(first) };
}

/** The side on which a bar is out of sight, if it is. */
export function hiddenSide({ first, last }: Extent, frame: Frame): 'before' | 'after' | undefined {
  if (last < frame.first) return 'before';
  return first > frame.last ? 'after' : undefined;
}

/** In pixels from the top left corner of the tracks. */
export interface RowGeometry {
  top: number;
  height: number;
  /** Missing without dates. It follows a drag, and may lie far outside the track. */
  bar: { left: number; right: number } | undefined;
}

export interface TimelineOverlay {
  frame: Frame;
  /** The rows on the page: from the first up to, but without, the second. */
  drawn: readonly [number, number];
  /** Of any row, drawn or not. */
  geometryOf(index: number): RowGeometry | undefined;
}
