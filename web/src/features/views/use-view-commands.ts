import {
  callOf,
  can,
  deleteView,
  PRIVATE_VIEW,
  PUBLIC_VIEW,
  updateView,
  viewName,
  type View,
} from '@slipway/shared-types';
import { useRouter } from '@tanstack/react-router';
import { Copy, Download, EyeOff, Link2, Lock, LockOpen, Pencil, Trash2, Users } from 'lucide-react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { copyLink } from '../../ui/copy-link';
import { openExportDialog } from '../exports/export-requests';
import { useFavorite } from '../favorites/use-favorite';
import type { IssueCommand } from '../issues/issue-commands';
import { publishCommand } from '../publishing/publish-requests';
import { useCanSaveViews } from './use-can-save-views';
import { openViewDialog } from './view-dialog';
import { viewLink } from './view-link';

/** Whether the user can save views in a project, or with null, in the workspace. */
/** What can be done to a view, for its menu and the palette. */
export function useViewCommands(view: View, onDeleted?: () => void): IssueCommand[] {
  const { slug } = useSession();
  const { perform } = usePerform();
  const router = useRouter();
  const rights = useRights();
  const { id, project_id, is_locked, filters, display_filters, display_properties } = view;
  const canSave = useCanSaveViews(project_id);
  const favorite = useFavorite('view', id);
  const canManage = can.manageView(rights, view);
  const isPrivate = view.access === PRIVATE_VIEW;
  const named = `View “${viewName(view)}”`;

  function change(patch: Partial<Pick<View, 'access' | 'is_locked'>>, outcome: string): void {
    perform(callOf(updateView, { id, patch }), { label: `${named} ${outcome}`, announce: true });
  }

  async function copyAddress(): Promise<void> {
    const link = new URL(router.buildLocation(viewLink(slug, view)).publicHref, location.origin)
      .href;
    await copyLink(link);
  }

  const content = { filters, display_filters, display_properties };
  const commands: (IssueCommand | false)[] = [
    canSave &&
      !is_locked && { label: 'Edit view…', icon: Pencil, run: () => openViewDialog({ view }) },
    canSave && {
      label: 'Duplicate view…',
      icon: Copy,
      run: () => openViewDialog({ project_id, content, name: `${viewName(view)} (copy)` }),
    },
    { label: 'Copy the view’s link', icon: Link2, run: () => void copyAddress() },
    favorite ?? false,
    can.exportIssues(rights) && {
      label: 'Export view…',
      icon: Download,
      run: () => openExportDialog({ name: viewName(view), subject: { view_id: id } }),
    },
    project_id !== null && can.publish(rights, view) && publishCommand('view', id),
    canSave &&
      can.shareView(rights, view) && {
        label: isPrivate ? 'Make view public' : 'Make view private',
        icon: isPrivate ? Users : EyeOff,
        run: () =>
          change(
            { access: isPrivate ? PUBLIC_VIEW : PRIVATE_VIEW },
            isPrivate ? 'made public' : 'made private',
          ),
      },
    canSave &&
      canManage && {
        label: is_locked ? 'Unlock view' : 'Lock view',
        icon: is_locked ? LockOpen : Lock,
        run: () => change({ is_locked: !is_locked }, is_locked ? 'unlocked' : 'locked'),
      },
    canManage &&
      !is_locked && {
        label: 'Delete view',
        icon: Trash2,
        isDangerous: true,
        run() {
          const options = { label: `${named} deleted`, announce: true };
          if (perform(callOf(deleteView, { id }), options)) onDeleted?.();
        },
      },
  ];
  return commands.filter((command) => command !== false);
}
