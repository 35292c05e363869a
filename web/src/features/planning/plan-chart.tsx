import type { PlanFigures } from '@slipway/shared-types';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Chart } from '../../ui/charts/chart';
import { errorMessage } from '../../ui/error-message';
import { SegmentedControl } from '../../ui/segmented-control';
import { Skeleton } from '../../ui/skeleton';
import { useStoredValue } from '../../ui/stored-value';
import { burnChart, type BurnKind } from './burn-chart';
import type { Measure } from './plan-measure';

const NAMES = { burndown: 'Burndown', burnup: 'Burn-up' };

interface PlanChartProps {
  figures: PlanFigures | undefined;
  error: unknown;
  onRetry(): void;
  measure: Measure;
  height?: number;
}

function Remark({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col items-center gap-2 rounded-lg border border-dashed px-4 py-6 text-center text-sm text-second">
      {children}
    </div>
  );
}

export function PlanChart(props: PlanChartProps): ReactElement {
  const { figures, error, onRetry, measure, height = 180 } = props;
  const [isUp, setUp] = useStoredValue('plan-burns-up', false);
  const kind = isUp ? 'burnup' : 'burndown';
  const failure = Boolean(error) && (
    <Remark>
      <p role="status">
        {figures ? 'The chart may be out of date.' : 'The chart could not be loaded.'}{' '}
        {errorMessage(error)}
      </p>
      <Button size="sm" onClick={() => onRetry()}>
        Try again
      </Button>
    </Remark>
  );
  if (!figures) return failure || <Skeleton className="h-56" />;
  if (figures.progress.length === 0) {
    const hasDates = Object.keys(figures.distribution.completion_chart).length > 0;
    return (
      <Remark>
        {hasDates ? 'The chart begins on the first day.' : 'Set both dates to get a chart.'}
      </Remark>
    );
  }
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <SegmentedControl<BurnKind>
        label="Chart"
        value={kind}
        onChange={(next) => setUp(next === 'burnup')}
        options={[
          { value: 'burndown', label: NAMES.burndown },
          { value: 'burnup', label: NAMES.burnup },
        ]}
      />
      <Chart
        title={NAMES[kind]}
        pointName="Day"
        height={height}
        format={measure.format}
        {...burnChart(figures, kind, measure.unit)}
      />
      {failure}
    </div>
  );
}
