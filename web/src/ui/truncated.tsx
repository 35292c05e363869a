import type { ReactNode } from 'react';
import { truncateText } from './truncate-text';

/** Plain text is cut by count, and is whole on hover. Anything else is left as it is. */
export function Truncated({ children }: { children: ReactNode }): ReactNode {
  if (typeof children !== 'string') return children;
  const shown = truncateText(children);
  return shown === children ? children : <span title={children}>{shown}</span>;
}
