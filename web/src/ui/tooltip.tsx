import { Portal, Slot, Tooltip as Radix } from 'radix-ui';
import { useEffect, useState } from 'react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd';

const HOVER_DELAY_MS = 400;

/** Wrap the app in this once. */
export function TooltipProvider({ children }: { children: ReactNode }): ReactElement {
  return <Radix.Provider disableHoverableContent>{children}</Radix.Provider>;
}

interface HintProps {
  content: ReactNode;
  shortcut?: string;
  side?: 'top' | 'right' | 'bottom' | 'left';
}

interface TooltipProps extends HintProps, Omit<ComponentProps<typeof Slot.Root>, 'content'> {
  children: ReactElement;
}

/**
 * A hint on hover or keyboard focus; the child still needs its own accessible name.
 * Until then only the child is rendered, so it is cheap in long lists.
 */
export function Tooltip({
  content,
  shortcut,
  side,
  children,
  ...props
}: TooltipProps): ReactElement {
  const [target, setTarget] = useState<HTMLElement | null>(null);
  const hide = (): void => setTarget(null);
  return (
    <>
      <Slot.Root {...props}>
        <Slot.Root
          onPointerEnter={(event) => {
            if (event.pointerType !== 'touch') setTarget(event.currentTarget);
          }}
          onFocus={(event) => {
            // Focus handed back by a closing overlay has no related target and needs no hint.
            if (event.relatedTarget && event.currentTarget.matches(':focus-visible')) {
              setTarget(event.currentTarget);
            }
          }}
          onPointerLeave={hide}
          onPointerDown={hide}
          onBlur={hide}
        >
          {children}
        </Slot.Root>
      </Slot.Root>
      {target && content ? (
        <Hint target={target} content={content} shortcut={shortcut} side={side} onClose={hide} />
      ) : null}
    </>
  );
}

function Hint({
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
  );
}
