import type { ImportJob } from '@slipway/shared-types';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../ui/count-of';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { ImportResult } from './import-result';
import { isRunning } from './use-imports';

function outcomeOf(job: ImportJob): ReactElement {
  if (job.status === 'error') return <span className="text-danger">Failed</span>;
  return <>{isRunning(job) ? 'Running' : countOf(job.counts.issues, 'new issue')}</>;
}

export function EarlierImport({ job }: { job: ImportJob }): ReactElement {
  return (
    <details className="group">
      <summary className="flex h-10 cursor-pointer list-none items-center gap-2.5 rounded-lg ps-3 pe-4 -outline-offset-2">
        <ChevronRight className="text-third transition-transform group-open:rotate-90" />
        <span className="min-w-0 flex-1 truncate font-medium">{job.file_name}</span>
        <span className="shrink-0 text-sm text-second">{outcomeOf(job)}</span>
        <MemberAvatar userId={job.initiator_id} />
        <TimeAgo time={job.created_at} className="w-14 shrink-0 text-end text-sm text-third" />
      </summary>
      <div className="px-4 pb-4">
        <ImportResult job={job} />
      </div>
    </details>
  );
}
