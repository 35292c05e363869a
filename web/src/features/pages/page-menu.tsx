import type { Page } from '@slipway/shared-types';
import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuSeparator } from '../../ui/menu-items';
import type { PageCommand } from './page-commands';
import { pageTitle } from './page-title';

interface PageMenuItemsProps {
  /** Called only while the menu is open. */
  commands(): PageCommand[][];
}

export function PageMenuItems({ commands }: PageMenuItemsProps): ReactElement[] {
  return commands().map((group, index) => (
    <Fragment key={index}>
      {index > 0 && <MenuSeparator />}
      {group.map(({ label, icon: Icon, shortcuts, isDangerous, run }) => (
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

export function PageMenu({ page, commands }: PageMenuItemsProps & { page: Page }): ReactElement {
  const trigger = (
    <IconButton label={`Actions for ${pageTitle(page)}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <PageMenuItems commands={commands} />
    </Menu>
  );
}
