/** A press that travels less than this is a click. */
const SLACK = 4;
/** Within this many pixels of an edge the chart scrolls, faster the nearer the pointer is. */
const EDGE = 48;
const FASTEST_SCROLL = 20;

/** In pixels from the window's top left corner. */
export interface Point {
  x: number;
  y: number;
}

interface Follower {
  /** Called on each frame of the drag. */
  onDrag(at: Point): void;
  onDrop(at: Point): void;
  /** Escape was pressed, and the button may still be down. */
  onCancel(): void;
  /** The press is over, however it ended. */
  onEnd(): void;
}

/** Letting go after a drag is followed by a click, which is not meant. */
function swallowClick(): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', swallow, { capture: true }));
}

/** Pixels to scroll in this frame. What is picked up beside an edge may be on its way from it. */
export function edgeScroll(at: number, pressedAt: number, low: number, high: number): number {
  const depth = Math.max(0, at - (high - EDGE)) - Math.max(0, low + EDGE - at);
  const speed = Math.max(-1, Math.min(1, depth / EDGE)) * FASTEST_SCROLL;
  return speed * (at - pressedAt) > 0 ? speed : 0;
}

/** Follows a press to its end, even if the pressed element leaves the page. Returns what stops it. */
export function followPointer(press: Point, follower: Follower): () => void {
  let phase: 'pressed' | 'dragging' | 'cancelled' = 'pressed';
  let at = press;

  const step = (): void => {
    animation = requestAnimationFrame(step);
    if (phase === 'dragging') follower.onDrag(at);
  };
  let animation = requestAnimationFrame(step);

  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    at = { x, y };
    if (phase === 'pressed' && Math.hypot(x - press.x, y - press.y) >= SLACK) phase = 'dragging';
  };
  const end = (): void => {
    phase = 'cancelled';
    follower.onEnd();
  };
  const release = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (phase !== 'pressed') swallowClick();
    if (phase === 'dragging') follower.onDrop({ x, y });
    end();
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || phase !== 'dragging') return;
    event.preventDefault();
    phase = 'cancelled';
    follower.onCancel();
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
}
