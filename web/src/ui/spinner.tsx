import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

/** Marks a request in flight. Give it a `label` unless text beside it says what is going on. */
export function Spinner({
  label,
  className,
}: {
  label?: string;
  className?: string;
}): ReactElement {
  return (
    <LoaderCircle
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={!label}
      className={clsx('animate-spin', className)}
    />
  );
}
