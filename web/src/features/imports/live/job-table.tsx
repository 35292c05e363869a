import {
  isImportRunning,
  Project,
  type ImportService,
  type ServiceJob,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Box, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useRow } from '../../../data/use-rows';
import { IconButton } from '../../../ui/icon-button';
import { userTimeZone } from '../../../ui/locale';
import { Skeleton } from '../../../ui/skeleton';
import { ProjectIcon } from '../../projects/project-icon';
import { JobStatus } from './job-status';
import { SourceAvatar } from './source-avatar';
import { TRACKERS } from './trackers';

const SKELETON_ROWS = 10;
const WIDE_ONLY = 'max-md:hidden';

function columnsOf(service: ImportService): { heading: string; className?: string }[] {
  const { brand, projectNoun } = TRACKERS[service];
  return [
    { heading: 'Sr No.', className: clsx('w-13', WIDE_ONLY) },
    { heading: 'Slipway Project' },
    { heading: `${brand} Workspace`, className: WIDE_ONLY },
    { heading: `${brand} ${projectNoun === 'team' ? 'Team' : 'Project'}` },
    { heading: 'Status', className: 'w-27' },
    { heading: 'Re Run', className: 'w-14' },
    { heading: 'Start Time', className: clsx('w-25', WIDE_ONLY) },
  ];
}

function Named({ name, icon }: { name: string; icon?: ReactNode }): ReactElement {
  return (
    <span title={name} className="flex items-center gap-1.5">
      {icon}
      <bdi className="truncate">{name}</bdi>
    </span>
  );
}

function StartTime({ instant }: { instant: string }): ReactElement {
  const date = new Date(instant);
  const timeZone = userTimeZone();
  return (
    <time dateTime={instant} className="block py-1 leading-4">
      {date.toLocaleDateString(undefined, { timeZone, dateStyle: 'medium' })}{' '}
      <span className="block">
        {date.toLocaleTimeString(undefined, { timeZone, timeStyle: 'short', hourCycle: 'h12' })}
      </span>
    </time>
  );
}

interface JobTableProps {
  service: ImportService;
  /** Newest first. Undefined while they load. */
  jobs: ServiceJob[] | undefined;
  onRunAgain(job: ServiceJob): void;
}

function JobRow({
  job,
  number,
  service,
  onRunAgain,
}: Omit<JobTableProps, 'jobs'> & { job: ServiceJob; number: number }): ReactElement {
  const project = useRow(Project, job.project_id);
  const { workspace, project: origin, meta } = job.config;
  const missing = service === 'asana' ? '--' : '-';
  const source = (name: string, avatar: string | undefined): ReactElement => (
    <Named name={name || missing} icon={avatar && <SourceAvatar name={name} path={avatar} />} />
  );
  return (
    <tr className="h-row border-t">
      <td className={clsx('text-third', WIDE_ONLY)}>{number}</td>
      <td>
        <Named
          name={project?.name ?? missing}
          icon={project ? <ProjectIcon project={project} /> : <Box />}
        />
      </td>
      <td className={WIDE_ONLY}>{source(workspace.name, meta.resource?.avatarUrl)}</td>
      <td>{source(origin.name, meta.project?.avatarUrls?.['48x48'])}</td>
      <td>
        <Link
          to="."
          search={{ source: service, job: job.id }}
          title={job.error ?? 'Show the report'}
          className="flex w-fit rounded-full hover:brightness-95"
        >
          <JobStatus job={job} />
        </Link>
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
      <td className={clsx('text-sm text-second', WIDE_ONLY)}>
        {job.start_time ? <StartTime instant={job.start_time} /> : '-'}
      </td>
    </tr>
  );
}

export function JobTable({ jobs, ...props }: JobTableProps): ReactElement {
  const columns = columnsOf(props.service);
  const skeletonRow = (_: unknown, index: number): ReactElement => (
    <tr key={index} className="h-row border-t">
      {columns.map(({ heading, className }) => (
        <td key={heading} className={className}>
          <Skeleton className="h-3 w-3/4" />
        </td>
      ))}
    </tr>
  );
  return (
    <div className="relative overflow-x-auto">
      <table
        aria-label="Migrations"
        aria-busy={!jobs}
        className="w-full table-fixed md:min-w-170 **:[td,th]:ps-2.5 **:[td]:whitespace-nowrap"
      >
        <thead className="text-sm text-second">
          <tr className="h-row">
            {columns.map(({ heading, className }) => (
              <th key={heading} scope="col" className={clsx('text-start font-medium', className)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {jobs
            ? jobs.map((job, index) => (
                <JobRow key={job.id} job={job} number={index + 1} {...props} />
              ))
            : Array.from({ length: SKELETON_ROWS }, skeletonRow)}
        </tbody>
      </table>
    </div>
  );
}
