import { daysBetween, lastDayOf, type Cycle, type CycleStatus } from '@slipway/shared-types';
import { CircleCheck, CircleDashed, CirclePlay, Clock, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { formatShortDate, formatDate } from '../../ui/calendar-date';
import { Chip } from '../../ui/chip';
import { countOf } from '../../ui/count-of';
import { useCycleStatus, useProjectDay, useTimeZone } from './use-cycle-facts';

interface StatusLook {
  label: string;
  icon: LucideIcon;
  tone: ComponentProps<typeof Chip>['tone'];
}

export const STATUS_LOOKS: Record<CycleStatus, StatusLook> = {
  current: { label: 'Current', icon: CirclePlay, tone: 'accent' },
  upcoming: { label: 'Upcoming', icon: Clock, tone: 'neutral' },
  draft: { label: 'Draft', icon: CircleDashed, tone: 'neutral' },
  completed: { label: 'Completed', icon: CircleCheck, tone: 'neutral' },
};

export function CycleStatusChip({ cycle }: { cycle: Cycle }): ReactElement {
  const { label, icon: Icon, tone } = STATUS_LOOKS[useCycleStatus(cycle)];
  return (
    <Chip icon={<Icon />} tone={tone} className="shrink-0">
      {label}
    </Chip>
  );
}

/** A cycle's days, and how they stand to today. */
export function CycleDates({
  cycle,
  className,
}: {
  cycle: Cycle;
  className?: string;
}): ReactElement {
  const today = useProjectDay(cycle.project_id);
  const status = useCycleStatus(cycle);
  const last = lastDayOf(cycle, useTimeZone(cycle.project_id));
  const { start_date } = cycle;
  if (!start_date || !last) return <span className={className}>No dates</span>;

  const remarks = {
    current: last === today ? 'last day' : `${countOf(daysBetween(today, last) + 1, 'day')} left`,
    upcoming: `in ${countOf(daysBetween(today, start_date), 'day')}`,
    completed: last !== cycle.end_date && 'ended early',
    draft: false,
  };
  return (
    <span className={className}>
      {formatShortDate(start_date)} – {formatDate(last, today)}
      {remarks[status] && ` · ${remarks[status]}`}
    </span>
  );
}
