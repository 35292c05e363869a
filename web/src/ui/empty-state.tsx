import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon?: ReactNode;
  title: string;
  text?: ReactNode;
  /** The next step, usually a Button. */
  action?: ReactNode;
  className?: string;
}

/** Fills a panel that has nothing to show yet and offers the next step. */
export function EmptyState({
  icon,
  title,
  text,
  action,
  className,
}: EmptyStateProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex flex-1 flex-col items-center justify-center gap-1 px-6 py-12 text-center wrap-anywhere',
        className,
      )}
    >
      {icon && (
        <div className="mb-2 flex size-10 items-center justify-center rounded-xl border bg-app text-second [&_.lucide]:size-4.5">
          {icon}
        </div>
      )}
      <h2 className="text-doc font-semibold">{title}</h2>
      {text && <p className="max-w-sm text-second">{text}</p>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
