import { can, isImportRunning, type Project } from '@slipway/shared-types';
import { Lock } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { FileDrop } from '../../ui/file-drop';
import { SettingsSection } from '../../ui/settings-section';
import { SkeletonRows } from '../../ui/skeleton';
import { useCurrentProject } from '../projects/use-current-project';
import { ColumnMapping } from './column-mapping';
import { DateOrderQuestion } from './date-order-question';
import { EarlierImport } from './earlier-import';
import { ExportInstructions } from './export-instructions';
import { takeHandedFile } from './handed-file';
import { UploadProgress } from './import-progress';
import { ImportRun } from './import-run';
import { SIZE_LIMIT, useImports, type Draft } from './use-imports';

export function ImportSettings(): ReactElement {
  const project = useCurrentProject();
  if (can.manageProject(useRights(), project.id)) {
    return <Importer key={project.id} project={project} />;
  }
  return <EmptyState icon={<Lock />} title="Only admins of this project can import a file" />;
}

function Importer({ project }: { project: Project }): ReactElement {
  const { jobs, pending, send, askColumns, cancel } = useImports(project.id);
  const [dry_run, setDryRun] = useState(true);
  // The job that is shown in full: the last one started here, or seen running.
  const [followedId, setFollowedId] = useState<string>();
  const running = jobs.data?.find(isImportRunning);
  if (running && running.id !== followedId) setFollowedId(running.id);
  const followed = pending ? undefined : jobs.data?.find(({ id }) => id === followedId);
  const earlier = jobs.data?.filter((job) => job !== followed) ?? [];
  const isDeciding = followed?.is_dry_run && followed.status === 'finished';
  const refresh = (): void => void jobs.refetch();

  function start(draft: Draft): void {
    void send(draft).then((job) => setFollowedId(job?.id));
  }

  const startHanded = useEffectEvent(() => {
    const file = takeHandedFile(project.id);
    if (file) start({ file, dry_run });
  });
  useEffect(() => startHanded(), []);

  function step(): ReactElement {
    if (pending?.step === 'sending') return <UploadProgress {...pending} />;
    if (pending?.step === 'asking_date_order') {
      return (
        <DateOrderQuestion
          {...pending}
          onAnswer={(date_order) => start({ ...pending, date_order })}
          onCancel={cancel}
        />
      );
    }
    if (pending?.step === 'asking_columns') {
      return (
        <ColumnMapping
          {...pending.columns}
          guess={pending.column_mapping ?? pending.columns.guess}
          fileName={pending.file.name}
          onConfirm={(column_mapping) => start({ ...pending, column_mapping })}
          onCancel={cancel}
        />
      );
    }
    const columns = pending?.columns;
    return (
      <>
        {pending && (
          <Banner kind="error" onDismiss={cancel}>
            <span className="font-medium">“{pending.file.name}” was not imported.</span>{' '}
            {pending.cause}
          </Banner>
        )}
        {columns && (
          <Button size="sm" className="self-start" onClick={() => askColumns(pending, columns)}>
            Back to the columns
          </Button>
        )}
        <FileDrop
          label="Drop a file here, or choose one"
          hint={`CSV, XLSX or JSON, up to ${SIZE_LIMIT}. Importing again doubles nothing, and keeps your edits.`}
          onFiles={([file]) => file && start({ file, dry_run })}
        />
        <Checkbox
          checked={dry_run}
          onCheckedChange={setDryRun}
          label="Start with a dry run, to see what would happen and map the states"
        />
      </>
    );
  }

  return (
    <div className="flex flex-col gap-8">
      <SettingsSection
        title="Import a file"
        description={`Bring issues into ${project.name} from Jira, Linear, Asana, Trello, GitHub or a spreadsheet. Nobody is notified.`}
      >
        {followed && (
          <div className="p-4">
            <ImportRun key={followed.id} job={followed} onChange={refresh} onDiscarded={refresh} />
          </div>
        )}
        {(pending || !(running || isDeciding)) && (
          <div className="flex flex-col gap-3 p-4">{step()}</div>
        )}
        {!followed && (!pending || pending.step === 'failed') && <ExportInstructions />}
      </SettingsSection>

      {jobs.isPending && <SkeletonRows count={2} />}
      {jobs.isLoadingError && (
        <ErrorState
          title="Earlier imports could not be loaded"
          message={jobs.error.message}
          onRetry={refresh}
        />
      )}
      {earlier.length > 0 && (
        <SettingsSection title="Earlier imports">
          {earlier.map((job) => (
            <EarlierImport key={job.id} job={job} onChange={refresh} />
          ))}
        </SettingsSection>
      )}
    </div>
  );
}
