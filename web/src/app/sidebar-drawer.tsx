import { useRouter } from '@tanstack/react-router';
import { Dialog } from 'radix-ui';
import { useEffect, type ReactElement } from 'react';
import { showOverlay, useOverlay } from '../features/workspaces/shell-overlay';
import { containedEvents, containEscape } from '../ui/overlay';
import { Sidebar } from './sidebar';

/** The sidebar on a narrow screen. Following one of its links closes it. */
export function SidebarDrawer(): ReactElement {
  const overlay = useOverlay('drawer');
  const router = useRouter();
  useEffect(() => {
    if (overlay.open) return router.subscribe('onBeforeNavigate', () => showOverlay(null));
  }, [overlay.open, router]);

  return (
    <Dialog.Root {...overlay}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 animate-appear bg-scrim" />
        <Dialog.Content
          {...containedEvents}
          aria-describedby={undefined}
          onEscapeKeyDown={containEscape}
          className="fixed inset-y-0 start-0 z-50 flex w-68 animate-appear border-e bg-app shadow-overlay outline-none"
        >
          <Dialog.Title className="sr-only">Sidebar</Dialog.Title>
          <Sidebar />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
