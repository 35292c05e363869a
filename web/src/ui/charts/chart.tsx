import { ChartLine, Table2 } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { IconButton } from '../icon-button';
import { Skeleton } from '../skeleton';
import type { ChartData } from './chart-data';
import { ChartTable } from './chart-table';
import { SeriesMark } from './series-mark';

const ChartDrawing = lazy(() => import('./chart-drawing'));

/** Lines, areas and bars over one row of points, with a legend and the same numbers as a table. */
export function Chart({ height = 220, ...chart }: ChartData & { height?: number }): ReactElement {
  const [isTable, setTable] = useState(false);
  return (
    <figure aria-label={chart.title} className="flex min-w-0 flex-col gap-1">
      <div style={{ height }}>
        {isTable ? (
          <ChartTable {...chart} />
        ) : (
          <Suspense fallback={<Skeleton className="size-full" />}>
            <div role="img" aria-label={`${chart.title}, as a chart`} className="size-full">
              <ChartDrawing {...chart} />
            </div>
          </Suspense>
        )}
      </div>
      <div className="flex items-start gap-2">
        <ul
          aria-label="Legend"
          className="flex min-w-0 flex-1 flex-wrap gap-x-3 gap-y-1 py-1 text-sm text-second"
        >
          {chart.series.map((series) => (
            <li key={series.key} className="flex max-w-48 items-center gap-1.5">
              <SeriesMark series={series} />
              <bdi className="truncate">{series.label}</bdi>
            </li>
          ))}
        </ul>
        <IconButton
          label={isTable ? 'Show the chart' : 'Show the numbers'}
          onClick={() => setTable(!isTable)}
        >
          {isTable ? <ChartLine /> : <Table2 />}
        </IconButton>
      </div>
    </figure>
  );
}
