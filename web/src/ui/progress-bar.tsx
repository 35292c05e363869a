import clsx from 'clsx';
import type { ReactElement } from 'react';

interface ProgressBarProps {
  label: string;
  /** Leave out while the amount of work is unknown. */
  value?: number;
  max?: number;
  className?: string;
}

/** A thin bar showing `value` out of `max` (100 by default). */
export function ProgressBar({
  label,
  value,
  max = 100,
  className,
}: ProgressBarProps): ReactElement {
  const share = value && max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const percent = value === undefined ? undefined : Math.round(share * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx('h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      <div
        className={clsx(
          'h-full rounded-full transition-[width]',
          percent === undefined ? 'animate-pulse bg-accent/40' : 'bg-accent',
        )}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
