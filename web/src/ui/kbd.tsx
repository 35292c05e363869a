import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatShortcut } from './keyboard';

interface KbdProps {
  /** Keys such as 'C' or 'Mod K'; `Mod` shows as Ctrl or ⌘. */
  children: string;
  /** No box and no colour of its own, for hints inside buttons and menus. */
  plain?: boolean;
  className?: string;
}

/** A keyboard shortcut. */
export function Kbd({ children, plain, className }: KbdProps): ReactElement {
  return (
    <kbd
      className={clsx(
        'shrink-0 font-sans text-xs font-normal whitespace-nowrap',
        !plain &&
          'inline-block min-w-5 rounded-sm border bg-surface px-1 py-px text-center text-second',
        className,
      )}
    >
      {formatShortcut(children)}
    </kbd>
  );
}
