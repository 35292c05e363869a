import { callOf, inPlan, Issue, issueSet, SWEEP_STEP, type Plan } from '@slipway/shared-types';
import { useRouter } from '@tanstack/react-router';
import { Archive, ArchiveRestore, Ellipsis, Link2, ListPlus, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { copyLink } from '../../ui/copy-link';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { useFavorite } from '../favorites/use-favorite';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { useCanChange, type PlanKit } from './plan-kit';

interface CommandOptions {
  /** It is over, so it takes no more issues. */
  isOver?: boolean;
  /** It cannot be archived for now. */
  isRunning?: boolean;
  extras?: IssueCommand[];
  onDeleted?: () => void;
}

/** What can be done to a cycle or a module, for its menu and the palette. */
export function usePlanCommands(
  kit: PlanKit,
  plan: Plan,
  options: CommandOptions = {},
): IssueCommand[] {
  const { kind, entity, mutations, requests } = kit;
  const { isOver, isRunning, extras = [], onDeleted } = options;
  const { slug, client } = useSession();
  const { perform } = usePerform();
  const router = useRouter();
  const canChange = useCanChange(kind, plan.project_id);
  const favorite = useFavorite(kind, plan.id);
  const { id } = plan;
  const isArchived = plan.archived_at !== null;
  const named = `${entity.noun} “${plan.name}”`;
  const ask = (what: 'edit' | 'add-issues') => (): void =>
    requests.emit({ kind: what, planId: id });

  function copyAddress(): void {
    const { publicHref } = router.buildLocation(kit.link(slug, plan));
    void copyLink(new URL(publicHref, location.origin).href);
  }

  function remove(): void {
    if (perform(callOf(mutations.remove, { id }), { label: `${named} deleted`, announce: true }))
      onDeleted?.();
  }

  function removeOrAsk(): void {
    const { replica } = client;
    const held = replica.list(Issue, { where: inPlan(kind, id), limit: SWEEP_STEP }).length;
    const canUndo = replica.loadedSets.has(issueSet(plan.project_id)) && held < SWEEP_STEP;
    if (canUndo) remove();
    else requests.emit({ kind: 'delete', planId: id, onConfirm: remove });
  }

  const copy = { label: `Copy the ${kind}’s link`, icon: Link2, run: copyAddress };
  const own = favorite ? [copy, favorite] : [copy];
  if (!canChange) return own;
  const commands: (IssueCommand | false)[] = [
    { label: `Edit ${kind}…`, icon: Pencil, run: ask('edit') },
    !isOver &&
      !isArchived && { label: 'Add existing issues…', icon: ListPlus, run: ask('add-issues') },
    ...extras,
    ...own,
    (isArchived || !isRunning) && {
      label: `${isArchived ? 'Restore' : 'Archive'} ${kind}`,
      icon: isArchived ? ArchiveRestore : Archive,
      run: () =>
        perform(callOf(mutations.archive, { id, archived: !isArchived }), {
          label: `${named} ${isArchived ? 'restored' : 'archived'}`,
          announce: true,
        }),
    },
    { label: `Delete ${kind}`, icon: Trash2, isDangerous: true, run: removeOrAsk },
  ];
  return commands.filter((command) => command !== false);
}

export function PlanMenu(props: { plan: Plan; sections: IssueCommand[][] }): ReactElement {
  const trigger = (
    <IconButton label={`Actions for ${props.plan.name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <CommandItems sections={props.sections} />
    </Menu>
  );
}
