import type { ReactElement, ReactNode } from 'react';
import { deferred } from './deferred';
import type { DialogProps } from './floating';

const OpenDialog = deferred(async () => (await import('./floating')).OpenDialog);

/** A modal window. It focuses its first field, and keeps its keys from the app's shortcuts. */
export function Dialog({ open, ...props }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...props} /> : null;
}

/** The row of buttons that ends a dialog or the form inside it. */
export function DialogFooter({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap items-center justify-end gap-2 pt-1">{children}</div>;
}
