import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { TAB_CLASS } from '../../ui/tab-class';

export const PROFILE_ROUTE = '/$slug/profile/$userId/$tab';

const TABS = ['Summary', 'Assigned', 'Created', 'Subscribed', 'Activity'];

export function ProfileTabs({ userId }: { userId: string }): ReactElement[] {
  const { slug } = useSession();
  return TABS.map((label) => (
    <Link
      key={label}
      to={PROFILE_ROUTE}
      params={{ slug, userId, tab: label.toLowerCase() }}
      className={TAB_CLASS}
    >
      {label}
    </Link>
  ));
}
