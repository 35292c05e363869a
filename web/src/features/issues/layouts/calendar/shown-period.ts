import { dateOf, dayNumber } from '../../../../ui/day-number';
import type { Listing } from '../listing';
import { periodAround, type Period } from './period';

/** The period that the address names, or else today's. */
export function shownPeriod({ options, context }: Listing): Period {
  return periodAround(dayNumber(options.date ?? context.today), options.display.calendar);
}

/** Turns to a day's period, unless the day is on screen. */
export function bringIntoView(listing: Listing, day: number): void {
  if (!shownPeriod(listing).days.includes(day))
    listing.options.setDate(dateOf(day), { replace: true });
}
