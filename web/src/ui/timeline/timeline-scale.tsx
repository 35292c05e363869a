import clsx from 'clsx';
import type { ReactElement } from 'react';
import {
  dayOfMonth,
  isWeekend,
  monthName,
  monthOf,
  monthStart,
  weekdayName,
  startOfWeek,
  yearOf,
} from '../day-number';
import { boxOf, offsetOf, type Extent, type Frame, type Zoom } from './geometry';

/** Drawn beyond each edge, in pixels, so that a quick scroll finds no gap. */
const MARGIN = 300;

/** Gives the stretch of time that a day is in. */
type Unit = (day: number) => Extent;

const DAY: Unit = (day) => ({ first: day, last: day });
const WEEK: Unit = (day) => ({ first: startOfWeek(day), last: startOfWeek(day) + 6 });
const MONTH: Unit = (day) => ({ first: monthStart(day), last: monthStart(day, 1) - 1 });
const QUARTER: Unit = (day) => {
  const first = monthStart(day, -(monthOf(day) % 3));
  return { first, last: monthStart(first, 3) - 1 };
};

interface Tier {
  unit: Unit;
  label(day: number): string;
}

const MONTHS: Tier = { unit: MONTH, label: (day) => `${monthName(day)} ${yearOf(day)}` };

const SCALES: Record<Zoom, { upper: Tier; lower: Tier; lines: Unit }> = {
  week: {
    upper: MONTHS,
    lower: { unit: DAY, label: (day) => `${weekdayName(day).slice(0, 3)} ${dayOfMonth(day)}` },
    lines: DAY,
  },
  month: {
    upper: MONTHS,
    lower: { unit: DAY, label: (day) => String(dayOfMonth(day)) },
    lines: WEEK,
  },
  quarter: {
    upper: { unit: QUARTER, label: (day) => `Q${monthOf(day) / 3 + 1} ${yearOf(day)}` },
    lower: { unit: MONTH, label: monthName },
    lines: MONTH,
  },
};

function inSight(unit: Unit, { first, last, dayWidth }: Frame): Extent[] {
  const margin = MARGIN / dayWidth;
  const stretches = [];
  for (let at = unit(first - margin); at.first <= last + margin; at = unit(at.last + 1)) {
    stretches.push(at);
  }
  return stretches;
}

interface ScaleProps {
  frame: Frame;
  today: number;
}

/** The two lines of dates above the tracks. */
export function TimelineScale({ frame, today }: ScaleProps): ReactElement {
  const { upper, lower } = SCALES[frame.zoom];
  return (
    <div data-timeline-scale className="relative flex-1 whitespace-nowrap">
      {inSight(upper.unit, frame).map((stretch) => (
        <div
          key={stretch.first}
          className="absolute top-0 flex h-6 items-center border-s text-sm font-medium"
          style={boxOf(stretch, frame)}
        >
          <span className="sticky px-2" style={{ left: frame.side }}>
            {upper.label(stretch.first)}
          </span>
        </div>
      ))}
      {inSight(lower.unit, frame).map((stretch) => {
        const isNow = stretch.first <= today && today <= stretch.last;
        return (
          <div
            key={`lower ${stretch.first}`}
            aria-current={isNow ? 'date' : undefined}
            className={clsx(
              'absolute bottom-0.5 rounded-md text-center text-xs leading-5',
              isNow ? 'bg-accent font-medium text-on-accent' : 'text-second',
            )}
            style={boxOf(stretch, frame)}
          >
            {lower.label(stretch.first)}
          </div>
        );
      })}
    </div>
  );
}

/** The lines, the shaded weekends and the mark of today, which run down all tracks. */
export function TimelineGrid({ frame, today }: ScaleProps): ReactElement {
  const days = frame.zoom === 'quarter' ? [] : inSight(DAY, frame);
  const weekends = days.filter(({ first }) => isWeekend(first));
  const now = offsetOf(today + 0.5, frame);
  return (
    <>
      {weekends.map((day) => (
        <div key={day.first} className="absolute inset-y-0 bg-main/3" style={boxOf(day, frame)} />
      ))}
      {inSight(SCALES[frame.zoom].lines, frame).map(({ first }) => (
        <div
          key={`line ${first}`}
          className="absolute inset-y-0 w-px bg-line/60"
          style={{ left: offsetOf(first, frame) }}
        />
      ))}
      {now > 0 && now < frame.trackWidth && (
        <div data-today className="absolute inset-y-0 w-px bg-accent" style={{ left: now }} />
      )}
    </>
  );
}
