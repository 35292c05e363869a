import clsx from 'clsx';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { deferred } from './deferred';
import { Kbd } from './kbd';
import { MENU_CLASS, OVERLAY_ITEM_CLASS } from './overlay';

const SubTrigger = deferred(async () => (await import('./floating')).SubTrigger);
const SubContent = deferred(async () => (await import('./floating')).SubContent);
const Sub = deferred(async () => (await import('./floating')).Sub);
const RadioItem = deferred(async () => (await import('./floating')).RadioItem);
const RadioGroup = deferred(async () => (await import('./floating')).RadioGroup);
const Portal = deferred(async () => (await import('./floating')).Portal);
const Item = deferred(async () => (await import('./floating')).Item);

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
