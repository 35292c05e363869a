import { progressOf, type PlanCounts, type PlanUnit, type StateGroup } from '@slipway/shared-types';
import clsx from 'clsx';
import type { ReactElement } from 'react';

/** In the order in which a bar fills. */
export const GROUP_LOOKS: readonly { group: StateGroup; label: string; color: string }[] = [
  { group: 'completed', label: 'Completed', color: 'var(--accent)' },
  { group: 'cancelled', label: 'Cancelled', color: 'var(--third)' },
  { group: 'started', label: 'Started', color: 'var(--urgent)' },
  { group: 'unstarted', label: 'Unstarted', color: 'var(--line-strong)' },
  { group: 'backlog', label: 'Backlog', color: 'var(--line)' },
];

/** It is 100 only when nothing is left. */
export function percentOf(counts: PlanCounts, unit: PlanUnit = 'issues'): number {
  const share = progressOf(counts, unit);
  return share < 1 ? Math.min(99, Math.round(share * 100)) : 100;
}

interface PlanProgressProps {
  label: string;
  counts: PlanCounts;
  unit?: PlanUnit;
  className?: string;
}

/** A bar with a stretch for each state group. */
export function PlanProgress(props: PlanProgressProps): ReactElement {
  const { label, counts, unit = 'issues', className } = props;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percentOf(counts, unit)}
      className={clsx('flex h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      {GROUP_LOOKS.map(({ group, color }) => (
        <div
          key={group}
          className="transition-[width]"
          style={{
            background: color,
            width: `${(100 * counts[`${group}_${unit}`]) / (counts[`total_${unit}`] || 1)}%`,
          }}
        />
      ))}
    </div>
  );
}
