import { can, PRIVATE_PAGE, type Page, type Rights } from '@slipway/shared-types';
import {
  Archive,
  ArchiveRestore,
  CopyPlus,
  EyeOff,
  FileCode,
  FileDown,
  FilePlus2,
  FileUp,
  FolderInput,
  Link2,
  Lock,
  LockOpen,
  Trash2,
  Users,
} from 'lucide-react';
import type { Command } from '../../ui/commands';
import { publishCommand } from '../publishing/publish-requests';
import { pageRequests } from './page-requests';
import type { PageActions } from './use-page-actions';

export interface PageCommand extends Command {
  isDangerous?: boolean;
}

export function canAddSubPage(rights: Rights, page: Page): boolean {
  return can.createPage(rights, page.project_id) && !page.archived_at;
}

/** What the user may do with a page, in the groups of a menu. `own` is what the screen adds. */
export function pageCommands(
  page: Page,
  rights: Rights,
  actions: PageActions,
  own: { moves?: Command[]; reading?: Command[] } = {},
): PageCommand[][] {
  const { id, project_id: projectId } = page;
  const canManage = can.managePage(rights, page);
  const canAdd = canAddSubPage(rights, page);
  const isPrivate = page.access === PRIVATE_PAGE;
  const groups: (PageCommand | false)[][] = [
    [
      canAdd && {
        label: 'Add sub-page',
        icon: FilePlus2,
        run: () => actions.create(projectId, { parent_id: id }),
      },
      { label: 'Copy link', icon: Link2, run: () => actions.copyLink(page) },
      can.createPage(rights, projectId) && {
        label: 'Duplicate',
        icon: CopyPlus,
        run: () => actions.duplicate(page),
      },
      can.editPage(rights, page) && {
        label: 'Move to…',
        icon: FolderInput,
        shortcuts: ['M'],
        run: () => pageRequests.emit({ kind: 'move', page }),
      },
      ...(own.moves ?? []),
    ],
    [
      ...(own.reading ?? []),
      {
        label: 'Export as Markdown',
        icon: FileDown,
        run: () => actions.download(page, 'markdown'),
      },
      { label: 'Export as HTML', icon: FileCode, run: () => actions.download(page, 'html') },
      can.publish(rights, page) && publishCommand('page', id),
      canAdd && {
        label: 'Import sub-pages…',
        icon: FileUp,
        run: () => pageRequests.emit({ kind: 'import', projectId, parentId: id }),
      },
    ],
    canManage
      ? [
          {
            label: isPrivate ? 'Make public' : 'Make private',
            icon: isPrivate ? Users : EyeOff,
            run: () => actions.toggleAccess(page),
          },
          {
            label: page.is_locked ? 'Unlock' : 'Lock',
            icon: page.is_locked ? LockOpen : Lock,
            run: () => actions.toggleLock(page),
          },
          {
            label: page.archived_at ? 'Restore from archive' : 'Archive',
            icon: page.archived_at ? ArchiveRestore : Archive,
            run: () => actions.toggleArchive(page),
          },
          { label: 'Delete', icon: Trash2, isDangerous: true, run: () => actions.remove(page) },
        ]
      : [],
  ];
  return groups
    .map((group) => group.filter((command) => command !== false))
    .filter((group) => group.length > 0);
}

/** The palette has no menu around its entries to say what they act on. */
export function forPalette(groups: PageCommand[][], subject: string): Command[] {
  return groups.flat().map((command) => ({ ...command, label: `${subject}: ${command.label}` }));
}
