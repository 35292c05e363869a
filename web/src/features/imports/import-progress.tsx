import type { ImportJob } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { countOf } from '../../ui/count-of';
import { ProgressBar } from '../../ui/progress-bar';

interface ProgressProps {
  label: string;
  figure: string;
  /** From 0 to 1, if it is known. */
  share: number | undefined;
  note: string;
}

function Progress({ label, figure, share, note }: ProgressProps): ReactElement {
  return (
    <div className="flex flex-col gap-2 py-4">
      <div className="flex items-baseline justify-between gap-4">
        <span className="truncate font-medium">{label}</span>
        <span className="shrink-0 text-sm text-second">{figure}</span>
      </div>
      <ProgressBar label={label} value={share} max={1} />
      <p className="text-sm text-third">{note}</p>
    </div>
  );
}

export function UploadProgress({ file, share }: { file: File; share: number }): ReactElement {
  const isSent = share >= 1;
  return (
    <Progress
      label={`${isSent ? 'Checking' : 'Uploading'} “${file.name}”`}
      figure={isSent ? '' : `${Math.floor(share * 100)}%`}
      share={isSent ? undefined : share}
      note="Keep this tab open until the import has started."
    />
  );
}

export function figureOf({ status, counts: { total, processed } }: ImportJob): string {
  if (status === 'pushing') return `${processed.toLocaleString()} of ${countOf(total, 'issue')}`;
  const isReading = status === 'initiated' || status === 'pulling';
  return `${isReading ? 'Reading' : 'Preparing'}${total > 0 ? ` ${countOf(total, 'issue')}` : '…'}`;
}

export function JobProgress({ job, fault }: { job: ImportJob; fault?: string }): ReactElement {
  const { counts, status, file_name, waiting_until } = job;
  const isRemoving = job.removal === 'removing';
  const verb = isRemoving ? 'Removing' : job.is_dry_run ? 'Trying' : 'Importing';
  return (
    <>
      <Progress
        label={`${verb} “${file_name}”`}
        figure={isRemoving ? '' : figureOf(job)}
        share={
          status === 'pushing' && counts.total > 0 ? counts.processed / counts.total : undefined
        }
        note={
          job.is_dry_run && !isRemoving
            ? 'This is a dry run. Nothing is written.'
            : 'You can leave this page. It carries on.'
        }
      />
      {waiting_until && (
        <Banner>
          Waiting for the source’s rate limit, until {new Date(waiting_until).toLocaleTimeString()}.
        </Banner>
      )}
      {fault && <Banner kind="warning">The progress shown may be out of date. {fault}</Banner>}
    </>
  );
}
