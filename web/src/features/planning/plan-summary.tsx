import { remainingOf, type PlanCounts } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { MeasureSwitch, type Measure } from './plan-measure';
import { GROUP_LOOKS, percentOf, PlanProgress } from './plan-progress';

export function PlanSummary(props: { counts: PlanCounts; measure: Measure }): ReactElement {
  const { counts, measure } = props;
  const { unit, format } = measure;
  const rows = [
    { label: 'Total', color: undefined, value: counts[`total_${unit}`] },
    ...GROUP_LOOKS.map((look) => ({ ...look, value: counts[`${look.group}_${unit}`] })),
  ];
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-2">
        <p className="flex items-baseline gap-2">
          <span className="text-title font-semibold">{percentOf(counts, unit)}%</span>
          <span className="text-second">{format(remainingOf(counts, unit))} left</span>
        </p>
        <MeasureSwitch measure={measure} />
      </div>
      <PlanProgress label="Progress" counts={counts} unit={unit} />
      <dl className="grid grid-cols-2 gap-x-6 gap-y-1.5 text-sm">
        {rows.map(({ label, color, value }) => (
          <div key={label} className="flex items-center justify-between gap-2">
            <dt className="flex items-center gap-1.5 text-second">
              <span
                className="size-2 rounded-xs border border-line-strong"
                style={{ background: color }}
              />
              {label}
            </dt>
            <dd className="font-medium">{format(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
