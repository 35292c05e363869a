import { Draft, GUEST } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../data/session-context';
import { useRights, useRows } from '../data/use-rows';
import { UnreadBadge } from '../features/inbox/unread-badge';
import { NAV_LINK_CLASS } from './nav-link';
import { workspacePlaces } from './workspace-places';

export function SidebarLists(): ReactElement[] {
  const drafts = useRows(Draft).length;
  const rights = useRights();
  const isGuest = rights.role === GUEST;
  const places = workspacePlaces(useSession().slug, rights);
  return places
    .filter(({ label }) => label !== 'Drafts' || !isGuest || drafts > 0)
    .map(({ label, icon: Icon, link }) => (
      <Link key={label} {...link} className={NAV_LINK_CLASS}>
        <Icon />
        {label} {label === 'Inbox' && <UnreadBadge />}
        {label === 'Drafts' && drafts > 0 && <span className="ms-auto text-sm">{drafts}</span>}
      </Link>
    ));
}
