import { useLayoutEffect, useRef, type RefObject } from 'react';

const NEAR_PX = 60;

/** Keeps a scrolling element at its end as it grows, unless the user has scrolled away. */
export function useFollowEnd(count: number): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const last = useRef({ height: 0, count });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const wasAtEnd = element.scrollTop + element.clientHeight > last.current.height - NEAR_PX;
    if (wasAtEnd || count > last.current.count) element.scrollTop = element.scrollHeight;
    last.current = { height: element.scrollHeight, count };
  });
  return scroller;
}
