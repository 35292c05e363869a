import type { Issue } from '@slipway/shared-types';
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

/** The issue at the same height in the nearest column that has any. A lane is `width` sections. */
export function placeAcross(
  sections: readonly Section[],
  from: Place,
  step: Step,
  width = sections.length,
): Place | undefined {
  const section = nextFilled(sections, from.section, step);
  if (section === undefined || Math.floor(section / width) !== Math.floor(from.section / width))
    return undefined;
  return { section, index: Math.min(from.index, countAt(sections, section) - 1) };
}

/** The issue above or below, going on into the nearest cell of the next lane that has any. */
export function placeDownLanes(
  sections: readonly Section[],
  from: Place,
  step: Step,
  width: number,
): Place | undefined {
  const index = from.index + step;
  if (index >= 0 && index < countAt(sections, from.section)) return { ...from, index };
  const column = from.section % width;
  const nearestFirst = Array.from({ length: width }, (_, at) => at - column).sort(
    (a, b) => Math.abs(a) - Math.abs(b),
  );
  for (let below = from.section + step * width; sections[below]; below += step * width) {
    const section = nearestFirst
      .map((offset) => below + offset)
      .find((at) => countAt(sections, at) > 0);
    if (section !== undefined)
      return { section, index: step > 0 ? 0 : countAt(sections, section) - 1 };
  }
  return undefined;
}

/** The issues from one place to another, both included, in every `stride`th section. */
export function* issuesBetween(
  sections: readonly Section[],
  one: Place,
  other: Place,
  stride = 1,
): Generator<Issue> {
  const isInOrder = (one.section - other.section || one.index - other.index) <= 0;
  const [from, to] = isInOrder ? [one, other] : [other, one];
  for (let at = from.section; at <= to.section; at += stride) {
    const end = Math.min(countAt(sections, at), at === to.section ? to.index + 1 : Infinity);
    for (let index = at === from.section ? from.index : 0; index < end; index += 1) {
      const issue = sections[at]?.issues[index];
      if (issue) yield issue;
    }
  }
}
