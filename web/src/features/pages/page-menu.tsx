import type { Page } from '@slipway/shared-types';
import { Ellipsis } from 'lucide-react';
import { type ReactElement } from 'react';
import { commandItems } from '../../ui/command-items';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import type { PageCommand } from './page-commands';
import { pageTitle } from './page-title';

interface PageMenuItemsProps {
  /** Called only while the menu is open. */
  commands(): PageCommand[][];
}

export function PageMenuItems({ commands }: PageMenuItemsProps): ReactElement[] {
  return commandItems(commands());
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
