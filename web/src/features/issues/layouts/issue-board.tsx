import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { QuickAdd } from '../create/quick-add';
import { CARD_HEIGHT, IssueCard } from './issue-card';
import type { Listing } from './listing';
import { SectionHeading } from './section-heading';
import { SectionIssues } from './section-issues';
import type { Section } from './sections';
import { useSectionDrop } from './use-section-drop';
import { useReveal, useViewport } from './use-viewport';

const NARROWEST_COLUMN = 236;
const WIDEST_COLUMN = 340;
const EDGE = 8;

export function IssueBoard({ listing }: { listing: Listing }): ReactElement {
  const { sections, cursor, addingTo } = listing;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const viewport = useViewport(scroller, 'horizontal');
  const share = Math.floor((viewport.size - 2 * EDGE) / sections.length);
  const width = Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, share));

  const revealed = cursor.isRevealing ? cursor.place : undefined;
  useReveal(scroller, 'horizontal', revealed && revealed.section * width, width + 2 * EDGE);

  return (
    <div ref={setScroller} className="min-h-0 flex-1 overflow-x-auto overflow-y-hidden">
      <div className="relative h-full" style={{ width: sections.length * width + 2 * EDGE }}>
        {sections.map((section, position) => {
          const left = EDGE + position * width;
          const isInView = left + width > viewport.start && left < viewport.end;
          if (!isInView && section.key !== addingTo) return null;
          return (
            <BoardColumn
              key={section.key}
              listing={listing}
              section={section}
              left={left}
              width={width}
              revealedIndex={revealed?.section === position ? revealed.index : undefined}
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
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const viewport = useViewport(scroller, 'vertical');
  const { setArea, gap, isLit } = useSectionDrop(listing, section, CARD_HEIGHT);
  useReveal(scroller, 'vertical', revealedIndex && revealedIndex * CARD_HEIGHT, CARD_HEIGHT);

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
      <SectionHeading listing={listing} section={section} className="h-8 ps-2.5 pe-1" />
      {listing.addingTo === section.key && (
        <QuickAdd
          query={listing.query}
          groupKey={section.key}
          onAdded={() => scroller?.scrollTo({ top: 0 })}
          onClose={() => listing.setAddingTo(undefined)}
          className="m-1 h-10 rounded-lg border bg-raised px-2.5 focus-within:border-accent"
        />
      )}
      <div ref={setScroller} className="min-h-0 flex-1 overflow-y-auto pb-2">
        <SectionIssues
          listing={listing}
          section={section}
          item={IssueCard}
          itemHeight={CARD_HEIGHT}
          start={viewport.start}
          end={viewport.end}
          dropGap={gap}
        />
      </div>
    </div>
  );
}
