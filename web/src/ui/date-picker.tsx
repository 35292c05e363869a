import { lazy, Suspense, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Button } from './button';
import { addCalendarDays, formatLongDate, parseTypedDate, today } from './calendar-date';
import { Input } from './input';
import { Popover } from './popover';
import type { PopoverControlProps } from './popover';
import { Skeleton } from './skeleton';

function CalendarUnavailable(): ReactElement {
  return <p className="p-2 text-second">The calendar could not load. Type the date above.</p>;
}

const MonthCalendar = lazy(() =>
  import('./month-calendar').catch(() => ({ default: CalendarUnavailable })),
);

const QUICK_CHOICES = [
  { label: 'Today', days: 0 },
  { label: 'Tomorrow', days: 1 },
  { label: 'In a week', days: 7 },
];

interface DateChoiceProps {
  label: string;
  /** A 'yyyy-MM-dd' day, as are `min` and `max`. */
  value: string | null;
  onChange: (value: string | null) => void;
  min?: string | null;
  max?: string | null;
  /** Leaves out the Clear button. */
  required?: boolean;
}

/** Picks a calendar day by typing, quick choice or month grid. Closed, it renders only `trigger`. */
export function DatePicker(props: DateChoiceProps & PopoverControlProps): ReactElement {
  const { label, trigger, open, onOpenChange, disabled, align, side } = props;
  return (
    <Popover {...{ label, trigger, open, onOpenChange, disabled, align, side }} className="w-64">
      {(close) => <DatePanel {...props} onDone={close} />}
    </Popover>
  );
}

/** The inside of a DatePicker, for use in a Dialog or Popover. */
export function DatePanel({
  label,
  value,
  onChange,
  min,
  max,
  required,
  onDone,
}: DateChoiceProps & { onDone?: () => void }): ReactElement {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const typedDay = parseTypedDate(text);

  function rangeError(day: string): string | null {
    if (min && day < min) return `Choose ${formatLongDate(min)} or later.`;
    if (max && day > max) return `Choose ${formatLongDate(max)} or earlier.`;
    return null;
  }

  function choose(day: string | null): void {
    onDone?.();
    if (day !== value) onChange(day);
  }

  function submitTyped(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const problem = typedDay
      ? rangeError(typedDay)
      : `Type a date like ${formatLongDate(today())} or ${today()}.`;
    if (problem) setError(problem);
    else choose(typedDay);
  }

  return (
    <div>
      <div className="flex items-center border-b pe-3">
        <Input
          bare
          autoFocus
          aria-label={label}
          aria-invalid={error !== null}
          placeholder={value ? formatLongDate(value) : 'Type a date…'}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setError(null);
          }}
          onKeyDown={submitTyped}
          className="h-9 px-3"
        />
        <span role="status" className="shrink-0 text-sm text-third">
          {typedDay && formatLongDate(typedDay)}
        </span>
      </div>
      {error && (
        <p role="alert" className="px-3 pt-2 text-sm text-danger">
          {error}
        </p>
      )}
      <div className="flex gap-1 px-2 pt-2">
        {QUICK_CHOICES.map((choice) => {
          const day = addCalendarDays(today(), choice.days);
          return (
            <Button
              key={choice.label}
              size="sm"
              className="grow"
              disabled={rangeError(day) !== null}
              onClick={() => choose(day)}
            >
              {choice.label}
            </Button>
          );
        })}
      </div>
      <div className="p-2">
        <Suspense fallback={<Skeleton className="h-59" />}>
          <MonthCalendar
            key={typedDay}
            value={typedDay ?? value}
            min={min}
            max={max}
            onSelect={choose}
          />
        </Suspense>
      </div>
      {value && !required && (
        <div className="border-t p-1">
          <Button variant="ghost" size="sm" className="w-full" onClick={() => choose(null)}>
            Clear date
          </Button>
        </div>
      )}
    </div>
  );
}
