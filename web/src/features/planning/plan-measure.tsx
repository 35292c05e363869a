import { estimateText, type CycleFigures, type PlanUnit } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { SegmentedControl } from '../../ui/segmented-control';
import { useStoredValue } from '../../ui/stored-value';
import { useSummableType } from './use-plan-counts';

/** What a plan's figures are shown in: issues, or the project's estimates. */
export interface Measure {
  unit: PlanUnit;
  format(value: number): string;
  /** The name of the estimates' unit, if the project has one to choose. */
  estimateName: string | undefined;
  choose(unit: PlanUnit): void;
}

export function useMeasure(projectId: string, frozen?: CycleFigures): Measure {
  const type = useSummableType(projectId, frozen);
  const [isByEstimate, setByEstimate] = useStoredValue(`plan-by-estimate:${projectId}`, false);
  const shown = isByEstimate ? type : undefined;
  return {
    unit: shown ? 'estimate_points' : 'issues',
    format: (value) =>
      shown ? estimateText(shown, value) : value.toLocaleString('en', { maximumFractionDigits: 1 }),
    estimateName: type && (type === 'time' ? 'Time' : 'Points'),
    choose: (unit) => setByEstimate(unit === 'estimate_points'),
  };
}

export function MeasureSwitch({ measure }: { measure: Measure }): ReactElement | null {
  if (!measure.estimateName) return null;
  return (
    <SegmentedControl<PlanUnit>
      label="Measure"
      value={measure.unit}
      onChange={measure.choose}
      options={[
        { value: 'issues', label: 'Issues' },
        { value: 'estimate_points', label: measure.estimateName },
      ]}
    />
  );
}
