import { Notification, unreadCounts } from '@slipway/shared-types';
import { useMemo, type ReactElement } from 'react';
import { useNow } from '../../data/use-now';
import { useRows } from '../../data/use-rows';

export function useUnreadCounts(): ReturnType<typeof unreadCounts> {
  const rows = useRows(Notification);
  const now = useNow();
  return useMemo(() => unreadCounts(rows, now), [rows, now]);
}

export function badgeText(count: number): string {
  return count > 99 ? '99+' : String(count);
}

export function UnreadBadge(): ReactElement | null {
  const { total } = useUnreadCounts();
  if (total === 0) return null;
  return (
    <span className="ms-auto min-w-4.5 rounded-full bg-accent px-1.5 text-center text-sm text-on-accent">
      {badgeText(total)}
      <span className="sr-only"> unread</span>
    </span>
  );
}
