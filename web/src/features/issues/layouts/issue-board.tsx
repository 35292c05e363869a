import clsx from 'clsx';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { QuickAdd } from '../create/quick-add';
import { EDGE, layOutColumns } from './board-columns';
import { cardRows } from './card-heights';
import { IssueCard } from './issue-card';
import { LaneBoard } from './lane-board';
import type { Listing } from './listing';
import { placeAcross, placeDownLanes } from './places';
import { heightOf } from './row-stack';
import { SectionHeading } from './section-heading';
import { SectionIssues } from './section-issues';
import type { Section } from './sections';
import { endOf, isInView } from './spans';
import { useSectionDrop } from './use-section-drop';
import { useSteps } from './use-steps';
import { useDragScroll, useReveal, useViewport } from '../../../ui/use-viewport';

export function IssueBoard({ listing }: { listing: Listing }): ReactElement {
  const { sections, columns, lanes, query } = listing;
  useSteps(listing, {
    along: lanes && ((from, step) => placeDownLanes(sections, from, step, columns.length)),
    across: (from, step) => placeAcross(sections, from, step, columns.length),
  });
  const key = JSON.stringify(query);
  return lanes ? (
    <LaneBoard key={key} listing={listing} lanes={lanes} />
  ) : (
    <ColumnBoard key={key} listing={listing} />
  );
}

/** Without sub-groups, each column scrolls by itself. */
function ColumnBoard({ listing }: { listing: Listing }): ReactElement {
  const { sections, cursor, addingTo } = listing;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const viewport = useViewport(scroller, 'horizontal');
  useDragScroll(scroller, 'horizontal');
  const spans = layOutColumns(sections, viewport.size);

  // A board whose first columns are empty would otherwise open with no card in sight.
  const filled = spans.find(({ position }) => sections[position]?.count);
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    if (hasOpened.current || !scroller || viewport.size === 0) return;
    hasOpened.current = true;
    if (filled && filled.start + filled.size > viewport.size)
      scroller.scrollTo({ left: filled.start - EDGE });
  }, [scroller, viewport.size, filled]);

  const revealed = cursor.isRevealing ? cursor.place : undefined;
  const target = revealed && spans[revealed.section];
  useReveal(scroller, 'horizontal', target && target.start - EDGE, (target?.size ?? 0) + 2 * EDGE);

  return (
    <div ref={setScroller} className="min-h-0 flex-1 overflow-x-auto overflow-y-hidden">
      <div className="relative h-full" style={{ width: endOf(spans) + EDGE }}>
        {spans.map((span) => {
          const section = sections[span.position];
          if (!section || (!isInView(span, viewport) && section.key !== addingTo)) return null;
          return (
            <BoardColumn
              key={section.key}
              listing={listing}
              section={section}
              left={span.start}
              width={span.size}
              revealedIndex={span === target ? revealed?.index : undefined}
            />
          );
        })}
      </div>
    </div>
  );
}

interface BoardColumnProps {
  listing: Listing;
  section: Section;
  left: number;
  width: number;
  revealedIndex: number | undefined;
}

function BoardColumn({
  listing,
  section,
  left,
  width,
  revealedIndex,
}: BoardColumnProps): ReactElement {
  const rows = cardRows(listing.context, section.issues, width);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const viewport = useViewport(scroller, 'vertical');
  useDragScroll(scroller, 'vertical');
  const { setArea, gap, isLit } = useSectionDrop(listing, section, rows);
  useReveal(
    scroller,
    'vertical',
    revealedIndex && rows.topOf(revealedIndex),
    heightOf(rows, revealedIndex ?? 0),
  );
  const { isCollapsed } = section;

  return (
    <div
      ref={setArea}
      data-group-key={section.key}
      className={clsx(
        'absolute top-2 bottom-0 flex flex-col rounded-t-lg',
        isLit && 'bg-selection',
      )}
      style={{ left, width }}
    >
      <SectionHeading
        listing={listing}
        group={section}
        className={
          isCollapsed
            ? 'my-1 me-2 min-h-0 flex-1 rounded-lg bg-app ps-2 pe-1 [writing-mode:vertical-lr]'
            : 'h-8 ps-2.5 pe-1'
        }
      />
      {listing.addingTo === section.key && (
        <QuickAdd
          listing={listing}
          groupKey={section.key}
          onAdded={() => scroller?.scrollTo({ top: 0 })}
          className="m-1 h-10 rounded-lg border bg-raised px-2.5 focus-within:border-accent"
        />
      )}
      {!isCollapsed && (
        <div
          ref={setScroller}
          className={clsx(
            'min-h-0 flex-1 overflow-y-auto',
            listing.selection.ids.size > 0 ? 'pb-16' : 'pb-2',
          )}
        >
          <SectionIssues
            listing={listing}
            section={section}
            item={IssueCard}
            rows={rows}
            start={viewport.start}
            end={viewport.end}
            dropGap={gap}
          />
        </div>
      )}
    </div>
  );
}
