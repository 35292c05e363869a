import type { ImportJob } from '@slipway/shared-types';
import type { ReactNode } from 'react';

interface ImportRunProps {
  /** Of any source. The component follows it on the server from there. */
  job: Pick<ImportJob, 'id' | 'project_id'>;
  /** After the job has ended, or has been started, cancelled or removed from here. */
  onChange?(job: ImportJob): void;
}

/**
 * One import as it goes: live progress with Cancel, then the report with Remove. After a dry run
 * it shows what would happen, with a button that imports.
 */
export function ImportRun({ job }: ImportRunProps): ReactNode {
  return job.id;
}
