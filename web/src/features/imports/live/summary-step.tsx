import { IMPORT_SERVICES, Project, type ImportJob, type ServiceJob } from '@slipway/shared-types';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from '../../../data/use-form';
import { useRow } from '../../../data/use-rows';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { Loaded } from '../../../ui/loaded';
import { ImportRun } from '../import-run';
import { PairTable } from './pair-table';
import { TRACKERS, type Plan } from './trackers';
import { useImportPlace, type Silo } from './use-silo';
import { useLookup } from './use-wizard';

interface SummaryStepProps {
  silo: Silo;
  plan: Plan;
  back: ReactNode;
}

async function createJob(silo: Silo, plan: Plan): Promise<string> {
  const meta = TRACKERS[silo.service].configOf(plan);
  const config = await silo.post<{ insertedId: string }>('job-configs', { meta });
  const job = await silo.post<{ insertedId: string }>('jobs', {
    workspace_id: silo.workspaceId,
    project_id: plan.planeProject.id,
    migration_type: IMPORT_SERVICES[silo.service].kind,
    config: config.insertedId,
  });
  return job.insertedId;
}

export function SummaryStep({ silo, plan, back }: SummaryStepProps): ReactElement {
  const tracker = TRACKERS[silo.service];
  const [, go] = useImportPlace();
  const target = useRow(Project, plan.planeProject.id);
  const counts = useLookup(silo, ['counts'], () => tracker.counts(silo, plan));
  // The dry run and the import are runs of one job.
  const jobId = useRef<string>(undefined);
  const [dryRun, setDryRun] = useState<ServiceJob>();

  function follow(job: ImportJob): void {
    if (!job.is_dry_run) go({ source: silo.service, job: job.id });
  }
  async function run(is_dry_run: boolean): Promise<ServiceJob> {
    await silo.credential('token-verify');
    jobId.current ??= await createJob(silo, plan);
    return silo.post('jobs/run', { jobId: jobId.current, is_dry_run });
  }
  const trying = useForm([], async () => setDryRun(await run(true)));
  const confirming = useForm([], async () => follow(await run(false)));
  const error = confirming.error ?? trying.error;

  return (
    <>
      <p>
        From <bdi className="font-medium">{plan.project.name}</bdi> in {tracker.brand} into{' '}
        <bdi className="font-medium">{target?.name}</bdi>.
      </p>
      {dryRun ? (
        <div className="rounded-lg border p-2 sm:p-4">
          <ImportRun job={dryRun} onChange={follow} />
        </div>
      ) : (
        <Loaded query={counts}>
          {(found) => (
            <PairTable
              headings={[`${tracker.brand} Entities`, 'Migrating']}
              pairs={found.map(({ name, count, note }) => ({
                key: name,
                name,
                value: (
                  <>
                    {count.toLocaleString()}{' '}
                    {note && <span className="text-sm text-third">{note}</span>}
                  </>
                ),
              }))}
            />
          )}
        </Loaded>
      )}
      {error && <Banner kind="error">{error}</Banner>}
      <div className="flex gap-2 border-t pt-4">
        {back}
        {/* A dry run's report has a button of its own that imports. */}
        {!dryRun && (
          <>
            <Button busy={trying.isBusy} disabled={confirming.isBusy} onClick={trying.onSubmit}>
              Dry run
            </Button>
            <Button
              variant="primary"
              busy={confirming.isBusy}
              disabled={trying.isBusy}
              onClick={confirming.onSubmit}
            >
              {confirming.isBusy ? 'Configuring...' : 'Confirm'}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
