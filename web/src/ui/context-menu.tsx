import { Slot } from 'radix-ui';
import { useEffect, useRef, useState } from 'react';
import type { MouseEvent, PointerEvent, ReactElement, ReactNode, TouchEvent } from 'react';
import { deferred } from './deferred';
import type { Point } from './floating';

const MenuAtPoint = deferred(async () => (await import('./floating')).MenuAtPoint);

/** Safari on iOS has no event for a long press. */
const LONG_PRESS_MS = 700;

interface ContextMenuProps {
  /** Items from `menu-items.tsx`; they are mounted only while the menu is open. */
  items: ReactNode;
  disabled?: boolean;
  children: ReactElement;
}

/** A right-click or long-press menu for its child. Wrap a long list once, not each of its rows. */
export function ContextMenu({ items, disabled, children }: ContextMenuProps): ReactElement {
  const [point, setPoint] = useState<Point>();
  const press = useRef<number>(undefined);
  const endPress = (): void => window.clearTimeout(press.current);
  const isHeld = useRef(false);
  useEffect(() => endPress, []);

  function onContextMenu(event: MouseEvent): void {
    if (disabled || event.defaultPrevented) return;
    event.preventDefault();
    endPress();
    setPoint({ left: event.clientX, top: event.clientY });
  }

  function onPointerDown({ pointerType, defaultPrevented, clientX, clientY }: PointerEvent): void {
    endPress();
    isHeld.current = false;
    if (disabled || defaultPrevented || pointerType === 'mouse') return;
    press.current = window.setTimeout(() => {
      isHeld.current = true;
      setPoint({ left: clientX, top: clientY });
    }, LONG_PRESS_MS);
  }

  /** Lifting the finger would click what is under it, and close the menu. */
  function onTouchEnd(event: TouchEvent): void {
    if (isHeld.current && event.cancelable) event.preventDefault();
    isHeld.current = false;
  }

  return (
    <>
      <Slot.Root
        {...{ onContextMenu, onPointerDown, onTouchEnd }}
        onPointerMove={endPress}
        onPointerUp={endPress}
        onPointerCancel={endPress}
        data-state={point ? 'open' : 'closed'}
        style={{ WebkitTouchCallout: 'none' }}
      >
        {children}
      </Slot.Root>
      {point && (
        <MenuAtPoint point={point} onClose={() => setPoint(undefined)}>
          {items}
        </MenuAtPoint>
      )}
    </>
  );
}
