import { isImportRunning, Project, type ImportJob, type MappedStatus } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { request } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { useForm } from '../../../data/use-form';
import { useRow } from '../../../data/use-rows';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { countOf } from '../../../ui/count-of';
import { SettingsSection } from '../../../ui/settings-section';
import { ProjectIcon } from '../../projects/project-icon';
import { outcomeOf } from '../earlier-import';
import { figureOf } from '../import-progress';
import { ImportRun } from '../import-run';
import { importPath } from '../use-import';

function isTried({ is_dry_run, status }: ImportJob): boolean {
  return Boolean(is_dry_run) && status === 'finished';
}

function summaryOf(job: ImportJob): ReactNode {
  if (job.removal) return outcomeOf(job);
  if (isImportRunning(job)) return job.status === 'initiated' ? 'Waiting' : figureOf(job);
  return isTried(job) ? `${countOf(job.counts.issues, 'issue')} to import` : outcomeOf(job);
}

interface StartedImportProps {
  job: ImportJob;
  startsOpen: boolean;
  children: ReactNode;
}

/** One line until it is opened. Closing it again keeps the states that were chosen inside. */
function StartedImport({ job, startsOpen, children }: StartedImportProps): ReactElement {
  const project = useRow(Project, job.project_id);
  const [wasOpened, setOpened] = useState(startsOpen);
  const name = project?.name ?? job.file_name;
  const skipped = Object.values(job.report ?? {}).reduce((sum, tally) => sum + tally.skipped, 0);
  return (
    <details
      className="group/import"
      open={startsOpen}
      aria-label={name}
      onToggle={() => setOpened(true)}
    >
      <summary className="flex h-10 cursor-pointer list-none items-center gap-2.5 rounded-lg ps-3 pe-4 -outline-offset-2">
        <ChevronRight className="text-third transition-transform group-open/import:rotate-90" />
        {project && <ProjectIcon project={project} />}
        <span className="min-w-0 truncate font-medium">{name}</span>
        <span className="flex-1 text-sm text-third">{project?.identifier}</span>
        {skipped > 0 && !job.removal && (
          <span className="shrink-0 text-sm text-danger">{skipped.toLocaleString()} skipped</span>
        )}
        <span className="shrink-0 text-sm text-second">{summaryOf(job)}</span>
      </summary>
      {wasOpened && <div className="px-4 pb-4">{children}</div>}
    </details>
  );
}

interface StartedImportsProps {
  jobs: ImportJob[];
  refresh(): Promise<unknown>;
}

export function StartedImports({ jobs, refresh }: StartedImportsProps): ReactNode {
  const { slug } = useSession();
  const queryClient = useQueryClient();
  const mapped = useRef(new Map<string, MappedStatus[]>());
  const tried = jobs.filter(isTried);

  async function run(job: ImportJob): Promise<void> {
    const path = importPath(slug, job);
    const states = mapped.current.get(job.id)?.map(({ source, target }) => ({ source, target }));
    const body = { mappings: states && { states } };
    queryClient.setQueryData([path], await request<ImportJob>('POST', `${path}run/`, body));
  }

  const importing = useForm([], async () => {
    try {
      for (const job of tried) await run(job);
    } finally {
      await refresh();
    }
  });

  if (jobs.length === 0) return null;
  return (
    <SettingsSection
      title="Imports"
      description="Each project has its own. Open one for its report."
      action={
        jobs.length > 1 &&
        tried.length > 0 && (
          <Button variant="primary" size="sm" busy={importing.isBusy} onClick={importing.onSubmit}>
            Import {countOf(tried.length, 'project')}
          </Button>
        )
      }
    >
      {importing.error && (
        <div className="p-4">
          <Banner kind="error">{importing.error}</Banner>
        </div>
      )}
      {jobs.map((job) => (
        <StartedImport key={job.id} job={job} startsOpen={jobs.length === 1}>
          <ImportRun
            job={job}
            onChange={() => void refresh()}
            onMapped={(statuses) => mapped.current.set(job.id, statuses)}
          />
        </StartedImport>
      ))}
    </SettingsSection>
  );
}
