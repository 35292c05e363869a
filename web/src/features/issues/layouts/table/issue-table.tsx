import { ALL, fieldOfProperty } from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useLayoutEffect, useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { useCommands } from '../../../../ui/commands';
import { useDragScroll, useReveal, useViewport, type Viewport } from '../../../../ui/use-viewport';
import { QuickAdd } from '../../create/quick-add';
import { itemProps } from '../issue-item';
import { ROW_HEIGHT } from '../issue-row';
import type { Listing } from '../listing';
import { evenRows } from '../row-stack';
import { useSectionDrop } from '../use-section-drop';
import { useSteps } from '../use-steps';
import { COLUMNS, customColumn, type Column } from './columns';
import { TableHeader } from './table-header';
import { TableRow } from './table-row';
import { useCells } from './use-cells';
import { useColumnWidths, type ColumnWidths } from './use-column-widths';

const HEADER_HEIGHT = 32;
const RESIZE_STEP = 16;

/** The same array for as long as the same columns show, so that rows need not render. */
function useColumns(listing: Listing): readonly Column[] {
  const ids = COLUMNS.flatMap(({ id, isShown }) => (isShown(listing) ? id : [])).join(' ');
  const { custom, fields } = listing.context;
  return useMemo(() => {
    const shown = COLUMNS.filter(({ id }) => ids.split(' ').includes(id));
    const own = custom.map((one) => customColumn(one, fields.of(fieldOfProperty(one)).label));
    // After the fields that people set, and before those that only record.
    return shown.toSpliced(shown.findLastIndex(({ edit }, at) => edit || at === 0) + 1, 0, ...own);
  }, [ids, custom, fields]);
}

/** The first column covers what scrolls under it, so it never takes all of a narrow screen. */
function templateOf(columns: readonly Column[], widths: ColumnWidths): CSSProperties {
  const [first, ...others] = columns.map((column) => `${widths.of(column)}px`);
  const tracks = [others.length > 0 ? `min(${first}, 60cqw)` : '100cqw', ...others];
  return { '--columns': tracks.join(' '), width: `calc(${tracks.join(' + ')})` } as CSSProperties;
}

/** The rows in view, and the cursor's wherever it is, as that one holds the focus. */
function rowsToRender({ start, end }: Viewport, count: number, cursor?: number): number[] {
  const first = Math.max(0, Math.floor((start - HEADER_HEIGHT) / ROW_HEIGHT));
  const length = Math.min(count, Math.ceil(end / ROW_HEIGHT)) - first;
  const rows = Array.from({ length }, (_, offset) => first + offset);
  if (cursor === undefined || rows.includes(cursor)) return rows;
  return cursor < first ? [cursor, ...rows] : [...rows, cursor];
}

function useResizeCommands(column: Column | undefined, widths: ColumnWidths): void {
  const resize = (step?: number) => (): void =>
    column && widths.set(column, step && widths.of(column) + step);
  useCommands([
    { label: 'Widen the column', shortcuts: ['Shift ArrowRight'], run: resize(RESIZE_STEP) },
    { label: 'Narrow the column', shortcuts: ['Shift ArrowLeft'], run: resize(-RESIZE_STEP) },
    { label: 'Reset the column’s width', run: resize() },
  ]);
}

export function IssueTable({ listing }: { listing: Listing }): ReactElement {
  const { cursor, selection, addingTo } = listing;
  const section = listing.sectionOf(ALL);
  const [grid, setGrid] = useState<HTMLElement | null>(null);
  const viewport = useViewport(grid, 'vertical');
  const columns = useColumns(listing);
  const widths = useColumnWidths(listing.options);
  const { cursorColumn, handlers } = useCells(listing, columns, grid);
  const { setArea, gap } = useSectionDrop(listing, section, evenRows(ROW_HEIGHT));
  useDragScroll(grid, 'vertical');
  useSteps(listing);
  useResizeCommands(columns[cursorColumn], widths);

  const queryText = JSON.stringify(listing.query);
  useLayoutEffect(() => {
    grid?.scrollTo({ top: 0 });
  }, [grid, queryText]);

  const [addedId, setAddedId] = useState<string>();
  if (addedId && !addingTo) setAddedId(undefined);
  const revealed = cursor.isRevealing ? cursor.place : addedId ? cursor.placeOf(addedId) : null;
  const revealTop = revealed ? revealed.index * ROW_HEIGHT : undefined;
  useReveal(grid, 'vertical', revealTop, HEADER_HEIGHT + ROW_HEIGHT);

  const cursorRow = cursor.place?.index;
  return (
    <>
      <div
        ref={setGrid}
        role="grid"
        aria-label="Issues"
        aria-multiselectable
        aria-rowcount={section.count + 1}
        {...handlers}
        className={clsx(
          '@container isolate min-h-0 flex-1 scroll-pt-8 overflow-auto overscroll-x-contain',
          selection.ids.size > 0 && 'pb-16',
        )}
      >
        <div ref={setArea} className="min-h-full min-w-full" style={templateOf(columns, widths)}>
          <TableHeader
            listing={listing}
            columns={columns}
            widths={widths}
            tabStop={cursorRow === undefined ? cursorColumn : undefined}
          />
          <div
            data-issue-rows
            className="relative"
            style={{ height: section.issues.length * ROW_HEIGHT }}
          >
            {rowsToRender(viewport, section.issues.length, cursorRow).map((index) => {
              const issue = section.issues[index];
              return (
                issue && (
                  <TableRow
                    key={issue.id}
                    {...itemProps(listing, issue, ALL)}
                    columns={columns}
                    index={index}
                    cursorColumn={index === cursorRow ? cursorColumn : undefined}
                  />
                )
              );
            })}
            {gap !== undefined && (
              <div
                className="pointer-events-none absolute inset-x-0 z-10 h-0.5 bg-accent"
                style={{ top: Math.max(0, gap * ROW_HEIGHT - 1) }}
              />
            )}
          </div>
        </div>
      </div>
      {listing.canAdd && <AddRow listing={listing} onAdded={setAddedId} />}
    </>
  );
}

interface AddRowProps {
  listing: Listing;
  onAdded: (issueId: string) => void;
}

function AddRow({ listing, onAdded }: AddRowProps): ReactElement {
  if (listing.addingTo) {
    return (
      <QuickAdd
        listing={listing}
        groupKey={ALL}
        placement="last"
        onAdded={onAdded}
        className="h-row border-t px-4 focus-within:border-accent"
      />
    );
  }
  return (
    <button
      type="button"
      onClick={() => listing.setAddingTo(ALL)}
      className="flex h-row shrink-0 items-center gap-2 border-t px-4 text-second -outline-offset-2 transition-colors hover:bg-hover hover:text-main"
    >
      <Plus />
      Add an issue
    </button>
  );
}
