import { NONE } from '@slipway/shared-types';
import { useState } from 'react';
import { useCommands, type Command } from '../../../../ui/commands';
import { dateOf, dayNumber } from '../../../../ui/day-number';
import type { Listing } from '../listing';
import { placeAlong, type Place, type Step } from '../places';
import { isShown, stepFrom, type Period } from './period';
import { bringIntoView } from './shown-period';

/** An id that no issue has, for taking the cursor off all of them. */
const NO_ISSUE = '';

/** The day that the keyboard is on while it is on no issue. */
export interface DayCursor {
  /** Set until that day's cell has taken the focus. */
  wanted: number | undefined;
  /** Tells it that a day's cell has the focus. */
  pointAt(day: number): void;
}

/** Binds the keys: arrows go through days and their issues; J and K pass over empty days. */
export function useDaySteps(listing: Listing, period: Period): DayCursor {
  const { sections, cursor, options, context } = listing;
  const { place } = cursor;
  const settings = options.display.calendar;
  const [lastDay, setLastDay] = useState<number>();
  const [wanted, setWanted] = useState<number>();

  function dayOf(at: Place | undefined): number | undefined {
    const key = at && sections[at.section]?.key;
    return key && key !== NONE ? dayNumber(key) : undefined;
  }
  const cursorDay = dayOf(place);
  if (cursorDay !== undefined && cursorDay !== lastDay) setLastDay(cursorDay);
  const isOnScreen = lastDay !== undefined && period.days.includes(lastDay);
  const today = dayNumber(context.today);
  const home = stepFrom(period.days.includes(today) ? today : period.first, 0, settings);
  const current = isOnScreen || wanted !== undefined ? lastDay : undefined;
  const held = current !== undefined || cursorDay === undefined ? place : undefined;

  function goToPlace(to: Place | undefined, selecting = false): void {
    const day = dayOf(to);
    if (day !== undefined) bringIntoView(listing, day);
    listing.goTo(to, { selecting });
  }

  function goToDay(day: number): void {
    const date = dateOf(day);
    const section = sections.findIndex(({ key }) => key === date);
    if (sections[section]?.issues[0]) return goToPlace({ section, index: 0 });
    bringIntoView(listing, day);
    cursor.pointAt(NO_ISSUE);
    setLastDay(day);
    setWanted(day);
  }

  function byDays(days: number): void {
    goToDay(current === undefined ? home : stepFrom(current, days, settings));
  }

  function vertically(step: Step): void {
    if (!held) return byDays(7 * step);
    const index = held.index + step;
    if (sections[held.section]?.issues[index]) goToPlace({ ...held, index });
    else if (cursorDay !== undefined) byDays(7 * step);
  }

  function byIssue(step: Step, selecting: boolean): void {
    const date = dateOf(current ?? period.first);
    const later = sections.findIndex(({ key }) => key >= date);
    const before = { section: later < 0 ? sections.length : later, index: -1 };
    let to = placeAlong(sections, held ?? before, step);
    const isHidden = (at: Place): boolean => !isShown(dayOf(at) ?? home, settings);
    while (to && isHidden(to)) to = placeAlong(sections, { ...to, index: step * Infinity }, step);
    goToPlace(to, selecting);
  }

  const steps: [string, string[], () => void][] = [
    ['Next issue', ['J'], () => byIssue(1, false)],
    ['Previous issue', ['K'], () => byIssue(-1, false)],
    ['Select downwards', ['Shift J', 'Shift ArrowDown'], () => byIssue(1, true)],
    ['Select upwards', ['Shift K', 'Shift ArrowUp'], () => byIssue(-1, true)],
    ['Next day', ['ArrowRight'], () => byDays(1)],
    ['Previous day', ['ArrowLeft'], () => byDays(-1)],
    ['Down the day, then a week on', ['ArrowDown'], () => vertically(1)],
    ['Up the day, then a week back', ['ArrowUp'], () => vertically(-1)],
  ];
  useCommands(
    steps.map(([label, shortcuts, run]): Command => ({ label, shortcuts, run, isHidden: true })),
  );

  return {
    wanted,
    pointAt(day) {
      cursor.pointAt(NO_ISSUE);
      setLastDay(day);
      setWanted(undefined);
    },
  };
}
