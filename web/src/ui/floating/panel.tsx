import clsx from 'clsx';
import { Popover as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { FieldContext } from '../field';
import {
  containedEvents,
  containEscape,
  findOpener,
  OVERLAY_CLASS,
  restoreFocus,
  type Placement,
} from '../overlay';

interface PanelProps extends Placement {
  label: string;
  className?: string;
  triggerRef: RefObject<HTMLElement | null>;
  onClose: () => void;
  children: ReactNode;
}

export function Panel({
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
