import {
  archiveCycle,
  callOf,
  deleteCycle,
  Issue,
  issueSet,
  SWEEP_STEP,
  type Cycle,
} from '@slipway/shared-types';
import { useRouter } from '@tanstack/react-router';
import {
  Archive,
  ArchiveRestore,
  ArrowRight,
  CircleStop,
  Ellipsis,
  Link2,
  ListPlus,
  Pencil,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { copyText } from '../../ui/copy-text';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { toast } from '../../ui/toast';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { cycleLink } from './cycle-links';
import { cycleRequests } from './cycle-requests';
import { useCanPlan, useCycleStatus } from './use-cycle-facts';

/** What can be done to a cycle, for its menu and the palette. */
export function useCycleCommands(cycle: Cycle, onDeleted?: () => void): IssueCommand[] {
  const { slug, client } = useSession();
  const { perform } = usePerform();
  const router = useRouter();
  const status = useCycleStatus(cycle);
  const canPlan = useCanPlan(cycle.project_id);
  const { id } = cycle;
  const isArchived = cycle.archived_at !== null;
  const named = `Cycle “${cycle.name}”`;
  const ask = (kind: 'edit' | 'end' | 'add-issues') => (): void =>
    cycleRequests.emit({ kind, cycleId: id });

  async function copyLink(): Promise<void> {
    const { publicHref } = router.buildLocation(cycleLink(slug, cycle));
    const link = new URL(publicHref, location.origin).href;
    if (await copyText(link)) toast({ kind: 'success', message: 'Link copied' });
    else toast({ kind: 'error', message: 'The link could not be copied', detail: link });
  }

  function remove(): void {
    if (perform(callOf(deleteCycle, { id }), { label: `${named} deleted`, announce: true }))
      onDeleted?.();
  }

  function removeOrAsk(): void {
    const { replica } = client;
    const held = replica.list(Issue, { where: { cycle_id: id }, limit: SWEEP_STEP }).length;
    const canUndo = replica.loadedSets.has(issueSet(cycle.project_id)) && held < SWEEP_STEP;
    if (canUndo) remove();
    else cycleRequests.emit({ kind: 'delete', cycleId: id, onConfirm: remove });
  }

  const copy = { label: 'Copy the cycle’s link', icon: Link2, run: () => void copyLink() };
  if (!canPlan) return [copy];
  const commands: (IssueCommand | false)[] = [
    { label: 'Edit cycle…', icon: Pencil, run: ask('edit') },
    status !== 'completed' &&
      !isArchived && { label: 'Add existing issues…', icon: ListPlus, run: ask('add-issues') },
    status === 'current' && { label: 'End cycle…', icon: CircleStop, run: ask('end') },
    status === 'completed' && {
      label: 'Move unfinished issues…',
      icon: ArrowRight,
      run: ask('end'),
    },
    copy,
    (isArchived || status !== 'current') && {
      label: isArchived ? 'Restore cycle' : 'Archive cycle',
      icon: isArchived ? ArchiveRestore : Archive,
      run: () =>
        perform(callOf(archiveCycle, { id, archived: !isArchived }), {
          label: `${named} ${isArchived ? 'restored' : 'archived'}`,
          announce: true,
        }),
    },
    { label: 'Delete cycle', icon: Trash2, isDangerous: true, run: removeOrAsk },
  ];
  return commands.filter((command) => command !== false);
}

export function CycleMenu(props: { cycle: Cycle; sections: IssueCommand[][] }): ReactElement {
  const trigger = (
    <IconButton label={`Actions for ${props.cycle.name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <CommandItems sections={props.sections} />
    </Menu>
  );
}
