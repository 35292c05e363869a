import { Portal, Tooltip as Radix } from 'radix-ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Kbd } from '../kbd';

const HOVER_DELAY_MS = 400;

export interface HintProps {
  content: ReactNode;
  shortcut?: string;
  side?: 'top' | 'right' | 'bottom' | 'left';
}

export function Hint({
  target,
  content,
  shortcut,
  side,
  onClose,
}: HintProps & { target: HTMLElement; onClose: () => void }): ReactElement | null {
  const [box, setBox] = useState<DOMRect | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setBox(target.getBoundingClientRect()), HOVER_DELAY_MS);
    return () => clearTimeout(timer);
  }, [target]);
  if (!box) return null;

  // A stand-in anchors the hint: wrapping the real child would remount it and drop its focus.
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Portal.Root asChild>
          <Radix.Trigger asChild>
            <span
              className="pointer-events-none fixed"
              style={{ top: box.top, left: box.left, width: box.width, height: box.height }}
            />
          </Radix.Trigger>
        </Portal.Root>
        <Radix.Portal>
          <Radix.Content
            side={side}
            sideOffset={6}
            collisionPadding={8}
            className="z-70 flex max-w-72 animate-appear items-center gap-2 rounded-md border bg-raised px-2 py-1 text-sm wrap-anywhere shadow-overlay"
          >
            {content}
            {shortcut && <Kbd>{shortcut}</Kbd>}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
