import clsx from 'clsx';
import { ChevronsLeftRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '../../../ui/icon-button';
import { QuickAdd } from '../create/quick-add';
import { EDGE, layOutColumns } from './board-columns';
import { cardRows } from './card-heights';
import { IssueCard } from './issue-card';
import type { Listing } from './listing';
import { heightOf, type RowStack } from './row-stack';
import { AddButton, GroupTitle } from './section-heading';
import { SectionIssues } from './section-issues';
import { shownCount, type Group, type Section } from './sections';
import { endOf, isInView, layOut, type Span } from './spans';
import { useSectionDrop } from './use-section-drop';
import { useDragScroll, useReveal, useViewport, type Viewport } from '../../../ui/use-viewport';

const COLUMN_HEADING = 40;
const LANE_HEADING = 32;
/** Below a lane's longest cell: room to drop an issue, or to add one. */
const LANE_FOOT = 48;
/** A lane's height depends on all of its cards, in view or not. */
const MOST_SIZED = 1000;

/** A board with sub-groups. It scrolls as a whole, and holds only the cells that are in view. */
export function LaneBoard({
  listing,
  lanes,
}: {
  listing: Listing;
  lanes: readonly Group[];
}): ReactElement {
  const { sections, columns, cursor, addingTo } = listing;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const across = useViewport(scroller, 'horizontal');
  const down = useViewport(scroller, 'vertical');
  useDragScroll(scroller, 'all');

  const cellsOf = (lane: number): Section[] =>
    sections.slice(lane * columns.length, (lane + 1) * columns.length);
  const columnSpans = layOutColumns(columns, across.size);
  const rowsOf = (cell: Section, column: number): RowStack =>
    cardRows(
      listing.context,
      cell.issues,
      columnSpans[column]?.size ?? 0,
      listing.groups.total > MOST_SIZED,
    );
  const laneSpans = layOut(lanes, COLUMN_HEADING, (lane, position) => {
    const heights = cellsOf(position).map((cell, at) => rowsOf(cell, at).topOf(shownCount(cell)));
    return LANE_HEADING + (lane.isCollapsed ? 1 : Math.max(0, ...heights) + LANE_FOOT);
  });

  const place = cursor.isRevealing ? cursor.place : undefined;
  const column = place && columnSpans[place.section % columns.length];
  const lane = place && laneSpans[Math.floor(place.section / columns.length)];
  useReveal(scroller, 'horizontal', column && column.start - EDGE, (column?.size ?? 0) + 2 * EDGE);
  // Both headings stick to the top, so a card is in view only with room for them above it.
  const revealed = place && sections[place.section];
  const rows = revealed && column && rowsOf(revealed, column.position);
  const top = place && rows && lane && lane.start - COLUMN_HEADING + rows.topOf(place.index);
  const card = place && rows ? heightOf(rows, place.index) : 0;
  useReveal(scroller, 'vertical', top, COLUMN_HEADING + LANE_HEADING + card);

  return (
    <div ref={setScroller} className="min-h-0 flex-1 overflow-auto">
      <div
        className="relative min-w-full"
        style={{ width: endOf(columnSpans) + EDGE, height: endOf(laneSpans) }}
      >
        <div className="sticky top-0 z-20 bg-surface" style={{ height: COLUMN_HEADING }}>
          {columnSpans
            .filter((span) => isInView(span, across))
            .map((span) => (
              <ColumnHeading key={span.item.key} listing={listing} span={span} />
            ))}
        </div>
        {laneSpans.map((span) => {
          const cells = cellsOf(span.position);
          if (!isInView(span, down) && !cells.some(({ key }) => key === addingTo)) return null;
          return (
            <div
              key={span.item.key}
              data-lane-key={span.item.key}
              className="absolute inset-x-0"
              style={{ top: span.start, height: span.size }}
            >
              <div
                className="sticky z-10 flex bg-app"
                style={{ top: COLUMN_HEADING, height: LANE_HEADING }}
              >
                <GroupTitle
                  listing={listing}
                  group={span.item}
                  level="sub_group_by"
                  className="sticky start-0 max-w-80 px-4.5"
                />
              </div>
              {!span.item.isCollapsed &&
                columnSpans.map((columnSpan) => {
                  const cell = cells[columnSpan.position];
                  if (!cell || (!isInView(columnSpan, across) && cell.key !== addingTo))
                    return null;
                  return (
                    <Cell
                      key={cell.key}
                      listing={listing}
                      cell={cell}
                      column={columnSpan}
                      rows={rowsOf(cell, columnSpan.position)}
                      top={span.start + LANE_HEADING}
                      viewport={down}
                    />
                  );
                })}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function ColumnHeading({ listing, span }: { listing: Listing; span: Span<Group> }): ReactElement {
  const { key, heading, isCollapsed } = span.item;
  return (
    <div
      className="absolute inset-y-1 flex items-center justify-center"
      style={{ left: span.start, width: span.size }}
    >
      {isCollapsed ? (
        <IconButton
          label={`Expand ${heading.label}`}
          onClick={() => listing.toggleCollapsed('group_by', key)}
        >
          {heading.icon ?? <ChevronsLeftRight />}
        </IconButton>
      ) : (
        <GroupTitle listing={listing} group={span.item} className="h-full flex-1 ps-2.5 pe-1" />
      )}
    </div>
  );
}

interface CellProps {
  listing: Listing;
  cell: Section;
  column: Span<Group>;
  rows: RowStack;
  /** From the top of the board. */
  top: number;
  viewport: Viewport;
}

function Cell({ listing, cell, column, rows, top, viewport }: CellProps): ReactElement {
  const { setArea, gap, isLit } = useSectionDrop(listing, cell, rows);

  function foot(): ReactElement {
    if (cell.isCollapsed) return <p className="pt-2 text-center text-second">{cell.count || ''}</p>;
    if (listing.addingTo === cell.key) {
      return (
        <QuickAdd
          listing={listing}
          groupKey={cell.key}
          placement="last"
          className="m-1 h-9 rounded-lg border bg-raised px-2.5 focus-within:border-accent"
        />
      );
    }
    return (
      <AddButton
        listing={listing}
        group={cell}
        className="m-1 opacity-0 group-hover/cell:opacity-100 focus-visible:opacity-100 pointer-coarse:opacity-100"
      />
    );
  }

  return (
    <div
      ref={setArea}
      data-group-key={cell.key}
      className={clsx(
        'group/cell absolute bottom-0 flex flex-col rounded-lg',
        isLit && 'bg-selection',
      )}
      style={{ top: LANE_HEADING, left: column.start, width: column.size }}
    >
      <SectionIssues
        listing={listing}
        section={cell}
        item={IssueCard}
        rows={rows}
        start={viewport.start - top}
        end={viewport.end - top}
        dropGap={gap}
      />
      {foot()}
    </div>
  );
}
