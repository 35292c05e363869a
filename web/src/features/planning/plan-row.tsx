import { estimateText, type CycleFigures, type Plan, type PlanCounts } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { ContextMenu } from '../../ui/context-menu';
import { countOf } from '../../ui/count-of';
import { Skeleton } from '../../ui/skeleton';
import { FavoriteStar } from '../favorites/favorite-star';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import type { PlanKit } from './plan-kit';
import { PlanMenu } from './plan-menu';
import { percentOf, PlanProgress } from './plan-progress';
import { useSummableType } from './use-plan-counts';
import { usePlanDrag } from './use-plan-drag';

interface SizeProps {
  plan: Plan;
  counts: PlanCounts;
  frozen?: CycleFigures;
}

/** How many issues a plan has, and the sum of their estimates. */
export function PlanSize({ plan, counts, frozen }: SizeProps): string {
  const type = useSummableType(plan.project_id, frozen);
  const { total_issues, total_estimate_points: sum } = counts;
  const issues = countOf(total_issues, 'issue');
  if (!type || sum === 0) return issues;
  return `${issues} · ${type === 'time' ? estimateText(type, sum) : countOf(sum, 'pt')}`;
}

/** Without `counts` they are still loading. */
export function RowProgress({
  plan,
  counts,
  frozen,
}: Omit<SizeProps, 'counts'> & Partial<SizeProps>): ReactElement {
  if (!counts) return <Skeleton className="h-3 w-9 shrink-0 xl:w-72" />;
  return (
    <div className="flex shrink-0 items-center justify-end gap-2 text-sm text-second xl:w-72">
      <span className="truncate max-xl:hidden">
        <PlanSize {...{ plan, counts, frozen }} />
      </span>
      <PlanProgress
        label={`Progress of ${plan.name}`}
        counts={counts}
        className="w-24 shrink-0 max-sm:hidden"
      />
      <span className="w-9 shrink-0 text-end">{percentOf(counts)}%</span>
    </div>
  );
}

interface PlanRowProps {
  kit: PlanKit;
  plan: Plan & { description: string };
  commands: IssueCommand[];
  /** The list that the row is in, while that can be rearranged. */
  order: readonly Plan[] | undefined;
  onPlace(id: string, nextId: string | null): void;
  children: ReactNode;
}

export function PlanRow(props: PlanRowProps): ReactElement {
  const { kit, plan, commands, order, onPlace, children } = props;
  const { ref, edgeClass, moves } = usePlanDrag(plan.id, order, onPlace);
  const sections = moves.length > 0 ? [moves, commands] : [commands];
  return (
    <ContextMenu items={<CommandItems sections={sections} />}>
      <li
        ref={ref}
        className={clsx(
          'group flex h-row items-center gap-3 ps-4 pe-2.5 hover:bg-hover data-[state=open]:bg-hover',
          edgeClass,
        )}
      >
        {order && <GripVertical className="-mx-1 cursor-grab text-third" />}
        <Link
          {...kit.link(useSession().slug, plan)}
          draggable={!order}
          className="flex h-full min-w-0 flex-1 items-center gap-2.5 -outline-offset-2"
        >
          <bdi className="truncate font-medium">{plan.name}</bdi>
          <bdi className="flex-1 truncate text-start text-second max-lg:hidden">
            {plan.description}
          </bdi>
        </Link>
        <FavoriteStar kind={kit.kind} id={plan.id} />
        {children}
        <PlanMenu plan={plan} sections={sections} />
      </li>
    </ContextMenu>
  );
}
