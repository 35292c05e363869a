import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Maximize2, PanelRight } from 'lucide-react';
import { useState } from 'react';
import { useCommands, type Command } from '../../../ui/commands';
import { propertyCommands, wholeIssueCommands, type IssueCommand } from '../issue-commands';
import type { ViewOptions } from '../use-view-options';
import type { Listing } from './listing';
import { placeAcross, placeAlong, type Place, type Step } from './places';
import { shownCount, type Section } from './sections';

/** The keyboard's way to do what a drag does. */
function moveCommands({ sections, cursor, move, context }: Listing, isBoard: boolean): Command[] {
  const { issue, place } = cursor;
  const from = place && sections[place.section];
  if (!issue || !place || !from || !context.canEdit) return [];

  const moveTo = (to: Section, gap: number): void => {
    const hasMoved = move({ issueId: issue.id, fromKey: from.key, to, gap });
    if (hasMoved) cursor.reveal(issue.id, to.key);
  };
  const across = (step: Step): void => {
    const to = sections[place.section + step];
    if (!to) return;
    const nearEnd = step > 0 ? 0 : shownCount(to);
    moveTo(to, isBoard ? Math.min(place.index, shownCount(to)) : nearEnd);
  };
  const along = (step: Step): void => {
    if (from.issues[place.index + step]) moveTo(from, place.index + (step > 0 ? 2 : -1));
    else if (!isBoard) across(step);
  };

  const [previous, next] = isBoard ? ['left', 'right'] : ['to previous group', 'to next group'];
  return [
    { label: 'Move up', icon: ArrowUp, shortcuts: ['Alt ArrowUp'], run: () => along(-1) },
    { label: 'Move down', icon: ArrowDown, shortcuts: ['Alt ArrowDown'], run: () => along(1) },
    ...(from.takesIssues && sections.length > 1
      ? [
          {
            label: `Move ${previous}`,
            icon: ArrowLeft,
            shortcuts: ['Shift ArrowLeft'],
            run: () => across(-1),
          },
          {
            label: `Move ${next}`,
            icon: ArrowRight,
            shortcuts: ['Shift ArrowRight'],
            run: () => across(1),
          },
        ]
      : []),
  ];
}

/** Binds the keys of a list or board, and returns the sections of its context menu. */
export function useListingCommands(
  listing: Listing,
  { layout, change }: ViewOptions,
  closePeek: () => void,
): IssueCommand[][] {
  const { sections, cursor, peekId, context } = listing;
  const { issue, place } = cursor;
  const { canEdit, actions, peek } = context;
  const isBoard = layout === 'board';

  const [vacated, setVacated] = useState(place);
  if (place && (place.section !== vacated?.section || place.index !== vacated.index)) {
    setVacated(place);
  }

  /** Once the cursor's issue has gone, the one that slid into its place comes next. */
  function resume(): Place | undefined {
    const above = vacated && { ...vacated, index: vacated.index - 1 };
    return placeAlong(sections, above, 1) ?? placeAlong(sections, undefined, 1);
  }

  function go(find: typeof placeAcross, step: Step): void {
    const target = place ? find(sections, place, step) : resume();
    const section = target && sections[target.section];
    const found = target && section?.issues[target.index];
    if (!found) return;
    cursor.reveal(found.id, section?.key);
    if (peekId) change({ peek: found.id }, { replace: true });
  }

  const steps: Command[] = [
    { label: 'Next issue', shortcuts: ['J', 'ArrowDown'], run: () => go(placeAlong, 1) },
    { label: 'Previous issue', shortcuts: ['K', 'ArrowUp'], run: () => go(placeAlong, -1) },
  ];
  if (isBoard) {
    steps.push(
      { label: 'Next column', shortcuts: ['ArrowRight'], run: () => go(placeAcross, 1) },
      { label: 'Previous column', shortcuts: ['ArrowLeft'], run: () => go(placeAcross, -1) },
    );
  }
  if (peekId) steps.push({ label: 'Close the preview', shortcuts: ['Escape'], run: closePeek });

  function menuSections(): IssueCommand[][] {
    if (!issue) return [];
    const isPeeked = issue.id === peekId;
    const subject = { issue, canEdit, actions, onDeleted: isPeeked ? closePeek : undefined };
    const opening = [
      {
        label: 'Open issue',
        icon: Maximize2,
        shortcuts: ['Enter'],
        run: () => actions.open(issue),
      },
      {
        label: isPeeked ? 'Close preview' : 'Preview issue',
        icon: PanelRight,
        shortcuts: ['Space'],
        run: isPeeked ? closePeek : () => peek(issue.id),
      },
    ];
    return [
      opening,
      propertyCommands(subject),
      moveCommands(listing, isBoard),
      wholeIssueCommands(subject),
    ];
  }

  const menu = menuSections();
  useCommands([...menu.flat(), ...steps.map((step) => ({ ...step, isHidden: true }))]);
  return menu;
}
