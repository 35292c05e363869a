import { Signal } from '@slipway/shared-types';
import { useSyncExternalStore } from 'react';

/** What the workspace's frame can show above a screen, one at a time. */
export type ShellOverlay = 'drawer' | 'palette' | 'shortcuts' | 'sync' | 'create-project';

const changed = new Signal();
let shown: ShellOverlay | null = null;

export function showOverlay(overlay: ShellOverlay | null): void {
  shown = overlay;
  changed.emit();
}

/** The props that tie a dialog to its turn. */
export function useOverlay(overlay: ShellOverlay): {
  open: boolean;
  onOpenChange: (open: boolean) => void;
} {
  const open = useSyncExternalStore(changed.listen, () => shown === overlay);
  return { open, onOpenChange: (isOpen) => showOverlay(isOpen ? overlay : null) };
}
