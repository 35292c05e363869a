import type { Issue } from '@slipway/shared-types';
import clsx from 'clsx';
import { Download } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Chart } from '../../ui/charts/chart';
import type { ChartPoint, ChartSeries } from '../../ui/charts/chart-data';
import { IconButton } from '../../ui/icon-button';
import { saveFile } from '../../ui/save-file';
import { IssuesDialog } from './issues-dialog';
import type { Report } from './report';

const HEIGHT = 240;

interface ReportCardProps {
  title: string;
  /** What the chart counts, in a sentence. */
  text: string;
  /** Missing while `standIn` is shown. */
  report: Report | undefined;
  standIn?: ReactNode;
  /** Shown while all of the numbers are zero. */
  empty: string;
  controls?: ReactNode;
  isWide?: boolean;
}

export function ReportCard(props: ReportCardProps): ReactElement {
  const { title, text, report, standIn, empty, controls, isWide } = props;
  const [picked, setPicked] = useState<{ title: string; issues: readonly Issue[] }>();
  const hasIssues = report?.points.some(
    ({ key, values }) => Object.values(values).some(Boolean) || report.issuesAt(key).length > 0,
  );

  function pick(point: ChartPoint, series?: ChartSeries): void {
    const where = [point.label, series?.label].filter(Boolean).join(', ');
    setPicked({
      title: `${title}: ${where}`,
      issues: report?.issuesAt(point.key, series?.key) ?? [],
    });
  }
  async function download(shown: Report): Promise<void> {
    const { csvOf } = await import('./report-csv');
    const name = `${title.toLowerCase().replaceAll(' ', '-')}.csv`;
    saveFile(name, new Blob([csvOf(shown)], { type: 'text/csv' }));
  }

  return (
    <section
      aria-label={title}
      className={clsx(
        'flex min-w-0 flex-col gap-3 rounded-xl border p-4',
        isWide && '@4xl:col-span-2',
      )}
    >
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-48 flex-1">
          <h2 className="font-semibold">{title}</h2>
          <p className="text-sm text-second">{text}</p>
        </div>
        {controls}
        {report && hasIssues && (
          <IconButton label="Export as CSV" onClick={() => void download(report)}>
            <Download />
          </IconButton>
        )}
      </div>
      {report && hasIssues ? (
        <Chart {...report} title={title} height={HEIGHT} onPick={pick} />
      ) : (
        <div
          className="flex flex-1 flex-col items-center justify-center gap-2 text-center text-second"
          style={{ minHeight: HEIGHT }}
        >
          {report ? empty : standIn}
        </div>
      )}
      {picked && <IssuesDialog {...picked} onClose={() => setPicked(undefined)} />}
    </section>
  );
}
