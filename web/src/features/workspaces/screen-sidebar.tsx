import { PanelRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { useStoredValue } from '../../ui/stored-value';
import { useHasRoom } from '../../ui/use-has-room';
import type { AsideState } from '../planning/plan-aside';

/** Beside the screen it starts open and is remembered. Where it covers the screen, it starts closed. */
export function useScreenSidebar(storageKey: `${string}_sidebar_collapsed`): AsideState {
  const remembered = useStoredValue<boolean>(storageKey, false);
  const passing = useState(true);
  const [isCollapsed, setCollapsed] = useHasRoom() ? remembered : passing;
  return { isOpen: !isCollapsed, toggle: () => setCollapsed(!isCollapsed) };
}

export function SidebarToggle({
  sidebar,
  noun,
}: {
  sidebar: AsideState;
  noun: string;
}): ReactElement {
  const label = `${sidebar.isOpen ? 'Hide' : 'Show'} ${noun}`;
  useCommands([{ label, icon: PanelRight, run: sidebar.toggle }]);
  return (
    <IconButton label={label} onClick={sidebar.toggle}>
      <PanelRight />
    </IconButton>
  );
}
