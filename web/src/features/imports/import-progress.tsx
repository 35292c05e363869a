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

export function JobProgress({ job, fault }: { job: ImportJob; fault?: string }): ReactElement {
  const { total, processed } = job.counts;
  return (
    <>
      <Progress
        label={`Importing “${job.file_name}”`}
        figure={total > 0 ? `${processed.toLocaleString()} of ${countOf(total, 'issue')}` : ''}
        share={total > 0 ? processed / total : undefined}
        note="You can leave this page. The import carries on."
      />
      {fault && <Banner kind="warning">The progress shown may be out of date. {fault}</Banner>}
    </>
  );
}
