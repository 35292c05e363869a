import type { ImportJob, ImportNote, ImportNotes } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { request } from '../../data/http';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ErrorState } from '../../ui/error-state';

const OUTCOMES: Record<ImportNote['outcome'], string> = {
  skipped: 'Skipped',
  kept: 'Kept',
  changed: 'Changed',
};

/** Everything that was left out, kept as edited here, or changed on the way, with the reason. */
export function ReportNotes({ job, path }: { job: ImportJob; path: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: [path, 'notes', job.start_time, job.end_time],
    queryFn: () => request<ImportNotes>('GET', `${path}notes/`),
  });
  if (error)
    return (
      <ErrorState
        title="The details could not be loaded"
        message={error.message}
        onRetry={() => void refetch()}
      />
    );
  if (!data || data.total_count === 0) return null;
  const { results, total_count } = data;
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-2">
        <h4 className="font-medium">
          Details{' '}
          <span className="font-normal text-third">
            {results.length < total_count && `${results.length} of `}
            {total_count.toLocaleString()}
          </span>
        </h4>
        <Button asChild size="sm" variant="ghost" icon={<Download />}>
          <a href={absoluteUrl(`${path}report/`)} download>
            Download all
          </a>
        </Button>
      </div>
      <ul
        aria-label="Details"
        tabIndex={0}
        className="max-h-72 divide-y overflow-y-auto rounded-lg border"
      >
        {results.map(({ outcome, name, reason }, index) => (
          <li key={index} className="flex items-start gap-3 px-3 py-2">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p className="font-medium">{name}</p>
              <p className="text-sm text-second">{reason}</p>
            </div>
            <Chip className="shrink-0">{OUTCOMES[outcome]}</Chip>
          </li>
        ))}
      </ul>
    </div>
  );
}
