import type { ReactNode } from 'react';
import { ErrorState } from './error-state';
import { SkeletonRows } from './skeleton';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Shows what a request gives, or that it is under way, or why it has failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.error)
    return <ErrorState message={query.error.message} onRetry={() => query.refetch()} />;
  return query.data === undefined ? <SkeletonRows count={3} /> : children(query.data);
}
