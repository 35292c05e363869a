export const TOASTER_ID = 'toasts';

const heights = new Map<HTMLElement, number>();

function liftToasts(): void {
  const toaster = document.getElementById(TOASTER_ID);
  if (toaster) toaster.style.marginBottom = `${Math.max(0, ...heights.values())}px`;
}

/** The `ref` of something at the foot of the window: toasts show above it, not over its buttons. */
export function keepClearOfToasts(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(() => {
    heights.set(element, element.offsetHeight + 12);
    liftToasts();
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    heights.delete(element);
    liftToasts();
  };
}
