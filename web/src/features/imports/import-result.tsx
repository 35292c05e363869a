import { can, type ImportJob, type MappedStatus } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { RemoveImport } from './remove-import';
import { ReportNotes } from './report-notes';
import { ReportTable } from './report-table';
import { StateMapping } from './state-mapping';
import type { FollowedImport } from './use-import';

interface ImportResultProps {
  job: ImportJob;
  followed: FollowedImport;
  onDiscard?(): Promise<void>;
  onMapped?(statuses: MappedStatus[]): void;
}

const FORMATS: Record<string, string> = {
  jira_csv: 'Jira',
  linear_csv: 'Linear',
  asana_csv: 'Asana',
  asana_json: 'Asana',
  trello_json: 'Trello',
  github_json: 'GitHub',
  slipway_json: 'Slipway',
};

function headingOf({ file_name, status, removal, is_cancelled, is_dry_run }: ImportJob): string {
  if (removal) return `The import of “${file_name}” was removed`;
  if (status === 'created') return `“${file_name}” has not been started`;
  if (is_cancelled) return `“${file_name}” was cancelled`;
  if (status === 'error') return `“${file_name}” could not be imported`;
  return is_dry_run ? `Dry run of “${file_name}”` : `“${file_name}” was imported`;
}

function summaryOf(job: ImportJob): string {
  const { status, is_dry_run, is_cancelled, updated, counts } = job;
  const origin = FORMATS[job.format ?? ''];
  const detected = origin ? `Read as an export from ${origin}. ` : '';
  const refreshed = updated
    ? `${countOf(updated, 'issue')} ${is_dry_run ? 'would be' : updated === 1 ? 'was' : 'were'} brought up to date.`
    : '';
  if (is_dry_run) return `${detected}Nothing has been written. ${refreshed}`;
  const isPartial = (is_cancelled || status === 'error') && counts.processed > 0;
  return isPartial
    ? 'What had been imported by then stays. Running it again brings the rest.'
    : refreshed;
}

function importLabelOf({ counts }: ImportJob): string {
  if (counts.total === 0) return 'Import';
  if (counts.existing === 0) return `Import ${countOf(counts.issues, 'issue')}`;
  return counts.issues > 0 ? `Import ${countOf(counts.issues, 'new issue')}` : 'Import again';
}

/** A dry run's counts of states follow the choices that have been made since. */
function withMapping(job: ImportJob, statuses: MappedStatus[]): ImportJob {
  const states = job.report?.states;
  if (!states) return job;
  const newIn = (all: MappedStatus[]): number =>
    all.filter(({ target }) => 'name' in target).length;
  const more = newIn(statuses) - newIn(job.statuses ?? []);
  const counted = { imported: states.imported + more, existing: states.existing - more };
  return { ...job, report: { ...job.report, states: { ...states, ...counted } } };
}

/** What an import did or would do, also when it stopped part of the way. */
export function ImportResult({
  job,
  followed,
  onDiscard,
  onMapped,
}: ImportResultProps): ReactElement {
  const { slug } = useSession();
  const rights = useRights();
  const { counts, warnings, error, report, is_dry_run, project_id: projectId } = job;
  const [statuses, setStatuses] = useState(job.statuses ?? []);
  const isPreview = is_dry_run && job.status === 'finished';
  // A live source's states are mapped in its wizard.
  const canMap = isPreview && !job.config && statuses.length > 0;
  const states = statuses.map(({ source, target }) => ({ source, target }));
  const running = useForm([], () =>
    followed.act('run', canMap ? { mappings: { states } } : { dry_run: is_dry_run && !isPreview }),
  );
  const discarding = useForm([], () => onDiscard?.());
  const hasIssues = !is_dry_run && counts.issues + counts.existing > 0;
  const hasPlaceholders =
    !is_dry_run && Boolean(report?.people?.imported) && can.manageWorkspace(rights);
  const isRemovable = report && (!is_dry_run || (job.config && counts.existing > 0));
  const fault = running.error ?? discarding.error ?? (job.is_cancelled ? undefined : error);

  function map(changed: MappedStatus[]): void {
    setStatuses(changed);
    onMapped?.(changed);
  }

  const heading = <h3 className="font-semibold wrap-anywhere">{headingOf(job)}</h3>;
  if (job.removal) return heading;
  return (
    <div className="flex flex-col gap-4">
      <div>
        {heading}
        <p className="text-second">{summaryOf(job)}</p>
      </div>
      {fault && <Banner kind="error">{fault}</Banner>}
      <ReportTable job={canMap ? withMapping(job, statuses) : job} />
      {warnings.length > 0 && (
        <ul aria-label="Warnings" className="flex flex-col gap-1.5 text-second">
          {warnings.map((warning, index) => (
            <li key={index} className="flex gap-2 wrap-anywhere">
              <TriangleAlert className="mt-0.5 shrink-0 text-warning" />
              {warning}
            </li>
          ))}
        </ul>
      )}
      {canMap && <StateMapping projectId={projectId} statuses={statuses} onChange={map} />}
      <ReportNotes job={job} path={followed.path} />
      <div className="flex flex-wrap items-center gap-2">
        {(isPreview || job.status === 'error') && (
          <Button
            size="sm"
            variant={isPreview ? 'primary' : 'secondary'}
            busy={running.isBusy}
            onClick={running.onSubmit}
          >
            {isPreview ? importLabelOf(job) : 'Run again'}
          </Button>
        )}
        {is_dry_run && onDiscard && (
          <Button size="sm" variant="ghost" busy={discarding.isBusy} onClick={discarding.onSubmit}>
            Discard
          </Button>
        )}
        {hasIssues && (
          <Button asChild variant="primary" size="sm">
            <Link to="/$slug/projects/$projectId/issues" params={{ slug, projectId }}>
              View issues
            </Link>
          </Button>
        )}
        {hasPlaceholders && (
          <Button asChild size="sm">
            <Link to="/$slug/settings/$section" params={{ slug, section: 'members' }}>
              Match people
            </Link>
          </Button>
        )}
        {isRemovable && <RemoveImport job={job} followed={followed} />}
      </div>
    </div>
  );
}
