import {
  Project,
  type ExportUpload,
  type ImportJob,
  type MappedStatus,
} from '@slipway/shared-types';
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
import { ImportRun } from '../import-run';
import { importPath } from '../use-import';

/** With more, each is one line until it is opened. */
const MOST_SHOWN_OPEN = 3;

interface StartedImportProps {
  name: string;
  projectId: string;
  outcome: ReactNode;
  isOpen: boolean;
  children: ReactNode;
}

function StartedImport(props: StartedImportProps): ReactElement {
  const project = useRow(Project, props.projectId);
  return (
    <details className="group/import" open={props.isOpen} aria-label={props.name}>
      <summary className="flex h-10 cursor-pointer list-none items-center gap-2.5 rounded-lg ps-3 pe-4 -outline-offset-2">
        <ChevronRight className="text-third transition-transform group-open/import:rotate-90" />
        {project && <ProjectIcon project={project} />}
        <span className="min-w-0 truncate font-medium">{project?.name ?? props.name}</span>
        <span className="flex-1 text-sm text-third">{project?.identifier}</span>
        <span className="shrink-0 text-sm text-second">{props.outcome}</span>
      </summary>
      <div className="px-4 pb-4">{props.children}</div>
    </details>
  );
}

export function StartedImports({ projects }: Pick<ExportUpload, 'projects'>): ReactElement {
  const { slug } = useSession();
  const queryClient = useQueryClient();
  const [jobs, setJobs] = useState<Record<string, ImportJob>>({});
  const mapped = useRef(new Map<string, MappedStatus[]>());
  const started = projects.flatMap(({ name, job }) => (job ? { name, key: job } : []));
  const tried = Object.values(jobs).filter((job) => job.is_dry_run && job.status === 'finished');

  const importing = useForm([], async () => {
    for (const job of tried) {
      const path = importPath(slug, job);
      const states = mapped.current.get(job.id)?.map(({ source, target }) => ({ source, target }));
      const body = { mappings: states && { states } };
      queryClient.setQueryData([path], await request<ImportJob>('POST', `${path}run/`, body));
    }
  });

  return (
    <SettingsSection
      title="Imports"
      description="Each project has its own, which is also in its settings."
      action={
        started.length > 1 &&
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
      {started.map(({ name, key }) => {
        const job = jobs[key.id];
        return (
          <StartedImport
            key={key.id}
            name={name}
            projectId={key.project_id}
            outcome={job && outcomeOf(job)}
            isOpen={started.length <= MOST_SHOWN_OPEN}
          >
            <ImportRun
              job={key}
              onChange={(changed) => setJobs((known) => ({ ...known, [changed.id]: changed }))}
              onMapped={(statuses) => mapped.current.set(key.id, statuses)}
            />
          </StartedImport>
        );
      })}
    </SettingsSection>
  );
}
