import type { ExportJob } from '@slipway/shared-types';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { ProgressBar } from '../../ui/progress-bar';
import { TimeAgo } from '../../ui/time-ago';
import { formatSize } from '../attachments/file-kinds';
import { isExporting } from './use-exports';

function factsOf({ type, status, total, processed, size }: ExportJob): string {
  const all = countOf(total, type === 'worklogs' ? 'worklog' : 'issue');
  if (status === 'queued') return 'Waiting';
  if (status === 'processing') return `${processed.toLocaleString()} of ${all}`;
  if (status === 'failed') return 'Failed';
  return `${all} · ${status === 'expired' ? 'Expired' : formatSize(size)}`;
}

export function ExportList({ jobs }: { jobs: ExportJob[] }): ReactElement {
  return (
    <ul aria-label="Exports" className="divide-y">
      {jobs.map((job) => {
        const title = `${job.name} as ${job.provider.toUpperCase()}`;
        return (
          <li key={job.id} className="flex items-center gap-3 px-4 py-2.5">
            <div className="min-w-0 flex-1">
              <p className="truncate font-medium">{job.name}</p>
              <p className="text-sm text-third">
                {job.provider.toUpperCase()} · {factsOf(job)} · <TimeAgo time={job.created_at} />{' '}
                ago
              </p>
              {job.error && <p className="text-sm text-danger">{job.error}</p>}
              {job.warnings.map((warning) => (
                <p key={warning} className="text-sm text-second">
                  {warning}
                </p>
              ))}
            </div>
            {isExporting(job) && (
              <div className="w-24 shrink-0">
                <ProgressBar
                  label={`Exporting ${title}`}
                  value={job.total ? job.processed / job.total : undefined}
                  max={1}
                />
              </div>
            )}
            {job.url && (
              <Button asChild size="sm" icon={<Download />}>
                <a href={job.url} download aria-label={`Download ${title}`}>
                  Download
                </a>
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
