import type { ReactElement } from 'react';
import { Banner } from './banner';
import { Button } from './button';

interface FailureBannerProps {
  query: { error: Error | null; refetch(): unknown };
}

/** Says why a request has failed, on a screen that is of use without its answer. */
export function FailureBanner({ query }: FailureBannerProps): ReactElement | null {
  if (!query.error) return null;
  const retry = (
    <Button size="sm" onClick={() => void query.refetch()}>
      Try again
    </Button>
  );
  return (
    <Banner kind="error" action={retry}>
      {query.error.message}
    </Banner>
  );
}
