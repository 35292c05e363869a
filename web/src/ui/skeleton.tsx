import clsx from 'clsx';
import type { ReactElement } from 'react';

const ROW_WIDTHS = ['w-2/5', 'w-3/5', 'w-1/3', 'w-1/2'];

/** A grey block standing in for content on a first load; size it with `className`. */
export function Skeleton({ className = 'h-3' }: { className?: string }): ReactElement {
  return <div aria-hidden className={clsx('rounded-md bg-hover', className)} />;
}

/** The stand-in for a list of 36 px rows. */
export function SkeletonRows({ count = 8 }: { count?: number }): ReactElement {
  return (
    <div role="status" aria-label="Loading">
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className="flex h-row items-center gap-3 px-4">
          <Skeleton className="size-icon" />
          <Skeleton className={clsx('h-3', ROW_WIDTHS[index % ROW_WIDTHS.length])} />
        </div>
      ))}
    </div>
  );
}
