import { PanelRight, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { useStoredValue } from '../../ui/stored-value';
import { useHasRoom } from '../../ui/use-has-room';

export interface AsideState {
  isOpen: boolean;
  toggle(): void;
}

/** Beside the list it starts open and is remembered. Where it covers the list, it starts closed. */
export function usePlanAside(): AsideState {
  const isBeside = useHasRoom();
  const remembered = useStoredValue('plan-aside-open', true);
  const passing = useState(false);
  const [isOpen, setOpen] = isBeside ? remembered : passing;
  return { isOpen, toggle: () => setOpen(!isOpen) };
}

export function AsideToggle({ aside }: { aside: AsideState }): ReactElement {
  const label = aside.isOpen ? 'Hide progress' : 'Show progress';
  useCommands([{ label, icon: PanelRight, run: aside.toggle }]);
  return (
    <IconButton label={label} onClick={aside.toggle}>
      <PanelRight />
    </IconButton>
  );
}

/** The frame for a scope's `aside`. */
export function PlanAside(props: {
  aside: AsideState;
  title: string;
  children: ReactNode;
}): ReactElement | null {
  const { aside, title, children } = props;
  if (!aside.isOpen) return null;
  return (
    <aside
      aria-label={title}
      className="flex shrink-0 flex-col bg-surface max-lg:absolute max-lg:inset-0 max-lg:z-30 lg:w-84 lg:border-s"
    >
      <div className="flex h-header shrink-0 items-center justify-between border-b ps-4 pe-2">
        <h2 className="truncate font-medium">{title}</h2>
        <IconButton label="Close the panel" onClick={aside.toggle}>
          <X />
        </IconButton>
      </div>
      <div className="flex min-h-0 flex-col gap-5 overflow-y-auto p-4">{children}</div>
    </aside>
  );
}
