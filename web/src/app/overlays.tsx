import type { ReactElement } from 'react';
import { CycleDialogHost } from '../features/cycles/cycle-dialogs';
import { ExportDialogHost } from '../features/exports/export-requests';
import { ModuleDialogHost } from '../features/modules/module-dialogs';
import { useDesktopAlerts } from '../features/inbox/desktop-alerts';
import { BulkDeleteHost } from '../features/issues/bulk-delete';
import { Tour } from '../features/onboarding/tour';
import { PageDialogHost } from '../features/pages/page-dialogs';
import { CreateProjectDialog } from '../features/projects/create-project-dialog';
import { PublishDialogHost } from '../features/publishing/publish-dialog';
import { SyncDialog } from '../features/sync/sync-dialog';
import { ViewDialogHost } from '../features/views/view-dialog';
import { CommandPalette } from './command-palette';
import { ShortcutSheet } from './shortcut-sheet';
import { SidebarDrawer } from './sidebar-drawer';

export function Overlays(): ReactElement {
  useDesktopAlerts();
  return (
    <>
      <SidebarDrawer />
      <CommandPalette />
      <ShortcutSheet />
      <SyncDialog />
      <CreateProjectDialog />
      <ViewDialogHost />
      <ExportDialogHost />
      <PublishDialogHost />
      <CycleDialogHost />
      <ModuleDialogHost />
      <PageDialogHost />
      <BulkDeleteHost />
      <Tour />
    </>
  );
}
