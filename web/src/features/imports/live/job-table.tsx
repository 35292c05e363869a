import {
  isImportRunning,
  Project,
  type ImportService,
  type ServiceJob,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRow } from '../../../data/use-rows';
import { Chip } from '../../../ui/chip';
import { IconButton } from '../../../ui/icon-button';
import { formatInstant } from '../../../ui/locale';
import { ProjectIcon } from '../../projects/project-icon';
import { TRACKERS } from './trackers';

const STATUSES: Record<ServiceJob['status'], [label: string, token: string]> = {
  created: ['Created', 'third'],
  initiated: ['Initiated', 'third'],
  pulling: ['Pulling', 'warning'],
  pulled: ['Pulled', 'warning'],
  transforming: ['Transforming', 'urgent'],
  transformed: ['Transformed', 'urgent'],
  pushing: ['Pushing', 'success'],
  finished: ['Finished', 'success'],
  error: ['Error', 'danger'],
};

function statusOf(job: ServiceJob): [label: string, token: string] {
  if (job.removal) return [job.removal === 'removed' ? 'Removed' : 'Removing', 'third'];
  if (job.is_cancelled) return ['Cancelled', 'third'];
  if (job.waiting_until) return ['Waiting', 'warning'];
  return job.is_dry_run && job.status === 'finished' ? ['Dry run', 'third'] : STATUSES[job.status];
}

interface JobTableProps {
  service: ImportService;
  /** Newest first. */
  jobs: ServiceJob[];
  onRunAgain(job: ServiceJob): void;
}

function JobRow({
  job,
  number,
  service,
  onRunAgain,
}: Omit<JobTableProps, 'jobs'> & { job: ServiceJob; number: number }): ReactElement {
  const project = useRow(Project, job.project_id);
  const [label, token] = statusOf(job);
  const { workspace, project: origin } = job.config;
  return (
    <tr className="h-row border-t">
      <td className="text-third max-md:hidden">{number}</td>
      <td>
        <span className="flex items-center gap-2">
          {project && <ProjectIcon project={project} />}
          <bdi className="truncate">{project?.name ?? '–'}</bdi>
        </span>
      </td>
      <td title={workspace.name} className="max-md:hidden">
        {workspace.name || '–'}
      </td>
      <td title={origin.name}>{origin.name || '–'}</td>
      <td>
        <Link
          to="."
          search={{ source: service, job: job.id }}
          title={job.error ?? 'Show the report'}
          className="flex w-fit rounded-full"
        >
          <Chip color={`var(--${token})`} className="transition-colors hover:border-line-strong">
            {label}
          </Chip>
        </Link>
      </td>
      <td className="text-sm text-second max-md:hidden">
        {job.start_time ? formatInstant(job.start_time) : '–'}
      </td>
      <td>
        <IconButton
          label="Re Run"
          disabled={isImportRunning(job)}
          className="align-middle"
          onClick={() => onRunAgain(job)}
        >
          <RotateCw />
        </IconButton>
      </td>
    </tr>
  );
}

export function JobTable({ jobs, ...props }: JobTableProps): ReactElement {
  const { brand, projectNoun } = TRACKERS[props.service];
  return (
    <div className="relative overflow-x-auto">
      <table
        aria-label="Migrations"
        className="w-full table-fixed md:min-w-170 **:[td,th]:truncate **:[td,th]:ps-3"
      >
        <thead className="text-sm text-second **:[th]:text-start **:[th]:font-medium">
          <tr className="h-row">
            <th className="w-10 max-md:hidden">No.</th>
            <th>Slipway project</th>
            <th className="w-29 max-md:hidden">{brand} workspace</th>
            <th>
              {brand} {projectNoun}
            </th>
            <th className="w-27">Status</th>
            <th className="w-42 max-md:hidden">Start time</th>
            <th className="w-11">
              <span className="sr-only">Re Run</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {jobs.map((job, index) => (
            <JobRow key={job.id} job={job} number={jobs.length - index} {...props} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
