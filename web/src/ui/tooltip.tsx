import { Slot } from 'radix-ui';
import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { deferred } from './deferred';
import type { HintProps } from './floating';

const Hint = deferred(async () => (await import('./floating')).Hint);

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
