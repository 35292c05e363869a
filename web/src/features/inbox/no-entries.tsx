import { inboxSet } from '@slipway/shared-types';
import { CloudOff, Inbox, ListFilter } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useLink, useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { SkeletonRows } from '../../ui/skeleton';
import type { InboxSearch } from './inbox-search';

export function NoEntries(props: { search: InboxSearch; onClear(): void }): ReactElement {
  const { status, error, retry } = useSet(inboxSet(useSession().userId));
  const isOffline = useLink() === 'offline';
  const { tab, shelf, type, unread } = props.search;
  if (status === 'loading' || status === 'error') {
    if (isOffline) return <EmptyState icon={<CloudOff />} title="Not available offline" />;
    return error ? <ErrorState message={error} onRetry={retry} /> : <SkeletonRows />;
  }
  if (shelf || type || unread) {
    const clear = <Button onClick={props.onClear}>Clear filters</Button>;
    return <EmptyState icon={<ListFilter />} title="No notification matches" action={clear} />;
  }
  return (
    <EmptyState
      icon={<Inbox />}
      title={tab ? 'No mentions' : 'You are all caught up'}
      text="Assignments, mentions, requests and changes to the issues that you subscribe to arrive here."
    />
  );
}
