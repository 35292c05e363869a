import { can, type Project } from '@slipway/shared-types';
import { Lock } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { FileDrop } from '../../ui/file-drop';
import { SettingsSection } from '../../ui/settings-section';
import { SkeletonRows } from '../../ui/skeleton';
import { useCurrentProject } from '../projects/use-current-project';
import { DateOrderQuestion } from './date-order-question';
import { EarlierImport } from './earlier-import';
import { JobProgress, UploadProgress } from './import-progress';
import { ImportResult } from './import-result';
import { isRunning, SIZE_LIMIT, useImports, type DateOrder } from './use-imports';

export function ImportSettings(): ReactElement {
  const project = useCurrentProject();
  if (can.manageProject(useRights(), project.id)) {
    return <Importer key={project.id} project={project} />;
  }
  return <EmptyState icon={<Lock />} title="Only admins of this project can import a file" />;
}

function Importer({ project }: { project: Project }): ReactElement {
  const { jobs, pending, send, cancel } = useImports(project.id);
  // The job whose result is shown in full: the last one started here, or seen running.
  const [followedId, setFollowedId] = useState<string>();
  const running = jobs.data?.find(isRunning);
  if (running && running.id !== followedId) setFollowedId(running.id);
  const followed = pending ? undefined : jobs.data?.find(({ id }) => id === followedId);
  const earlier = jobs.data?.filter((job) => job !== followed) ?? [];

  async function start(file: File | undefined, order?: DateOrder): Promise<void> {
    if (file) setFollowedId((await send(file, order))?.id);
  }

  function step(): ReactElement {
    if (pending?.step === 'sending') return <UploadProgress {...pending} />;
    if (pending?.step === 'asking_date_order') {
      const onAnswer = (order: DateOrder): void => void start(pending.file, order);
      return <DateOrderQuestion {...pending} onAnswer={onAnswer} onCancel={cancel} />;
    }
    if (running) return <JobProgress job={running} fault={jobs.error?.message} />;
    return (
      <>
        {pending && (
          <Banner kind="error" onDismiss={cancel}>
            <span className="font-medium">“{pending.file.name}” was not imported.</span>{' '}
            {pending.cause}
          </Banner>
        )}
        <FileDrop
          label="Drop a Jira CSV here, or choose a file"
          hint={`Up to ${SIZE_LIMIT}. Issues that an earlier import brought in are left alone.`}
          onFiles={([file]) => void start(file)}
        />
      </>
    );
  }

  return (
    <div className="flex flex-col gap-8">
      <SettingsSection
        title="Import a file"
        description={`Bring issues from Jira into ${project.name}, with their states and labels.`}
      >
        {followed && !running && (
          <div role="status" aria-label="Import result" className="flex flex-col gap-3 p-4">
            <h3 className="font-semibold wrap-anywhere">
              “{followed.file_name}” {followed.error ? 'could not be imported' : 'was imported'}
            </h3>
            <ImportResult job={followed} />
          </div>
        )}
        <div className="flex flex-col gap-3 p-4">{step()}</div>
        <ExportInstructions />
      </SettingsSection>
      {jobs.isPending && <SkeletonRows count={2} />}
      {jobs.isLoadingError && (
        <ErrorState
          title="Earlier imports could not be loaded"
          message={jobs.error.message}
          onRetry={() => void jobs.refetch()}
        />
      )}
      {earlier.length > 0 && (
        <SettingsSection title="Earlier imports">
          {earlier.map((job) => (
            <EarlierImport key={job.id} job={job} />
          ))}
        </SettingsSection>
      )}
    </div>
  );
}

function ExportInstructions(): ReactElement {
  return (
    <div className="flex flex-col gap-1.5 p-4">
      <h3 className="font-medium">How to export from Jira</h3>
      <ol className="flex list-decimal flex-col gap-1 ps-5 text-second marker:text-third">
        <li>Open the issue search and filter it to the project that you want to move.</li>
        <li>Open the Export menu and choose CSV with all fields.</li>
        <li>If Jira splits the export into several files, import them one after another.</li>
      </ol>
    </div>
  );
}
