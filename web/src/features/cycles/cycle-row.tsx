import { callOf, reorderCycle, type Cycle } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { ContextMenu } from '../../ui/context-menu';
import { countOf } from '../../ui/count-of';
import { Skeleton } from '../../ui/skeleton';
import { CommandItems } from '../issues/issue-commands';
import { MemberAvatar } from '../members/member-avatar';
import { percentOf, PlanProgress } from '../planning/plan-progress';
import { usePlanCounts } from '../planning/use-plan-counts';
import { cycleLink } from './cycle-links';
import { CycleDates, CycleStatusChip } from './cycle-marks';
import { CycleMenu, useCycleCommands } from './cycle-menu';
import { useCycleDrag } from './use-cycle-drag';
import { useFrozenFigures } from './use-cycle-facts';

function RowProgress({ cycle }: { cycle: Cycle }): ReactElement {
  const live = usePlanCounts({ cycle_id: cycle.id }, cycle.project_id);
  const frozen = useFrozenFigures(cycle);
  const counts = frozen?.figures ?? (live.isWhole && !cycle.ended_at && live.counts);
  if (!counts) return <Skeleton className="h-3 w-9 shrink-0 sm:w-56" />;
  return (
    <div className="flex shrink-0 items-center justify-end gap-2 text-sm text-second sm:w-56">
      <span className="max-sm:hidden">{countOf(counts.total_issues, 'issue')}</span>
      <PlanProgress
        label={`Progress of ${cycle.name}`}
        counts={counts}
        className="w-24 max-sm:hidden"
      />
      <span className="w-9 text-end">{percentOf(counts)}%</span>
    </div>
  );
}

/** `order` is the list that the row is in, while that can be rearranged. */
export function CycleRow({
  cycle,
  order,
}: {
  cycle: Cycle;
  order?: readonly Cycle[];
}): ReactElement {
  const { perform } = usePerform();
  const commands = useCycleCommands(cycle);
  const at = order?.indexOf(cycle) ?? 0;

  function place(id: string, index: number): void {
    const next_cycle_id = order?.[index]?.id ?? null;
    if (next_cycle_id !== id)
      perform(callOf(reorderCycle, { id, next_cycle_id }), { label: 'Cycle moved' });
  }
  const [setRow, edge] = useCycleDrag(cycle.id, order !== undefined, (id, side) =>
    place(id, side === 'before' ? at : at + 1),
  );
  const moves = [
    ...(at > 0 ? [{ label: 'Move up', icon: ArrowUp, run: () => place(cycle.id, at - 1) }] : []),
    ...(order?.[at + 1]
      ? [{ label: 'Move down', icon: ArrowDown, run: () => place(cycle.id, at + 2) }]
      : []),
  ];
  const sections = moves.length > 0 ? [moves, commands] : [commands];

  return (
    <ContextMenu items={<CommandItems sections={sections} />}>
      <li
        ref={setRow}
        className={clsx(
          'flex h-row items-center gap-3 ps-4 pe-2.5 hover:bg-hover data-[state=open]:bg-hover',
          edge === 'before' && 'shadow-[inset_0_2px_0_var(--accent)]',
          edge === 'after' && 'shadow-[inset_0_-2px_0_var(--accent)]',
        )}
      >
        {order && <GripVertical className="-mx-1 cursor-grab text-third" />}
        <Link
          {...cycleLink(useSession().slug, cycle)}
          draggable={!order}
          className="flex h-full min-w-0 flex-1 items-center gap-2.5 -outline-offset-2"
        >
          <bdi className="truncate font-medium">{cycle.name}</bdi>
          <bdi className="flex-1 truncate text-start text-second max-lg:hidden">
            {cycle.description}
          </bdi>
        </Link>
        <CycleDates cycle={cycle} className="shrink-0 text-sm text-second max-lg:hidden" />
        <span className="flex w-25 shrink-0">
          <CycleStatusChip cycle={cycle} />
        </span>
        <RowProgress cycle={cycle} />
        <span className="flex max-sm:hidden">
          <MemberAvatar userId={cycle.owned_by} />
        </span>
        <CycleMenu cycle={cycle} sections={sections} />
      </li>
    </ContextMenu>
  );
}
