import type { ReactElement } from 'react';
import { Skeleton } from '../../ui/skeleton';

export function DocumentSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading the text" className="flex flex-col gap-2.5 py-1.25">
      <Skeleton className="h-3 w-11/12" />
      <Skeleton className="h-3 w-3/5" />
    </div>
  );
}
