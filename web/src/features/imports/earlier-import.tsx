import { isImportRunning, type ImportJob } from '@slipway/shared-types';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { countOf } from '../../ui/count-of';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { ImportRun } from './import-run';

export function outcomeOf(job: ImportJob): ReactNode {
  if (isImportRunning(job)) return 'Running';
  if (job.removal) return 'Removed';
  if (job.is_cancelled) return 'Cancelled';
  if (job.status === 'error') return <span className="text-danger">Failed</span>;
  if (job.status === 'created') return 'Not started';
  return job.is_dry_run ? 'Dry run' : countOf(job.counts.issues, 'new issue');
}

export function EarlierImport({
  job,
  onChange,
}: {
  job: ImportJob;
  onChange(): void;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="group" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex h-10 cursor-pointer list-none items-center gap-2.5 rounded-lg ps-3 pe-4 -outline-offset-2">
        <ChevronRight className="text-third transition-transform group-open:rotate-90" />
        <span className="min-w-0 flex-1 truncate font-medium">{job.file_name}</span>
        <span className="shrink-0 text-sm text-second">{outcomeOf(job)}</span>
        <MemberAvatar userId={job.initiator_id} />
        <TimeAgo time={job.created_at} className="w-14 shrink-0 text-end text-sm text-third" />
      </summary>
      {isOpen && (
        <div className="px-4 pb-4">
          <ImportRun job={job} onChange={onChange} onDiscarded={onChange} />
        </div>
      )}
    </details>
  );
}
