import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './icon-button';

const KINDS = {
  info: { icon: <Info className="text-second" />, box: 'bg-app' },
  success: {
    icon: <CircleCheck className="text-success" />,
    box: 'border-success/25 bg-success/8',
  },
  warning: {
    icon: <TriangleAlert className="text-warning" />,
    box: 'border-warning/25 bg-warning/8',
  },
  error: { icon: <CircleAlert className="text-danger" />, box: 'border-danger/25 bg-danger/8' },
};

interface BannerProps {
  kind?: keyof typeof KINDS;
  action?: ReactNode;
  onDismiss?: () => void;
  className?: string;
  children: ReactNode;
}

/** A notice that stays in the page, such as a form's error or "This project is archived". */
export function Banner({
  kind = 'info',
  action,
  onDismiss,
  className,
  children,
}: BannerProps): ReactElement {
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      className={clsx(
        'flex items-center gap-2 rounded-lg border px-3 py-2',
        KINDS[kind].box,
        className,
      )}
    >
      {KINDS[kind].icon}
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
      {onDismiss && (
        <IconButton label="Dismiss" size="xs" onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
