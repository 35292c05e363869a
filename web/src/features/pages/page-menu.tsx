import { can, PRIVATE_PAGE, type Page } from '@slipway/shared-types';
import { Ellipsis, Link2, Lock, Trash2, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuSeparator } from '../../ui/menu-items';
import { pageTitle } from './page-title';
import type { PageActions } from './use-page-actions';

interface PageMenuProps {
  page: Page;
  actions: PageActions;
}

export function PageMenuItems({ page, actions }: PageMenuProps): ReactElement {
  const canManage = can.managePage(useRights(), page);
  const isPrivate = page.access === PRIVATE_PAGE;
  return (
    <>
      <MenuItem icon={<Link2 />} onSelect={() => void actions.copyLink(page)}>
        Copy link
      </MenuItem>
      {canManage && (
        <>
          <MenuItem
            icon={isPrivate ? <Users /> : <Lock />}
            onSelect={() => actions.toggleAccess(page)}
          >
            {isPrivate ? 'Make public' : 'Make private'}
          </MenuItem>
          <MenuSeparator />
          <MenuItem danger icon={<Trash2 />} onSelect={() => actions.remove(page)}>
            Delete
          </MenuItem>
        </>
      )}
    </>
  );
}

export function PageMenu({ page, actions }: PageMenuProps): ReactElement {
  const trigger = (
    <IconButton label={`Actions for ${pageTitle(page)}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <PageMenuItems page={page} actions={actions} />
    </Menu>
  );
}
