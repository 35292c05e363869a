import type { Viewport } from '../../../ui/use-viewport';

/** Where something is along one axis of a layout, in pixels. */
export interface Span<Item> {
  item: Item;
  position: number;
  start: number;
  size: number;
}

/** Puts items end to end. */
export function layOut<Item>(
  items: readonly Item[],
  origin: number,
  sizeOf: (item: Item, position: number) => number,
): Span<Item>[] {
  let end = origin;
  return items.map((item, position) => {
    const span = { item, position, start: end, size: sizeOf(item, position) };
    end += span.size;
    return span;
  });
}

export function endOf(spans: readonly Span<unknown>[]): number {
  const last = spans.at(-1);
  return last ? last.start + last.size : 0;
}

export function isInView({ start, size }: Span<unknown>, viewport: Viewport): boolean {
  return start + size > viewport.start && start < viewport.end;
}
