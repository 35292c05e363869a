import { Fragment, type ReactElement } from 'react';
import type { Command } from './commands';
import { MenuItem, MenuSeparator } from './menu-items';

/** A menu's items, with a line between the groups. */
export function commandItems(
  groups: readonly (readonly (Command & { isDangerous?: boolean })[])[],
): ReactElement[] {
  return groups.map((commands, index) => (
    <Fragment key={index}>
      {index > 0 && <MenuSeparator />}
      {commands.map(({ label, icon: Icon, shortcuts, isDangerous, run }) => (
        <MenuItem
          key={label}
          icon={Icon && <Icon />}
          shortcut={shortcuts?.[0]}
          danger={isDangerous}
          onSelect={run}
        >
          {label}
        </MenuItem>
      ))}
    </Fragment>
  ));
}
