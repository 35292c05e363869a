import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ZOOMS, type Frame, type Zoom } from './geometry';

const WIDEST_SIDE = 360;
const SIDE_SHARE = 0.4;
/** How far across the chart a day is put when it is shown. Zooming keeps that day in place. */
const FOCUS_SHARE = 1 / 3;
/** The track reaches this many chunks to each side of its centre. */
const REACH = 2;

export interface TimeScroll {
  frame: Frame;
  showDay(day: number): void;
  /** The day under the pointer, with its fraction. */
  dayAt(clientX: number): number;
}

function widthsOf({ clientWidth }: HTMLElement): { side: number; room: number } {
  const side = Math.min(WIDEST_SIDE, Math.round(clientWidth * SIDE_SHARE));
  return { side, room: clientWidth - side };
}

/**
 * Scrolls through time without end. Once the view is a chunk from the track's centre, the track
 * moves under it and the scroll offset makes up for that within the same frame.
 */
export function useTimeScroll(scroller: HTMLElement | null, zoom: Zoom, start: number): TimeScroll {
  const { dayWidth, chunk } = ZOOMS[zoom];
  // A new object puts the view back at `focus`, even if the day is the same.
  const [centre, setCentre] = useState({ day: start });
  const [view, setView] = useState({ side: 0, first: start, last: start });
  const focus = useRef(start);
  const origin = centre.day - REACH * chunk;

  const measure = useEffectEvent((element: HTMLElement) => {
    const { side, room } = widthsOf(element);
    const left = origin + element.scrollLeft / dayWidth;
    const [first, last] = [Math.floor(left), Math.ceil(left + room / dayWidth) - 1];
    focus.current = left + (room * FOCUS_SHARE) / dayWidth;
    setView((old) =>
      old.side === side && old.first === first && old.last === last ? old : { side, first, last },
    );
  });
  const isAstray = useEffectEvent(() => Math.abs(focus.current - centre.day) > chunk);

  useLayoutEffect(() => {
    if (!scroller) return;
    if (isAstray()) return setCentre({ day: Math.round(focus.current) });
    const left = (focus.current - origin) * dayWidth - widthsOf(scroller).room * FOCUS_SHARE;
    scroller.scrollTo({ left: Math.round(left) });
    measure(scroller);
  }, [scroller, centre, origin, dayWidth]);

  useEffect(() => {
    if (!scroller) return;
    const follow = (): void => {
      measure(scroller);
      if (isAstray()) flushSync(() => setCentre({ day: Math.round(focus.current) }));
    };
    const observer = new ResizeObserver(() => measure(scroller));
    observer.observe(scroller);
    scroller.addEventListener('scroll', follow, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', follow);
    };
  }, [scroller]);

  return {
    frame: { zoom, dayWidth, origin, trackWidth: 2 * REACH * chunk * dayWidth, ...view },
    showDay(day) {
      focus.current = day;
      setCentre({ day });
    },
    dayAt(clientX) {
      if (!scroller) return origin;
      const trackLeft = scroller.getBoundingClientRect().left + view.side - scroller.scrollLeft;
      return origin + (clientX - trackLeft) / dayWidth;
    },
  };
}
