import type { JobFailure, ReleaseNote, UpdateCheck } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { request } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { errorMessage } from '../../ui/error-message';
import { Loaded } from '../../ui/loaded';
import { formatInstant } from '../../ui/locale';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { toast } from '../../ui/toast';
import { useInstance } from '../auth/use-instance';

const JOBS = '/api/instances/failed-jobs/';
const REFRESH_MS = 3000;

function retry({ id }: JobFailure): Promise<unknown> {
  return request('POST', `${JOBS}${id}/retry/`).then(
    () =>
      toast({
        kind: 'info',
        message: 'Trying again',
        detail: 'It leaves the list once it has worked.',
      }),
    (error: unknown) =>
      toast({ kind: 'error', message: 'It was not tried again', detail: errorMessage(error) }),
  );
}

export function FailedJobs(): ReactElement {
  const failures = useAnswer<JobFailure[]>(JOBS, REFRESH_MS);
  const row = (failure: JobFailure): ReactElement => (
    <SettingsRow
      key={failure.id}
      label={failure.name.replace(/^./, (letter) => letter.toUpperCase())}
      description={`${failure.error} · ${countOf(failure.count, 'failure')}, the last on ${formatInstant(failure.failed_at)}`}
    >
      <Button onClick={() => retry(failure)}>Retry</Button>
    </SettingsRow>
  );
  return (
    <SettingsSection
      title="Failed jobs"
      description="Background work whose last try has failed. It is also tried again by itself."
    >
      <Loaded query={failures}>
        {(all) =>
          all.length > 0 ? all.map(row) : <p className="p-4 text-third">Nothing has failed.</p>
        }
      </Loaded>
    </SettingsSection>
  );
}

function verdictOf({ latest_version, is_update_available }: UpdateCheck): string {
  if (!latest_version) return 'Slipway looks for updates only if UPDATE_CHECK_URL is set.';
  return is_update_available
    ? `Version ${latest_version} is available.`
    : 'This is the latest version.';
}

export function VersionSettings(): ReactElement {
  const check = useAnswer<UpdateCheck>('/api/instances/check-updates/');
  const releases = useAnswer<ReleaseNote[]>('/api/release-notes/');
  return (
    <>
      <SettingsSection title="Version">
        <SettingsRow
          label={`Slipway ${useInstance()?.current_version ?? ''}`}
          description={check.error?.message ?? (check.data && verdictOf(check.data))}
        />
      </SettingsSection>
      <SettingsSection title="Release notes">
        <Loaded query={releases}>
          {(all) =>
            all.map(({ version, notes }) => (
              <div key={version} className="p-4">
                <h3 className="font-semibold">{version}</h3>
                <ul className="list-disc ps-5 text-second">
                  {notes.map((note) => (
                    <li key={note}>{note}</li>
                  ))}
                </ul>
              </div>
            ))
          }
        </Loaded>
      </SettingsSection>
    </>
  );
}
