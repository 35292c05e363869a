import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { useEffect, useLayoutEffect, useState } from 'react';

/** The stretch of a scrolling element that is worth rendering, in pixels. */
export interface Viewport {
  start: number;
  end: number;
  /** How much of it shows at once. */
  size: number;
}

type Axis = 'vertical' | 'horizontal';

/** Rendered beyond each edge. The viewport also moves in steps of this, not at every pixel. */
const MARGIN = 150;

function measure(element: HTMLElement, axis: Axis, margin: number): Viewport {
  const isVertical = axis === 'vertical';
  const offset = isVertical ? element.scrollTop : element.scrollLeft;
  const size = isVertical ? element.clientHeight : element.clientWidth;
  const stepped = margin > 0 ? Math.floor(offset / margin) * margin : offset;
  return { start: stepped - margin, end: stepped + size + 2 * margin, size };
}

/**
 * Follows a scrolling element. Rows have one height, so what shows is a division; a measuring
 * virtualiser would walk every row when the count changes.
 */
export function useViewport(element: HTMLElement | null, axis: Axis): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ start: 0, end: 0, size: 0 });

  useLayoutEffect(() => {
    if (!element) return;
    const show = (margin: number): void => {
      const next = measure(element, axis, margin);
      setViewport((last) => (last.start === next.start && last.end === next.end ? last : next));
    };
    const update = (): void => show(MARGIN);
    const observer = new ResizeObserver(update);
    // The first frame holds only what shows. The margins follow once it has been painted.
    show(0);
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => observer.observe(element));
    });
    element.addEventListener('scroll', update, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      observer.disconnect();
      element.removeEventListener('scroll', update);
    };
  }, [element, axis]);

  return viewport;
}

/** Scrolls an element while a drag nears its edge. */
export function useDragScroll(element: HTMLElement | null, axis: Axis | 'all'): void {
  useEffect(() => {
    if (element) return autoScrollForElements({ element, getAllowedAxis: () => axis });
  }, [element, axis]);
}

/** Scrolls as little as shows the stretch from `start` to `end`. Without a start it does nothing. */
export function useReveal(
  element: HTMLElement | null,
  axis: Axis,
  start: number | undefined,
  length: number,
): void {
  useLayoutEffect(() => {
    if (!element || start === undefined) return;
    const isVertical = axis === 'vertical';
    const offset = isVertical ? element.scrollTop : element.scrollLeft;
    const size = isVertical ? element.clientHeight : element.clientWidth;
    const wanted = Math.min(start, Math.max(offset, start + length - size));
    element.scrollTo(isVertical ? { top: wanted } : { left: wanted });
  }, [element, axis, start, length]);
}
