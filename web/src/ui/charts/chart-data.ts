export interface ChartSeries {
  key: string;
  label: string;
  kind: 'line' | 'area' | 'bar';
  /** A CSS colour, such as `var(--accent)`. */
  color: string;
  isDashed?: boolean;
  /** Areas or bars that name the same stack are drawn on top of each other. */
  stack?: string;
}

export interface ChartPoint {
  key: string;
  label: string;
  /** By series key. Null leaves a gap. */
  values: Readonly<Record<string, number | null | undefined>>;
  /** A remark for the tooltip and the table. */
  note?: string;
}

export interface ChartData {
  /** Names the chart to assistive technology. */
  title: string;
  /** What a point is: "Day". */
  pointName: string;
  series: readonly ChartSeries[];
  points: readonly ChartPoint[];
  format?: (value: number) => string;
  /** Follows a press on a point. The series is named if one bar or one table cell was pressed. */
  onPick?: (point: ChartPoint, series?: ChartSeries) => void;
}

/** Colours that are told apart in both themes, for series that have none of their own. */
export const CHART_COLORS = [5, 1, 4, 2, 3, 7, 6, 8].map(
  (number) => `color-mix(in srgb, var(--color-avatar-${number}) 80%, var(--main))`,
);

export function valueText({ format }: ChartData, value: number | null | undefined): string {
  if (value === null || value === undefined) return '–';
  return format ? format(value) : value.toLocaleString('en', { maximumFractionDigits: 1 });
}
