import { DropdownMenu } from 'radix-ui';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { OpenStateProps } from '../open-state';
import {
  containedEvents,
  containEscape,
  findOpener,
  MENU_CLASS,
  menuOpeners,
  restoreFocus,
  type Placement,
} from '../overlay';

export const { Item, Portal, RadioGroup, RadioItem, Sub, SubContent, SubTrigger } = DropdownMenu;

export interface DropdownProps extends OpenStateProps, Placement {
  trigger: ReactElement;
  children: ReactNode;
}

function Content(props: ComponentProps<typeof DropdownMenu.Content>): ReactElement {
  return (
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        {...containedEvents}
        collisionPadding={8}
        loop
        onEscapeKeyDown={containEscape}
        className={MENU_CLASS}
        {...props}
      />
    </DropdownMenu.Portal>
  );
}

export function Dropdown({
  trigger,
  align = 'start',
  side,
  children,
  ...openState
}: DropdownProps): ReactElement {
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
      <Content
        align={align}
        side={side}
        sideOffset={4}
        onCloseAutoFocus={(event) => {
          // An item may have opened a dialog or a picker, which must keep the focus.
          if (document.activeElement !== document.body) event.preventDefault();
        }}
      >
        {children}
      </Content>
    </DropdownMenu.Root>
  );
}

export interface Point {
  left: number;
  top: number;
}

interface MenuAtPointProps {
  point: Point;
  onClose(): void;
  children: ReactNode;
}

export function MenuAtPoint({ point, onClose, children }: MenuAtPointProps): ReactElement {
  const [opener] = useState(findOpener);
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Portal>
        <DropdownMenu.Trigger asChild>
          <span aria-hidden className="fixed" style={point} />
        </DropdownMenu.Trigger>
      </DropdownMenu.Portal>
      <Content
        ref={(menu) => void (menu && menuOpeners.set(menu, opener))}
        aria-labelledby={undefined}
        side="right"
        align="start"
        sideOffset={2}
        onCloseAutoFocus={(event) => restoreFocus(event, opener)}
      >
        {children}
      </Content>
    </DropdownMenu.Root>
  );
}
