import type { ComponentType, ReactElement } from 'react';
import { itemProps, type ItemProps } from './issue-item';
import type { Listing } from './listing';
import { heightOf, type RowStack } from './row-stack';
import { shownCount, type Section } from './sections';

interface SectionIssuesProps {
  listing: Listing;
  section: Section;
  item: ComponentType<ItemProps>;
  rows: RowStack;
  /** The pixels to fill, counted from the section's first issue. */
  start: number;
  end: number;
  dropGap: number | undefined;
}

/** As tall as all of a section's issues, but holding only those in view. */
export function SectionIssues({
  listing,
  section,
  item: Item,
  rows,
  start,
  end,
  dropGap,
}: SectionIssuesProps): ReactElement {
  const count = shownCount(section);
  const first = Math.max(0, Math.floor(rows.indexAt(start)));
  const last = Math.max(first, Math.min(count, Math.ceil(rows.indexAt(end))));

  return (
    <div data-issue-rows className="relative shrink-0" style={{ height: rows.topOf(count) }}>
      <ul aria-label={section.heading.label}>
        {section.issues.slice(first, last).map((issue, offset) => {
          const index = first + offset;
          return (
            <li
              key={issue.id}
              aria-posinset={index + 1}
              aria-setsize={section.count}
              className="absolute inset-x-0 contain-layout contain-size"
              style={{ top: rows.topOf(index), height: heightOf(rows, index) }}
            >
              <Item {...itemProps(listing, issue, section.key)} />
            </li>
          );
        })}
      </ul>
      {dropGap !== undefined && (
        <div
          className="pointer-events-none absolute inset-x-1 z-10 h-0.5 rounded-full bg-accent"
          style={{ top: Math.max(0, rows.topOf(dropGap) - 1) }}
        />
      )}
    </div>
  );
}
