import { useState, type ReactElement } from 'react';
import { useReveal, useViewport } from '../../../../ui/use-viewport';
import { QuickAdd } from '../../create/quick-add';
import type { Listing } from '../listing';
import { evenRows } from '../row-stack';
import { SectionIssues } from '../section-issues';
import type { Section } from '../sections';
import { CalendarItem, ITEM_HEIGHT } from './calendar-item';

/** All the issues of a day, or those without one, scrolling, under the quick-add field. */
export function DayList({
  listing,
  section,
}: {
  listing: Listing;
  section: Section;
}): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const { start, end } = useViewport(scroller, 'vertical');
  const { place, isRevealing } = listing.cursor;
  const isHere = place && isRevealing && listing.sections[place.section]?.key === section.key;
  useReveal(scroller, 'vertical', isHere ? place.index * ITEM_HEIGHT : undefined, ITEM_HEIGHT);

  return (
    <>
      {listing.addingTo === section.key && (
        <QuickAdd
          listing={listing}
          groupKey={section.key}
          onAdded={() => scroller?.scrollTo({ top: 0 })}
          className="mb-1 h-8 border-y px-2.5"
        />
      )}
      <div ref={setScroller} className="min-h-0 flex-auto overflow-y-auto">
        <SectionIssues
          {...{ listing, section, start, end }}
          item={CalendarItem}
          rows={evenRows(ITEM_HEIGHT)}
          dropGap={undefined}
        />
      </div>
    </>
  );
}
