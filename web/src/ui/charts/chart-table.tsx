import type { ReactElement, ReactNode } from 'react';
import { valueText, type ChartData, type ChartPoint, type ChartSeries } from './chart-data';

/** A chart's numbers, for the keyboard and for screen readers. */
export function ChartTable(chart: ChartData): ReactElement {
  const { title, pointName, series, points, onPick } = chart;
  function cell(point: ChartPoint, one: ChartSeries): ReactNode {
    const value = point.values[one.key];
    const text = valueText(chart, value);
    if (!onPick || !value) return text;
    return (
      <button
        type="button"
        aria-label={`${point.label}, ${one.label}: ${text}`}
        className="min-w-6 rounded-md text-end text-accent hover:underline"
        onClick={() => onPick(point, one)}
      >
        {text}
      </button>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls by keyboard.
    <div role="group" aria-label={title} tabIndex={0} className="size-full overflow-auto">
      <table className="w-full text-sm whitespace-nowrap">
        <thead className="sticky top-0 bg-surface text-second">
          <tr>
            <th className="py-1 text-start font-medium">{pointName}</th>
            {series.map(({ key, label }) => (
              <th key={key} className="py-1 ps-3 text-end font-medium">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.key} className="border-t">
              <th scope="row" className="py-1 text-start font-normal">
                <bdi>{point.label}</bdi>
                {point.note && <span className="block text-xs text-third">{point.note}</span>}
              </th>
              {series.map((one) => (
                <td key={one.key} className="py-1 ps-3 text-end">
                  {cell(point, one)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
