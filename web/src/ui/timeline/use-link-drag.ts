import { useEffect, useEffectEvent, useState, type PointerEvent } from 'react';
import { edgeScroll, followPointer, type Point } from './follow-pointer';
import { offsetOf, ROW_HEIGHT, SCALE_HEIGHT, type RowGeometry } from './geometry';
import type { BarEdge } from './link-path';
import type { TimeScroll } from './use-time-scroll';

/** A drop this near a bar's right end means that end. Anywhere else in the row means its start. */
const END_ZONE = 28;

export interface LinkEnd {
  id: string;
  index: number;
  edge: BarEdge;
}

export interface LinkDraft {
  from: LinkEnd;
  /** The bar under the pointer, if the line may end there. */
  to: LinkEnd | undefined;
  /** In pixels from the top left corner of the tracks. */
  at: Point;
}

export interface LinkDrag {
  draft: LinkDraft | undefined;
  begin(event: PointerEvent, from: LinkEnd): void;
}

interface Chart {
  scroller: HTMLElement | null;
  scroll: TimeScroll;
  /** Undefined for a row that takes no link. */
  targetAt(index: number): { id: string; bar: RowGeometry['bar'] } | undefined;
  onDrop(from: LinkEnd, to: LinkEnd): void;
}

/** Follows a line from the end of one bar to another. */
export function useLinkDrag({ scroller, scroll, targetAt, onDrop }: Chart): LinkDrag {
  const [press, setPress] = useState<Point & { from: LinkEnd }>();
  const [draft, setDraft] = useState<LinkDraft>();
  const { side } = scroll.frame;

  const draftAt = useEffectEvent((element: HTMLElement, from: LinkEnd, { x, y }: Point) => {
    const tracksTop = element.getBoundingClientRect().top + SCALE_HEIGHT - element.scrollTop;
    const at = { x: offsetOf(scroll.dayAt(x), scroll.frame), y: y - tracksTop };
    const index = Math.floor(at.y / ROW_HEIGHT);
    const { id, bar } = targetAt(index) ?? {};
    if (!id || !bar || id === from.id) return { from, to: undefined, at };
    const inside = Math.min(END_ZONE, (bar.right - bar.left) / 4);
    const isAtEnd = at.x > bar.right - inside && at.x < bar.right + END_ZONE;
    return { from, to: { id, index, edge: isAtEnd ? 'end' : 'start' }, at } satisfies LinkDraft;
  });
  const drop = useEffectEvent(onDrop);

  useEffect(() => {
    if (!press || !scroller) return;
    return followPointer(press, {
      onDrag(point) {
        const { left, right, top, bottom } = scroller.getBoundingClientRect();
        scroller.scrollBy({
          left: edgeScroll(point.x, press.x, left + side, right),
          // The zone lies over the scale, so that the top rows can be pointed at.
          top: edgeScroll(point.y, press.y, top, bottom),
        });
        setDraft(draftAt(scroller, press.from, point));
      },
      onDrop(point) {
        const { from, to } = draftAt(scroller, press.from, point);
        if (to) drop(from, to);
      },
      onCancel: () => setDraft(undefined),
      onEnd() {
        setPress(undefined);
        setDraft(undefined);
      },
    });
  }, [press, scroller, side]);

  return {
    draft,
    begin({ button, clientX: x, clientY: y }, from) {
      if (button === 0) setPress({ from, x, y });
    },
  };
}
