import type { ReactElement, ReactNode } from 'react';

interface PropertyRowProps {
  label: string;
  title?: string;
  children: ReactNode;
}

export function PropertyRow({ label, title, children }: PropertyRowProps): ReactElement {
  return (
    <div className="flex min-w-0 items-start">
      <dt
        title={title || undefined}
        className="w-23 shrink-0 py-1.25 pe-1 wrap-break-word text-second"
      >
        {label}
      </dt>
      <dd className="min-w-0 flex-1">{children}</dd>
    </div>
  );
}
