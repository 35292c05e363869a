import type { ComponentType, ReactElement } from 'react';
import type { ItemProps } from './issue-item';
import type { Listing } from './listing';
import { shownCount, type Section } from './sections';

interface SectionIssuesProps {
  listing: Listing;
  section: Section;
  item: ComponentType<ItemProps>;
  itemHeight: number;
  /** The pixels to fill, counted from the section's first issue. */
  start: number;
  end: number;
  dropGap: number | undefined;
}

/** As tall as all of a section's issues, but holding only those in view. */
export function SectionIssues({
  listing: { sections, cursor, context, peekId },
  section,
  item: Item,
  itemHeight,
  start,
  end,
  dropGap,
}: SectionIssuesProps): ReactElement {
  const count = shownCount(section);
  const first = Math.max(0, Math.floor(start / itemHeight));
  const last = Math.max(first, Math.min(count, Math.ceil(end / itemHeight)));
  const { place, isRevealing } = cursor;
  const cursorIndex = place && sections[place.section] === section ? place.index : undefined;

  return (
    <div data-issue-rows className="relative" style={{ height: count * itemHeight }}>
      <ul aria-label={section.heading.label}>
        {section.issues.slice(first, last).map((issue, offset) => {
          const index = first + offset;
          return (
            <li
              key={issue.id}
              aria-posinset={index + 1}
              aria-setsize={section.count}
              className="absolute inset-x-0 contain-layout contain-size"
              style={{ top: index * itemHeight, height: itemHeight }}
            >
              <Item
                issue={issue}
                groupKey={section.key}
                context={context}
                isCursor={index === cursorIndex}
                isPeeked={issue.id === peekId}
                wantsFocus={index === cursorIndex && isRevealing}
              />
            </li>
          );
        })}
      </ul>
      {dropGap !== undefined && (
        <div
          className="pointer-events-none absolute inset-x-1 z-10 h-0.5 rounded-full bg-accent"
          style={{ top: Math.max(0, dropGap * itemHeight - 1) }}
        />
      )}
    </div>
  );
}
