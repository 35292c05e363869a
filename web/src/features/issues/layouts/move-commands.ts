import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronsDown, ChevronsUp } from 'lucide-react';
import type { Command } from '../../../ui/commands';
import type { Listing } from './listing';
import type { Step } from './places';
import { shownCount, type Group, type Section } from './sections';

function moveTo({ cursor, sections, move }: Listing, to: Section | undefined, gap: number): void {
  const { issue, place } = cursor;
  const from = place && sections[place.section];
  if (!issue || !from || !to) return;
  const hasMoved = move({
    issueId: issue.id,
    fromKey: from.key,
    to,
    gap: Math.min(gap, shownCount(to)),
  });
  if (hasMoved) cursor.reveal(issue.id, to.key);
}

/** Into the near end of the section that is `distance` away. */
function moveOn(listing: Listing, distance: number): void {
  const {
    sections,
    cursor: { place },
  } = listing;
  if (place) moveTo(listing, sections[place.section + distance], distance > 0 ? 0 : Infinity);
}

/** Up and down. At a section's end the issue goes on into the one that is `stride` further. */
function upAndDown(listing: Listing, stride: number): Command[] {
  function along(step: Step): void {
    const { place } = listing.cursor;
    const from = place && listing.sections[place.section];
    if (place && from?.issues[place.index + step])
      moveTo(listing, from, place.index + (step > 0 ? 2 : -1));
    else moveOn(listing, step * stride);
  }
  return [
    { label: 'Move up', icon: ArrowUp, shortcuts: ['Alt ArrowUp'], run: () => along(-1) },
    { label: 'Move down', icon: ArrowDown, shortcuts: ['Alt ArrowDown'], run: () => along(1) },
  ];
}

function hasChoice(groups: readonly Group[] = []): boolean {
  return groups.length > 1 && groups.some((group) => group.takesIssues);
}

function sideways([previous, next]: [string, string], go: (step: Step) => void): Command[] {
  return [
    { label: previous, icon: ArrowLeft, shortcuts: ['Shift ArrowLeft'], run: () => go(-1) },
    { label: next, icon: ArrowRight, shortcuts: ['Shift ArrowRight'], run: () => go(1) },
  ];
}

export function listMoves(listing: Listing): Command[] {
  const regroup = sideways(['Move to previous group', 'Move to next group'], (step) =>
    moveOn(listing, step),
  );
  return [...upAndDown(listing, 1), ...(hasChoice(listing.columns) ? regroup : [])];
}

export function boardMoves(listing: Listing): Command[] {
  const {
    sections,
    columns,
    lanes,
    cursor: { place },
  } = listing;
  const width = columns.length;
  function across(step: Step): void {
    if (!place || !columns[(place.section % width) + step]) return;
    moveTo(listing, sections[place.section + step], place.index);
  }
  const betweenLanes = [
    {
      label: 'Move to the lane above',
      icon: ChevronsUp,
      shortcuts: ['Alt Shift ArrowUp'],
      run: () => moveOn(listing, -width),
    },
    {
      label: 'Move to the lane below',
      icon: ChevronsDown,
      shortcuts: ['Alt Shift ArrowDown'],
      run: () => moveOn(listing, width),
    },
  ];
  return [
    ...upAndDown(listing, width),
    ...(hasChoice(columns) ? sideways(['Move left', 'Move right'], across) : []),
    ...(hasChoice(lanes) ? betweenLanes : []),
  ];
}
