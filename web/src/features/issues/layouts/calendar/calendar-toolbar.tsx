import { CalendarCheck, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/button';
import { useCommands } from '../../../../ui/commands';
import { dateOf } from '../../../../ui/day-number';
import { IconButton } from '../../../../ui/icon-button';
import { SegmentedControl } from '../../../../ui/segmented-control';
import { Switch } from '../../../../ui/switch';
import type { Listing } from '../listing';
import type { Period } from './period';

const SPANS = [
  { value: 'month', label: 'Month' },
  { value: 'week', label: 'Week' },
] as const;

export function CalendarToolbar({
  listing,
  period,
}: {
  listing: Listing;
  period: Period;
}): ReactElement {
  const { display, setDisplay, setDate } = listing.options;
  const { layout, show_weekends } = display.calendar;
  const turn = (day: number) => () => setDate(dateOf(day));
  const previous = { label: `Previous ${layout}`, run: turn(period.previous) };
  const next = { label: `Next ${layout}`, run: turn(period.next) };
  const toToday = (): void => setDate(undefined);
  useCommands([
    { ...previous, icon: ChevronLeft, shortcuts: ['PageUp'] },
    { ...next, icon: ChevronRight, shortcuts: ['PageDown'] },
    { label: 'Go to today', icon: CalendarCheck, shortcuts: ['T'], run: toToday },
  ]);
  const hidden = period.days
    .filter((day) => !period.shown.includes(day))
    .reduce((sum, day) => sum + listing.sectionOf(dateOf(day)).count, 0);

  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-4 py-1.5">
      <div className="flex grow items-center gap-1">
        <h2 aria-live="polite" className="min-w-34 font-medium @max-lg:grow">
          {period.title}
        </h2>
        <IconButton label={previous.label} shortcut="PageUp" onClick={previous.run}>
          <ChevronLeft />
        </IconButton>
        <IconButton label={next.label} shortcut="PageDown" onClick={next.run}>
          <ChevronRight />
        </IconButton>
        <Button size="sm" shortcut="T" onClick={toToday}>
          Today
        </Button>
      </div>
      <div className="flex items-center justify-between gap-3 @max-lg:w-full">
        <label className="flex items-center gap-2 text-sm text-second">
          <Switch
            checked={show_weekends}
            onCheckedChange={(isOn) => setDisplay({ calendar: { show_weekends: isOn } })}
          />
          {hidden > 0 ? `Show weekends (${hidden.toLocaleString('en')} hidden)` : 'Show weekends'}
        </label>
        <SegmentedControl
          label="Period"
          options={SPANS}
          value={layout}
          onChange={(span) => setDisplay({ calendar: { layout: span } })}
        />
      </div>
    </div>
  );
}
