import type { ReactElement } from 'react';
import type { SetState } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

export const NO_REQUESTS_LOADED = 'Error fetching the intake issues please try again later.';

/** Above a list of which the newest requests have loaded, and older ones could not. */
export function SomeRequestsMissing({ set }: { set: SetState }): ReactElement | null {
  if (!set.error) return null;
  const retry = (
    <Button size="sm" onClick={set.retry}>
      Try again
    </Button>
  );
  return (
    <Banner kind="error" action={retry} className="m-2">
      Error fetching the paginated intake issues please try again later. {set.error}
    </Banner>
  );
}
