import clsx from 'clsx';
import { Check, ChevronRight } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import { createContext, use } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd';
import { OVERLAY_CLASS, OVERLAY_ITEM_CLASS } from './overlay';

/** Says which kind of menu the items are in, so that one set of items serves both. */
export const MenuKindContext = createContext<'dropdown' | 'context'>('dropdown');

/** The look of an open menu. */
export const MENU_CLASS = clsx(
  OVERLAY_CLASS,
  'max-h-(--radix-popper-available-height) max-w-80 min-w-48 overflow-y-auto p-1',
);

const PARTS = { dropdown: DropdownMenu, context: ContextMenu };

interface MenuItemProps {
  icon?: ReactNode;
  shortcut?: string;
  danger?: boolean;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

/** An action in a Menu or ContextMenu. */
export function MenuItem({
  icon,
  shortcut,
  danger,
  disabled,
  onSelect,
  children,
}: MenuItemProps): ReactElement {
  const { Item } = PARTS[use(MenuKindContext)];
  return (
    <Item
      disabled={disabled}
      onSelect={() => onSelect()}
      className={clsx(OVERLAY_ITEM_CLASS, danger && 'text-danger')}
    >
      {icon && <span className={clsx('flex', !danger && 'text-second')}>{icon}</span>}
      <span className="flex-1 truncate">{children}</span>
      {shortcut && (
        <span aria-hidden className="flex ps-4 text-third">
          <Kbd plain>{shortcut}</Kbd>
        </span>
      )}
    </Item>
  );
}

interface MenuRadioGroupProps<Value extends string> {
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: string; icon?: ReactNode }[];
}

/** Items of which one is ticked. */
export function MenuRadioGroup<Value extends string>({
  value,
  onChange,
  options,
}: MenuRadioGroupProps<Value>): ReactElement {
  const { RadioGroup, RadioItem } = PARTS[use(MenuKindContext)];
  return (
    <RadioGroup value={value}>
      {options.map((option) => (
        <RadioItem
          key={option.value}
          value={option.value}
          onSelect={() => onChange(option.value)}
          className={OVERLAY_ITEM_CLASS}
        >
          {option.icon && <span className="flex text-second">{option.icon}</span>}
          <span className="flex-1 truncate">{option.label}</span>
          {option.value === value && <Check className="text-accent" />}
        </RadioItem>
      ))}
    </RadioGroup>
  );
}

interface SubMenuProps {
  label: string;
  icon?: ReactNode;
  children: ReactNode;
}

/** An item that opens more items beside it. */
export function SubMenu({ label, icon, children }: SubMenuProps): ReactElement {
  const { Sub, SubTrigger, SubContent, Portal } = PARTS[use(MenuKindContext)];
  return (
    <Sub>
      <SubTrigger className={clsx(OVERLAY_ITEM_CLASS, 'aria-expanded:bg-hover')}>
        {icon && <span className="flex text-second">{icon}</span>}
        <span className="flex-1 truncate">{label}</span>
        <ChevronRight className="text-third" />
      </SubTrigger>
      <Portal>
        <SubContent sideOffset={4} collisionPadding={8} className={MENU_CLASS}>
          {children}
        </SubContent>
      </Portal>
    </Sub>
  );
}

/** A heading above some items. */
export function MenuLabel({ children }: { children: ReactNode }): ReactElement {
  return <div className="truncate px-2 py-1.5 text-sm text-third">{children}</div>;
}

/** A line between groups of items. */
export function MenuSeparator(): ReactElement {
  return <hr className="-mx-1 my-1" />;
}
