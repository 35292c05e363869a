import { isImportRunning, type ImportJob, type MappedStatus } from '@slipway/shared-types';
import type { ReactNode } from 'react';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { JobProgress } from './import-progress';
import { ImportResult } from './import-result';
import { useImport, type ImportKey } from './use-import';

interface ImportRunProps {
  /** Of any source. The component follows it on the server from there. */
  job: ImportKey;
  /** When the job has loaded, and whenever it starts or ends. */
  onChange?(job: ImportJob): void;
  /** Given this, a dry run can be taken off the list. */
  onDiscarded?(): void;
  /** When the user has chosen other states after a dry run. */
  onMapped?(statuses: MappedStatus[]): void;
}

/**
 * One import as it goes: live progress with Cancel, then the report with Remove. After a dry run
 * it shows what would happen, with a button that imports.
 */
export function ImportRun({
  job: key,
  onChange,
  onDiscarded,
  onMapped,
}: ImportRunProps): ReactNode {
  const followed = useImport(key, onChange);
  const { query, path, act } = followed;
  const cancelling = useForm([], () => act('cancel'));
  const job = query.data;

  async function discard(): Promise<void> {
    await request('DELETE', path);
    onDiscarded?.();
  }

  if (!job) return <Loaded query={query}>{() => null}</Loaded>;
  if (!isImportRunning(job)) {
    return (
      <div role="status" aria-label="Import result">
        <ImportResult
          key={job.end_time}
          job={job}
          followed={followed}
          onMapped={onMapped}
          onDiscard={onDiscarded && !job.config ? discard : undefined}
        />
      </div>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <JobProgress job={job} fault={query.error?.message} />
      {cancelling.error && <Banner kind="error">{cancelling.error}</Banner>}
      {!job.removal && (
        <Button
          size="sm"
          className="self-start"
          busy={cancelling.isBusy}
          onClick={cancelling.onSubmit}
        >
          {job.is_dry_run ? 'Cancel dry run' : 'Cancel import'}
        </Button>
      )}
    </div>
  );
}
