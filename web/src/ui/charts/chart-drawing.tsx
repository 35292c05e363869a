import type { ReactElement } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { valueText, type ChartData, type ChartPoint, type ChartSeries } from './chart-data';
import { SeriesMark } from './series-mark';

const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--third)', fontSize: 11 } };
const LONGEST_TICK = 16;

function PointCard({ chart, point }: { chart: ChartData; point: ChartPoint }): ReactElement {
  const shown = chart.series.filter(({ key }) => typeof point.values[key] === 'number');
  return (
    <div className="flex max-w-64 flex-col gap-1 rounded-lg border bg-raised px-2.5 py-2 text-sm shadow-overlay">
      <p className="truncate font-medium">{point.label}</p>
      {shown.map((series) => (
        <p key={series.key} className="flex items-center gap-1.5">
          <SeriesMark series={series} />
          <span className="flex-1 truncate pe-3 text-second">{series.label}</span>
          {valueText(chart, point.values[series.key])}
        </p>
      ))}
      {point.note && <p className="text-third">{point.note}</p>}
    </div>
  );
}

function shapeOf(series: ChartSeries, { points, onPick }: ChartData): ReactElement {
  const { key, kind, color, stack } = series;
  const valueOf = (point: ChartPoint): number | null => point.values[key] ?? null;
  const common = { dataKey: valueOf, name: series.label, isAnimationActive: false };
  if (kind === 'bar') {
    return (
      <Bar
        key={key}
        {...common}
        fill={color}
        stackId={stack}
        maxBarSize={32}
        radius={stack ? 0 : [3, 3, 0, 0]}
        onClick={(_bar, index, event) => {
          event.stopPropagation();
          if (points[index]) onPick?.(points[index], series);
        }}
      />
    );
  }
  const isLone = points.filter((point) => valueOf(point) !== null).length === 1;
  const stroke = {
    stroke: color,
    strokeWidth: series.isDashed ? 1.25 : 1.75,
    strokeDasharray: series.isDashed ? '3 4' : undefined,
    dot: isLone && { r: 3, fill: color, fillOpacity: 1 },
    activeDot: { r: 3.5, fill: color, stroke: 'var(--surface)' },
  };
  return kind === 'line' ? (
    <Line key={key} {...common} {...stroke} />
  ) : (
    <Area
      key={key}
      {...common}
      {...stroke}
      fill={color}
      fillOpacity={stack ? 0.45 : 0.12}
      stackId={stack}
    />
  );
}

export default function ChartDrawing(chart: ChartData): ReactElement {
  const { points, series, onPick } = chart;
  const pointOf = (key: unknown): ChartPoint | undefined =>
    points.find((point) => point.key === key);
  function tickText(key: string): string {
    const letters = [...(pointOf(key)?.label ?? '')];
    return letters.slice(0, LONGEST_TICK).join('') + (letters.length > LONGEST_TICK ? '…' : '');
  }
  const hasBars = series.some(({ kind }) => kind === 'bar');
  return (
    <ComposedChart
      // It stacks series in the order in which they first appeared.
      key={series.map(({ key }) => key).join()}
      responsive
      barGap={1}
      data={points}
      accessibilityLayer={false}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      className="size-full **:outline-none"
      style={{ cursor: onPick && 'pointer' }}
      onClick={({ activeLabel }) => {
        const point = pointOf(activeLabel);
        if (point) onPick?.(point);
      }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis {...AXIS} dataKey="key" tickFormatter={tickText} minTickGap={20} height={24} />
      <YAxis
        {...AXIS}
        width="auto"
        allowDecimals={false}
        tickFormatter={(value: number) => valueText(chart, value)}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: hasBars ? 'var(--line)' : 'var(--line-strong)' }}
        content={({ label }) => {
          const point = pointOf(label);
          return point ? <PointCard chart={chart} point={point} /> : null;
        }}
      />
      {series.map((one) => shapeOf(one, chart))}
    </ComposedChart>
  );
}
