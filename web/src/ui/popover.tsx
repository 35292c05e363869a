import clsx from 'clsx';
import { Popover as Radix, Slot } from 'radix-ui';
import { useRef, useState } from 'react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { FieldContext } from './field';
import { useOpenState } from './open-state';
import type { OpenStateProps } from './open-state';
import { containedEvents, containEscape, findOpener, OVERLAY_CLASS, restoreFocus } from './overlay';

/** What every popover-based control takes. */
export interface PopoverControlProps extends OpenStateProps {
  /** The accessible name of what opens, such as 'Priority'. */
  label: string;
  /** A button, or any component that passes its props and ref on to one. */
  trigger: ReactElement;
  /** Renders the trigger as it is, opening nothing. */
  disabled?: boolean;
  align?: 'start' | 'center' | 'end';
  side?: 'top' | 'right' | 'bottom' | 'left';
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

interface PanelProps extends Pick<PopoverProps, 'label' | 'align' | 'side' | 'className'> {
  triggerRef: RefObject<HTMLElement | null>;
  onClose: () => void;
  children: ReactNode;
}

function Panel({
  label,
  align = 'start',
  side,
  className,
  triggerRef,
  onClose,
  children,
}: PanelProps): ReactElement {
  // When a shortcut opened it, focus goes back to where the user was, not to the trigger.
  const [opener] = useState(findOpener);

  function returnFocus(event: Event): void {
    const canReturn = opener?.isConnected && opener !== document.body;
    restoreFocus(event, canReturn ? opener : triggerRef.current);
  }

  return (
    <Radix.Root open modal onOpenChange={onClose}>
      <Radix.Anchor virtualRef={triggerRef as RefObject<HTMLElement>} />
      <Radix.Portal>
        <Radix.Content
          {...containedEvents}
          aria-label={label}
          align={align}
          side={side}
          sideOffset={4}
          collisionPadding={8}
          onEscapeKeyDown={containEscape}
          onCloseAutoFocus={returnFocus}
          className={clsx(
            OVERLAY_CLASS,
            'flex max-h-(--radix-popper-available-height) max-w-[calc(100vw-1rem)] flex-col overflow-y-auto',
            className,
          )}
        >
          <FieldContext value={{}}>{children}</FieldContext>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
