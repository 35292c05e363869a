import type { ReactElement } from 'react';
import { DayPicker } from 'react-day-picker';
import type { DayPickerProps, Matcher } from 'react-day-picker';
import { parseCalendarDate, toCalendarDate } from './calendar-date';
import { weekStart } from './locale';

const NAV_BUTTON_CLASS =
  'flex size-7 items-center justify-center rounded-md hover:bg-hover aria-disabled:opacity-40';

const CLASS_NAMES = {
  months: 'relative',
  nav: 'absolute end-0 top-0 flex',
  button_previous: NAV_BUTTON_CLASS,
  button_next: NAV_BUTTON_CLASS,
  chevron: 'size-3.5 fill-second',
  month_caption: 'flex h-7 items-center px-2 font-medium',
  month_grid: 'w-full table-fixed',
  weekday: 'h-7 text-xs font-normal text-third',
  day: 'group p-0 text-center',
  day_button:
    'h-7.5 w-full rounded-md text-sm hover:bg-hover disabled:opacity-35 group-aria-selected:bg-accent! group-aria-selected:text-on-accent',
  today: 'font-semibold text-accent',
  outside: 'not-data-today:text-third',
};

export interface MonthCalendarProps {
  value: string | null;
  min?: string | null;
  max?: string | null;
  onSelect: (day: string) => void;
}

/** The month grid of DatePicker, in a file of its own so that it loads on first use. */
export default function MonthCalendar({
  value,
  min,
  max,
  onSelect,
}: MonthCalendarProps): ReactElement {
  const [selected, first, last] = [value, min, max].map(
    (day) => parseCalendarDate(day ?? '') ?? undefined,
  );
  const disabled: Matcher[] = [];
  if (first) disabled.push({ before: first });
  if (last) disabled.push({ after: last });
  return (
    <DayPicker
      mode="single"
      required
      selected={selected}
      defaultMonth={selected}
      startMonth={first}
      endMonth={last}
      disabled={disabled}
      weekStartsOn={weekStart() as DayPickerProps['weekStartsOn']}
      fixedWeeks
      showOutsideDays
      onSelect={(date) => onSelect(toCalendarDate(date))}
      classNames={CLASS_NAMES}
    />
  );
}
