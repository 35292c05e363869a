import { useEffect, useEffectEvent, useState, type PointerEvent } from 'react';
import type { Adjustment } from './date-range';
import { edgeScroll, followPointer, type Point } from './follow-pointer';
import type { TimeScroll } from './use-time-scroll';

/** A change to one row's dates, by a drag. */
export interface BarChange extends Adjustment {
  id: string;
  /** Whether the other selected rows go along. */
  takesSelection: boolean;
}

interface Press extends Point {
  /** The change before the pointer has moved. */
  from: BarChange;
  day: number;
}

export interface BarDrag {
  /** What letting go now would do. */
  change: BarChange | undefined;
  begin(event: PointerEvent, from: BarChange): void;
}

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
    return followPointer(press, {
      onDrag({ x }) {
        const { left, right } = scroller.getBoundingClientRect();
        scroller.scrollBy({ left: edgeScroll(x, press.x, left + side, right) });
        setDays(daysAt(press, x));
      },
      onDrop: ({ x }) => drop({ ...press.from, days: daysAt(press, x) }),
      onCancel: () => setDays(undefined),
      onEnd() {
        setPress(undefined);
        setDays(undefined);
      },
    });
  }, [press, scroller, side]);

  return {
    change: press && days !== undefined ? { ...press.from, days } : undefined,
    begin({ button, clientX: x, clientY: y }, from) {
      if (button === 0) setPress({ from, x, y, day: dayAt(x) });
    },
  };
}
