import type { ReactElement } from 'react';
import { initials } from '../../ui/initials';

export function WorkspaceMark({ name }: { name: string }): ReactElement {
  return (
    <span
      aria-hidden
      className="flex size-5.5 shrink-0 items-center justify-center rounded-md bg-accent text-sm font-semibold text-on-accent"
    >
      {Array.from(initials(name))[0]}
    </span>
  );
}
