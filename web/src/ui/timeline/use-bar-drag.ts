import { useEffect, useEffectEvent, useState, type PointerEvent as ReactPointerEvent } from 'react';
import type { Adjustment } from './date-range';
import type { TimeScroll } from './use-time-scroll';

/** A press that travels less than this is a click. */
const SLACK = 4;
/** Within this many pixels of an edge the chart scrolls, faster the nearer the pointer is. */
const EDGE = 48;
const FASTEST_SCROLL = 20;

/** A change to one row's dates, by a drag. */
export interface BarChange extends Adjustment {
  id: string;
  /** Whether the other selected rows go along. */
  takesSelection: boolean;
}

interface Press {
  /** The change before the pointer has moved. */
  from: BarChange;
  x: number;
  day: number;
}

export interface BarDrag {
  /** What letting go now would do. */
  change: BarChange | undefined;
  begin(event: ReactPointerEvent, from: BarChange): void;
}

/** Letting go of a bar is followed by a click, which is not meant. */
function swallowClick(): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', swallow, { capture: true }));
}

function scrollSpeed(x: number, left: number, right: number): number {
  const depth = Math.max(0, x - (right - EDGE)) - Math.max(0, left + EDGE - x);
  return Math.max(-1, Math.min(1, depth / EDGE)) * FASTEST_SCROLL;
}

/** Follows a bar from the press to the drop, even if its row leaves the page meanwhile. */
export function useBarDrag(
  scroller: HTMLElement | null,
  { dayAt, frame }: TimeScroll,
  onDrop: (change: BarChange) => void,
): BarDrag {
  const [press, setPress] = useState<Press>();
  const [days, setDays] = useState<number>();
  const daysAt = useEffectEvent(
    ({ from, day }: Press, x: number) => from.days + Math.round(dayAt(x) - day),
  );
  const drop = useEffectEvent(onDrop);
  const { side } = frame;

  useEffect(() => {
    if (!press || !scroller) return;
    let phase: 'pressed' | 'dragging' | 'cancelled' = 'pressed';
    let { x } = press;

    const step = (): void => {
      animation = requestAnimationFrame(step);
      if (phase !== 'dragging') return;
      const { left, right } = scroller.getBoundingClientRect();
      const speed = scrollSpeed(x, left + side, right);
      // A bar that is picked up beside an edge may be on its way from it.
      if (speed * (x - press.x) > 0) scroller.scrollBy({ left: speed });
      setDays(daysAt(press, x));
    };
    let animation = requestAnimationFrame(step);

    const move = (event: PointerEvent): void => {
      x = event.clientX;
      if (phase === 'pressed' && Math.abs(x - press.x) >= SLACK) phase = 'dragging';
    };
    const end = (): void => {
      phase = 'cancelled';
      setPress(undefined);
      setDays(undefined);
    };
    const release = (event: PointerEvent): void => {
      if (phase !== 'pressed') swallowClick();
      if (phase === 'dragging') drop({ ...press.from, days: daysAt(press, event.clientX) });
      end();
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || phase !== 'dragging') return;
      event.preventDefault();
      phase = 'cancelled';
      setDays(undefined);
    };

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', release, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('contextmenu', end, options);
    window.addEventListener('keydown', escape, options);
    return () => {
      cancelAnimationFrame(animation);
      listening.abort();
    };
  }, [press, scroller, side]);

  return {
    change: press && days !== undefined ? { ...press.from, days } : undefined,
    begin({ button, clientX }, from) {
      if (button === 0) setPress({ from, x: clientX, day: dayAt(clientX) });
    },
  };
}
