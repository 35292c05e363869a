import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface PanelHeaderProps {
  /** Controls at the far end. On a narrow screen they wrap onto a second line. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The 44 px bar at the top of a panel: Breadcrumbs or a title, then actions. */
export function PanelHeader({ actions, className, children }: PanelHeaderProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex min-h-header shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5 border-b px-4 py-1.5',
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-32 items-center gap-2">{children}</div>
      {actions && (
        <div className="ms-auto flex flex-wrap items-center justify-end gap-1 sm:gap-2">
          {actions}
        </div>
      )}
    </div>
  );
}
