import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLink, type SetState } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { ProgressBar } from '../../ui/progress-bar';
import { SkeletonRows } from '../../ui/skeleton';

/** Stands in for a list until its first issues are here, and says why if they cannot be. */
export function ListingPending({ set }: { set: SetState }): ReactElement {
  if (useLink() === 'offline') {
    return (
      <EmptyState
        icon={<CloudOff />}
        title="Not available offline"
        text="These issues are not on this device yet. They will load once you are back online."
      />
    );
  }
  if (!set.error) return <SkeletonRows />;
  return (
    <ErrorState title="The issues could not be loaded" message={set.error} onRetry={set.retry} />
  );
}

/** Says so while the issues on screen are only some of the list's. */
export function PartialNotice({ set }: { set: SetState }): ReactElement | null {
  const isOffline = useLink() === 'offline';
  if (set.status !== 'loading' && set.status !== 'error') return null;
  if (!isOffline && !set.error) {
    return (
      <div className="relative z-20">
        <ProgressBar
          label="Loading the other issues"
          value={set.progress}
          max={1}
          className="absolute inset-x-0 -top-px h-0.5!"
        />
      </div>
    );
  }
  const retry = (
    <Button size="sm" onClick={set.retry}>
      Try again
    </Button>
  );
  return (
    <Banner kind="warning" action={!isOffline && retry} className="m-2">
      Only some of the issues are shown.{' '}
      {isOffline ? 'The rest will load once you are back online.' : set.error}
    </Banner>
  );
}
