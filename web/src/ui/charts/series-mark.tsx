import type { ReactElement } from 'react';
import type { ChartSeries } from './chart-data';

export function SeriesMark({ series }: { series: ChartSeries }): ReactElement {
  const { kind, color, isDashed } = series;
  return kind === 'line' ? (
    <span
      aria-hidden
      className="w-3 shrink-0 border-t-2"
      style={{ borderColor: color, borderStyle: isDashed ? 'dotted' : 'solid' }}
    />
  ) : (
    <span aria-hidden className="mx-0.5 size-2 shrink-0 rounded-xs" style={{ background: color }} />
  );
}
