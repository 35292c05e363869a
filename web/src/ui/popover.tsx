import { Slot } from 'radix-ui';
import { useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { deferred } from './deferred';
import { useOpenState } from './open-state';
import type { OpenStateProps } from './open-state';
import type { Placement } from './overlay';

const Panel = deferred(async () => (await import('./floating')).Panel);

/** What every popover-based control takes. */
export interface PopoverControlProps extends OpenStateProps, Placement {
  /** The accessible name of what opens, such as 'Priority'. */
  label: string;
  /** A button, or any component that passes its props and ref on to one. */
  trigger: ReactElement;
  /** Renders the trigger as it is, opening nothing. */
  disabled?: boolean;
}

interface PopoverProps extends PopoverControlProps {
  className?: string;
  children: ReactNode | ((close: () => void) => ReactNode);
}

/**
 * A floating panel beside its trigger, without padding. Closed, it renders the trigger alone;
 * open, its clicks and keys never reach the row around it.
 */
export function Popover({
  trigger,
  disabled,
  open,
  onOpenChange,
  children,
  ...panel
}: PopoverProps): ReactElement {
  const [isOpen, setOpen] = useOpenState({ open, onOpenChange });
  const triggerRef = useRef<HTMLElement>(null);
  if (disabled) return trigger;

  const close = (): void => setOpen(false);
  return (
    <>
      <Slot.Root
        ref={triggerRef}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={(event) => {
          // The row may be a link, which stopping propagation alone would still follow.
          event.preventDefault();
          event.stopPropagation();
          setOpen(!isOpen);
        }}
        onKeyDown={(event) => {
          const hasModifier = event.ctrlKey || event.metaKey;
          if (!hasModifier && (event.key === 'Enter' || event.key === ' ')) event.stopPropagation();
        }}
      >
        {trigger}
      </Slot.Root>
      {isOpen && (
        <Panel {...panel} triggerRef={triggerRef} onClose={close}>
          {typeof children === 'function' ? children(close) : children}
        </Panel>
      )}
    </>
  );
}
