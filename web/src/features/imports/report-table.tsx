import {
  importedKind,
  type ImportedKind,
  type ImportJob,
  type ImportReport,
} from '@slipway/shared-types';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const KIND_NAMES: Record<ImportedKind, string> = {
  issues: 'Issues',
  comments: 'Comments',
  attachments: 'Attachments',
  links: 'Links',
  parents: 'Sub-issues',
  relations: 'Relations',
  worklogs: 'Worklogs',
  reactions: 'Reactions',
  history: 'History',
  people: 'People',
  states: 'States',
  labels: 'Labels',
  cycles: 'Cycles',
  modules: 'Modules',
  estimates: 'Estimates',
  types: 'Types',
  properties: 'Properties',
};

/** An import from an earlier version has only the counts of its issues. */
function reportOf({
  report,
  counts: { total, issues, existing, skipped },
}: ImportJob): ImportReport {
  if (report || issues + existing === 0) return report ?? {};
  return { issues: { source: total + skipped, imported: issues, existing, skipped } };
}

/** What the source holds, beside what became of it. */
export function ReportTable({ job }: { job: ImportJob }): ReactNode {
  const report = reportOf(job);
  if (!report.issues) return null;
  const columns = [
    ['source', 'In source'],
    ['imported', job.is_dry_run ? 'To import' : 'Imported'],
    ['existing', 'Already here'],
    ['skipped', 'Skipped'],
  ] as const;
  return (
    <div className="rounded-lg border">
      <table aria-label="Counts" className="w-full tabular-nums max-sm:text-sm">
        <thead className="text-sm text-second">
          <tr>
            <th scope="col" className="px-2 py-2 text-start sm:px-3 font-medium">
              Kind
            </th>
            {columns.map(([key, heading]) => (
              <th key={key} scope="col" className="py-2 pe-2 text-end sm:pe-3 font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {importedKind.options.map((kind) => {
            const tally = report[kind];
            if (!tally) return null;
            return (
              <tr key={kind} className="h-8 border-t">
                <th scope="row" className="px-2 sm:px-3 text-start font-medium">
                  {KIND_NAMES[kind]}
                </th>
                {columns.map(([key]) => (
                  <td
                    key={key}
                    className={clsx(
                      'pe-2 text-end sm:pe-3',
                      tally[key] === 0
                        ? 'text-third'
                        : key === 'skipped' && 'font-semibold text-danger',
                    )}
                  >
                    {tally[key].toLocaleString()}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
