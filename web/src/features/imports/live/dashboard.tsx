import { isImportRunning, type ServiceConnection, type ServiceJob } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Import, RotateCw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { ErrorState } from '../../../ui/error-state';
import { IconButton } from '../../../ui/icon-button';
import { SettingsSection } from '../../../ui/settings-section';
import { ImportRun } from '../import-run';
import { ConnectForm } from './connect-screen';
import { ImporterCard } from './importer-card';
import { JobTable } from './job-table';
import { RunAgainDialog } from './run-again-dialog';
import { useImportPlace, type Silo } from './use-silo';

const POLL_MS = 1000;

interface DashboardProps {
  silo: Silo;
  connection: ServiceConnection;
}

export function Dashboard({ silo, connection }: DashboardProps): ReactElement {
  const { service: source } = silo;
  const [place, go] = useImportPlace();
  const [repeating, setRepeating] = useState<ServiceJob>();
  const jobs = useQuery({
    queryKey: [...silo.key, 'jobs'],
    queryFn: () => silo.get<ServiceJob[]>('jobs', { source }),
    refetchInterval: ({ state }) => state.data?.some(isImportRunning) && POLL_MS,
  });
  const open = jobs.data?.find(({ id }) => id === place.job);
  // A job may have failed because the token has died, so each failure has it checked again.
  const failures = jobs.data?.filter(({ error }) => error).map(({ end_time }) => end_time);
  const token = useQuery({
    queryKey: [...silo.key, 'token', failures],
    queryFn: () => silo.credential('token-verify'),
    enabled: jobs.isSuccess,
    refetchOnWindowFocus: false,
  });
  const refreshing = useForm([], () => Promise.all([jobs.refetch(), token.refetch()]));

  async function runAgain({ id }: ServiceJob): Promise<void> {
    await silo.post('jobs/run', { jobId: id });
    await jobs.refetch();
    go({ source, job: id });
  }

  const start = (): void => go({ source, wizard: true });

  function migrations(): ReactElement {
    if (jobs.error)
      return <ErrorState message={jobs.error.message} onRetry={() => jobs.refetch()} />;
    if (jobs.data?.length !== 0) {
      return <JobTable service={source} jobs={jobs.data} onRunAgain={setRepeating} />;
    }
    return (
      <EmptyState
        icon={<Import />}
        title="No migrations yet"
        text="A dry run shows what an import would do before anything is written."
        action={<Button onClick={start}>Start an import</Button>}
      />
    );
  }

  return (
    <>
      <ImporterCard silo={silo} connection={connection} onImport={start} />
      {token.error && (
        <div className="flex flex-col gap-3">
          <Banner kind="error">{token.error.message}</Banner>
          <ConnectForm silo={silo} connection={connection} />
        </div>
      )}
      {open && (
        <SettingsSection
          title={`Import of ${open.config.project.name}`}
          action={
            <IconButton label="Close the report" onClick={() => go({ source })}>
              <X />
            </IconButton>
          }
        >
          <div className="p-2 sm:p-4">
            <ImportRun
              key={`${open.id} ${open.start_time}`}
              job={open}
              onChange={() => void jobs.refetch()}
            />
          </div>
        </SettingsSection>
      )}
      <SettingsSection
        title="Migrations"
        action={
          <Button
            size="sm"
            variant="ghost"
            icon={<RotateCw />}
            busy={refreshing.isBusy}
            onClick={refreshing.onSubmit}
          >
            {refreshing.isBusy ? 'Refreshing' : 'Refresh'}
          </Button>
        }
      >
        {migrations()}
      </SettingsSection>
      {repeating && (
        <RunAgainDialog job={repeating} onRun={runAgain} onClose={() => setRepeating(undefined)} />
      )}
    </>
  );
}
