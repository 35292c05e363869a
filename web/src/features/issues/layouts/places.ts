import { shownCount, type Section } from './sections';

/** A position in a layout: which section, and how far down it. */
export interface Place {
  section: number;
  index: number;
}

export type Step = 1 | -1;

function nextFilled(sections: readonly Section[], from: number, step: Step): number | undefined {
  for (let at = from + step; ; at += step) {
    const section = sections[at];
    if (!section) return undefined;
    if (shownCount(section) > 0) return at;
  }
}

function countAt(sections: readonly Section[], at: number): number {
  const section = sections[at];
  return section ? shownCount(section) : 0;
}

/** The issue above or below, going on into the next section. Without a start, the first issue. */
export function placeAlong(
  sections: readonly Section[],
  from: Place | undefined,
  step: Step,
): Place | undefined {
  if (from) {
    const index = from.index + step;
    if (index >= 0 && index < countAt(sections, from.section)) return { ...from, index };
  }
  const direction = from ? step : 1;
  const section = nextFilled(sections, from?.section ?? -1, direction);
  if (section === undefined) return undefined;
  return { section, index: direction > 0 ? 0 : countAt(sections, section) - 1 };
}

/** The issue at the same height in the nearest column that has any. */
export function placeAcross(
  sections: readonly Section[],
  from: Place,
  step: Step,
): Place | undefined {
  const section = nextFilled(sections, from.section, step);
  if (section === undefined) return undefined;
  return { section, index: Math.min(from.index, countAt(sections, section) - 1) };
}
