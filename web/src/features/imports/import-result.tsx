import type { ImportJob } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

const FIGURES: { count: keyof ImportJob['counts']; label: string; isRare?: boolean }[] = [
  { count: 'issues', label: 'New issues' },
  { count: 'states', label: 'New states' },
  { count: 'labels', label: 'New labels' },
  { count: 'existing', label: 'Already here', isRare: true },
  { count: 'skipped', label: 'Rows skipped', isRare: true },
];

/** What an import did, also when it stopped part of the way. */
export function ImportResult({ job }: { job: ImportJob }): ReactElement {
  const { slug } = useSession();
  const { counts, warnings, error } = job;
  const hasIssues = counts.issues + counts.existing > 0;
  return (
    <div className="flex flex-col items-start gap-3">
      {error && (
        <Banner kind="error" className="w-full">
          {error}
        </Banner>
      )}
      {hasIssues && (
        <dl className="grid w-full grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-2">
          {FIGURES.filter(({ count, isRare }) => !isRare || counts[count] > 0).map((figure) => (
            <div key={figure.count} className="rounded-lg bg-app px-3 py-2">
              <dt className="text-sm text-second">{figure.label}</dt>
              <dd className="text-lg font-semibold">{counts[figure.count].toLocaleString()}</dd>
            </div>
          ))}
        </dl>
      )}
      {warnings.length > 0 && (
        <ul aria-label="Warnings" className="flex flex-col gap-1.5 text-second">
          {warnings.map((warning, index) => (
            <li key={index} className="flex gap-2 wrap-anywhere">
              <TriangleAlert className="mt-0.5 text-warning" />
              {warning}
            </li>
          ))}
        </ul>
      )}
      {hasIssues && (
        <Button asChild variant="primary" size="sm">
          <Link to="/$slug/projects/$projectId/issues" params={{ slug, projectId: job.project_id }}>
            View issues
          </Link>
        </Button>
      )}
    </div>
  );
}
