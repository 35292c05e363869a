import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { QuickAdd } from '../create/quick-add';
import { IssueRow, ROW_HEIGHT } from './issue-row';
import type { Listing } from './listing';
import { evenRows } from './row-stack';
import { SectionHeading } from './section-heading';
import { SectionIssues } from './section-issues';
import { shownCount, type Section } from './sections';
import { useSectionDrop } from './use-section-drop';
import { useSteps } from './use-steps';
import { useDragScroll, useReveal, useViewport, type Viewport } from '../../../ui/use-viewport';

const HEADING_HEIGHT = 32;

/** Where a section is, in pixels from the top of the list. */
interface Span {
  section: Section;
  top: number;
  rowsTop: number;
  bottom: number;
}

function layOut({ sections, addingTo }: Listing): Span[] {
  let bottom = 0;
  return sections.map((section) => {
    const top = bottom;
    const rowsTop = top + HEADING_HEIGHT + (section.key === addingTo ? ROW_HEIGHT : 0);
    bottom = rowsTop + shownCount(section) * ROW_HEIGHT;
    return { section, top, rowsTop, bottom };
  });
}

export function IssueList({ listing }: { listing: Listing }): ReactElement {
  useSteps(listing);
  return <ScrollingList key={JSON.stringify(listing.query)} listing={listing} />;
}

function ScrollingList({ listing }: { listing: Listing }): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const viewport = useViewport(scroller, 'vertical');
  useDragScroll(scroller, 'vertical');
  const spans = layOut(listing);

  const { place, isRevealing } = listing.cursor;
  const span = place && isRevealing ? spans[place.section] : undefined;
  // The heading sticks to the top, so a row is in view only with room for that above it.
  const revealTop = place && span && span.top + place.index * ROW_HEIGHT;
  useReveal(scroller, 'vertical', revealTop, (span ? span.rowsTop - span.top : 0) + ROW_HEIGHT);

  const inView = spans.filter(
    ({ section, top, bottom }) =>
      (bottom > viewport.start && top < viewport.end) || section.key === listing.addingTo,
  );
  return (
    <div
      ref={setScroller}
      className={clsx(
        '@container min-h-0 flex-1 scroll-pt-8 overflow-y-auto',
        listing.selection.ids.size > 0 && 'pb-16',
      )}
    >
      <div className="relative" style={{ height: spans.at(-1)?.bottom }}>
        {inView.map((shown) => (
          <ListSection
            key={shown.section.key}
            listing={listing}
            span={shown}
            viewport={viewport}
            onAdded={() => scroller?.scrollTo({ top: Math.min(scroller.scrollTop, shown.top) })}
          />
        ))}
      </div>
    </div>
  );
}

interface ListSectionProps {
  listing: Listing;
  span: Span;
  viewport: Viewport;
  onAdded: () => void;
}

function ListSection({ listing, span, viewport, onAdded }: ListSectionProps): ReactElement {
  const { section, top, rowsTop, bottom } = span;
  const rows = evenRows(ROW_HEIGHT);
  const { setArea, gap, isLit } = useSectionDrop(listing, section, rows);
  return (
    <div
      ref={setArea}
      data-group-key={section.key}
      className={clsx('absolute inset-x-0', isLit && 'bg-selection')}
      style={{ top, height: bottom - top }}
    >
      <div className="sticky top-0 z-10">
        <SectionHeading
          listing={listing}
          group={section}
          className={clsx('h-8 ps-4 pe-3', isLit ? 'bg-selection' : 'bg-app')}
        />
        {listing.addingTo === section.key && (
          <QuickAdd
            listing={listing}
            groupKey={section.key}
            onAdded={onAdded}
            className="h-row border-b bg-surface px-4 focus-within:border-accent"
          />
        )}
      </div>
      <SectionIssues
        listing={listing}
        section={section}
        item={IssueRow}
        rows={rows}
        start={viewport.start - rowsTop}
        end={viewport.end - rowsTop}
        dropGap={gap}
      />
    </div>
  );
}
