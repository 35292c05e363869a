import { ContextMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { MENU_CLASS, MenuKindContext } from './menu-items';
import { containedEvents, containEscape } from './overlay';

interface ContextMenuProps {
  /** Items from `menu-items.tsx`; they are mounted only while the menu is open. */
  items: ReactNode;
  onOpenChange?: (open: boolean) => void;
  disabled?: boolean;
  children: ReactElement;
}

/** A right-click or long-press menu for its child. Wrap a long list once, not each of its rows. */
export function ContextMenu({
  items,
  onOpenChange,
  disabled,
  children,
}: ContextMenuProps): ReactElement {
  return (
    <Radix.Root modal={false} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild disabled={disabled}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          {...containedEvents}
          collisionPadding={8}
          loop
          onEscapeKeyDown={containEscape}
          onCloseAutoFocus={(event) => {
            // An item may have opened a dialog or a picker, which must keep the focus.
            if (document.activeElement !== document.body) event.preventDefault();
          }}
          className={MENU_CLASS}
        >
          <MenuKindContext value="context">{items}</MenuKindContext>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
