import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { MENU_CLASS, MenuKindContext } from './menu-items';
import type { OpenStateProps } from './open-state';
import { containedEvents, containEscape } from './overlay';

interface MenuProps extends OpenStateProps {
  trigger: ReactElement;
  align?: 'start' | 'center' | 'end';
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactNode;
}

/** A dropdown of actions. Fill it with the items of `menu-items.tsx`. */
export function Menu({
  trigger,
  align = 'start',
  side,
  children,
  ...openState
}: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false} {...openState}>
      <DropdownMenu.Trigger
        asChild
        onClick={(event) => {
          event.preventDefault();
          event.stopPropagation();
        }}
        onKeyDown={(event) => {
          if (['Enter', ' ', 'ArrowDown'].includes(event.key)) event.stopPropagation();
        }}
      >
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          {...containedEvents}
          align={align}
          side={side}
          sideOffset={4}
          collisionPadding={8}
          loop
          onEscapeKeyDown={containEscape}
          onCloseAutoFocus={(event) => {
            // An item may have opened a dialog or a picker, which must keep the focus.
            if (document.activeElement !== document.body) event.preventDefault();
          }}
          className={MENU_CLASS}
        >
          <MenuKindContext value="dropdown">{children}</MenuKindContext>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
