import type { Page } from '@slipway/shared-types';
import clsx from 'clsx';
import { useMemo, useState, type ReactElement } from 'react';
import { useCommands, type Command } from '../../ui/commands';
import { FavoriteStar } from '../favorites/favorite-star';
import { useWorkRights } from '../members/use-work-rights';
import { forPalette } from './page-commands';
import { PageMenu } from './page-menu';
import { PageRow } from './page-row';
import type { PageOrder } from './page-search';
import { pageTitle } from './page-title';
import { rowCommands } from './row-commands';
import { RowDetails } from './row-details';
import { flatRows, treeRows, type TreeRow } from './tree-rows';
import { useOpenPages } from './use-open-pages';
import { usePageActions } from './use-page-actions';
import { useRowWindow } from './use-row-window';

const ROW_HEIGHT = 36;

interface PageListProps {
  pages: readonly Page[];
  order: PageOrder;
  /** What a search or a filter found is not folded away under its parents. */
  isFlat: boolean;
  excerpts: ReadonlyMap<string, string | null>;
}

export function PageList({ pages, order, isFlat, excerpts }: PageListProps): ReactElement {
  const rights = useWorkRights();
  const actions = usePageActions();
  const { isOpen, setOpen } = useOpenPages();
  const rows = useMemo(
    () => (isFlat ? flatRows(pages) : treeRows(pages, isOpen)),
    [pages, isFlat, isOpen],
  );
  const [cursorId, setCursorId] = useState<string>();
  const at = rows.findIndex(({ page }) => page.id === cursorId);
  const current = rows[at];
  const { setScroller, scroller, style, shown } = useRowWindow(rows, ROW_HEIGHT, at);
  const isManual = order === 'sort_order' && !isFlat;

  function goTo(id: string | undefined): void {
    if (!id) return;
    setCursorId(id);
    const link = scroller?.querySelector<HTMLElement>(`[data-page="${id}"] > a`);
    // A row far away is not rendered yet, and Enter must not open the one that had the focus.
    (link ?? scroller)?.focus({ preventScroll: true });
  }
  const key = (label: string, shortcuts: string[], run: () => void): Command => ({
    label,
    shortcuts,
    run,
    isHidden: true,
  });
  const onRow = (row: TreeRow): Command[] => [
    key('Open the page', ['Enter'], () => actions.open(row.page)),
    key('Show sub-pages', ['ArrowRight'], () =>
      row.isOpen ? goTo(row.children[0]?.id) : setOpen([row.page.id], true),
    ),
    key('Hide sub-pages', ['ArrowLeft'], () =>
      row.isOpen ? setOpen([row.page.id], false) : goTo(row.path.at(-1)),
    ),
    ...forPalette(rowCommands(row, rights, actions, isManual), pageTitle(row.page)),
  ];
  useCommands([
    key('Next page', ['J', 'ArrowDown'], () => goTo(rows[at + 1]?.page.id)),
    key('Previous page', ['K', 'ArrowUp'], () => goTo(rows[Math.max(0, at - 1)]?.page.id)),
    ...(current ? onRow(current) : []),
  ]);

  return (
    <div ref={setScroller} tabIndex={-1} className="min-h-0 flex-1 overflow-y-auto outline-none">
      <ul aria-label="Pages" style={style}>
        {shown.map((row) => {
          const { page } = row;
          const commands = (): Command[][] => rowCommands(row, rights, actions, isManual);
          const time = order.endsWith('created_at') ? 'created_at' : 'updated_at';
          return (
            <PageRow
              key={page.id}
              {...{ row, isManual, actions, commands }}
              indent={20}
              onToggle={() => setOpen([page.id], !row.isOpen)}
              onFocus={() => setCursorId(page.id)}
              className={clsx('group h-row pe-2.5 font-medium', row === current && 'bg-hover')}
              details={<RowDetails row={row} excerpt={excerpts.get(page.id)} time={time} />}
              buttons={
                <>
                  <FavoriteStar kind="page" id={page.id} />
                  <PageMenu page={page} commands={commands} />
                </>
              }
            />
          );
        })}
      </ul>
    </div>
  );
}
