import type { ServiceJob } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import '../../documents/styles/colors.css';

type Badge = [label: string, color: 'gray' | 'yellow' | 'orange' | 'green' | 'red'];

const BADGES: Record<ServiceJob['status'], Badge> = {
  created: ['Created', 'gray'],
  initiated: ['Initiated', 'gray'],
  pulling: ['Pulling', 'yellow'],
  pulled: ['Pulled', 'yellow'],
  transforming: ['Transforming', 'orange'],
  transformed: ['Transformed', 'orange'],
  pushing: ['Pushing', 'green'],
  finished: ['Finished', 'green'],
  error: ['Error', 'red'],
};

function badgeOf(job: ServiceJob): Badge {
  if (job.removal) return [job.removal === 'removed' ? 'Removed' : 'Removing', 'gray'];
  if (job.is_cancelled) return ['Cancelled', 'gray'];
  if (job.waiting_until) return ['Waiting', 'yellow'];
  return job.is_dry_run && job.status === 'finished' ? ['Dry run', 'gray'] : BADGES[job.status];
}

export function JobStatus({ job }: { job: ServiceJob }): ReactElement {
  const [label, color] = badgeOf(job);
  return (
    <span
      data-color={color}
      className="flex h-5.5 items-center rounded-full bg-(--wash) px-2 text-sm font-medium text-(--ink)"
    >
      {label}
    </span>
  );
}
