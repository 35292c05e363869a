import { issuePartsSet, type Issue } from '@slipway/shared-types';
import { useEffect, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useLink, useSetState } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Skeleton } from '../../ui/skeleton';
import { useLasting } from '../documents/use-lasting';

/** A load that ends sooner than this would only make the feed jump. */
const PATIENCE_MS = 300;

/** Loads an issue's history. Until it is whole, gives what to show so that it does not look so. */
export function useHistoryNotice(issue: Issue): ReactElement | undefined {
  const { sets } = useSession().client;
  const set = issuePartsSet(issue);
  const isOnServer = issue.seq > 0;
  useEffect(() => {
    if (isOnServer) sets.want(set);
  }, [sets, set, isOnServer]);
  const { status, error, retry } = useSetState(set);
  const isOffline = useLink() === 'offline';
  const isSlow = useLasting(isOnServer && status !== 'ready', PATIENCE_MS);

  if (!isOnServer || status === 'ready') return undefined;
  if (isOffline) {
    return <Banner>Earlier comments and changes will load once you are back online.</Banner>;
  }
  if (!isSlow) return <></>;
  if (!error) return <Skeleton className="h-4 w-2/3" />;
  const action = (
    <Button size="sm" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Banner kind="error" action={action}>
      The activity could not be loaded. {error}
    </Banner>
  );
}
