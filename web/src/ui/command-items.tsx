import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { Command } from './commands';
import { MenuItem, MenuSeparator, SubMenu } from './menu-items';

export interface MenuCommand extends Command {
  isDangerous?: boolean;
  /** The sub-menu that it goes in, to keep a long menu within the window. */
  subMenu?: string;
}

function itemOf({ label, icon: Icon, shortcuts, isDangerous, run }: MenuCommand): ReactElement {
  return (
    <MenuItem
      key={label}
      icon={Icon && <Icon />}
      shortcut={shortcuts?.[0]}
      danger={isDangerous}
      onSelect={run}
    >
      {label}
    </MenuItem>
  );
}

/** A menu's items, with a line between the groups. */
export function commandItems(groups: readonly (readonly MenuCommand[])[]): ReactElement[] {
  return groups.map((commands, index) => (
    <Fragment key={index}>
      {index > 0 && <MenuSeparator />}
      {commands.filter(({ subMenu }) => !subMenu).map(itemOf)}
      {[...new Set(commands.flatMap(({ subMenu }) => subMenu ?? []))].map((name) => (
        <SubMenu key={name} label={name} icon={<Ellipsis />}>
          {commands.filter(({ subMenu }) => subMenu === name).map(itemOf)}
        </SubMenu>
      ))}
    </Fragment>
  ));
}
