import { can, Page, pagesAbove } from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { useWorkRights } from '../members/use-work-rights';
import { canAddSubPage } from './page-commands';
import { PageMarks } from './page-marks';
import { PageRow } from './page-row';
import { comparePages } from './page-search';
import { pageTitle } from './page-title';
import { rowCommands } from './row-commands';
import { treeRows } from './tree-rows';
import { useOpenPages } from './use-open-pages';
import { usePageActions } from './use-page-actions';
import { usePageHome } from './use-page-home';
import { useRowWindow } from './use-row-window';

const ROW_HEIGHT = 28;

/** All pages of the project or the wiki, beside the open one. */
export function PageTree({ current }: { current: Page | undefined }): ReactElement {
  const { projectId, listName } = usePageHome();
  const { replica } = useSession().client;
  const rights = useWorkRights();
  const actions = usePageActions();
  const { isOpen, setOpen } = useOpenPages();
  const pages = useRows(Page, { project_id: projectId, archived_at: null });
  const rows = useMemo(
    () => treeRows(pages.toSorted(comparePages('sort_order')), isOpen),
    [pages, isOpen],
  );
  const at = rows.findIndex(({ page }) => page.id === current?.id);
  const { setScroller, style, shown } = useRowWindow(rows, ROW_HEIGHT, at);

  const trail = current
    ? pagesAbove(replica, current)
        .map(({ id }) => id)
        .join()
    : '';
  useEffect(() => {
    if (trail) setOpen(trail.split(','), true);
  }, [trail, current?.id, setOpen]);

  return (
    <nav aria-label="Page tree" className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex h-header shrink-0 items-center justify-between border-b ps-4 pe-2 font-medium text-second">
        {listName}
        {can.createPage(rights, projectId) && (
          <IconButton label="Add a page" onClick={() => actions.create(projectId)}>
            <Plus />
          </IconButton>
        )}
      </div>
      <div ref={setScroller} className="my-1.5 min-h-0 flex-1 overflow-y-auto px-1.5">
        <ul style={style}>
          {shown.map((row) => {
            const { page } = row;
            const add = canAddSubPage(rights, page) && (
              <IconButton
                label={`Add a page inside ${pageTitle(page)}`}
                className="not-group-focus-within/row:not-group-hover/row:hidden"
                onClick={() => actions.create(projectId, { parent_id: page.id })}
              >
                <Plus />
              </IconButton>
            );
            return (
              <PageRow
                key={page.id}
                row={row}
                indent={12}
                isManual
                actions={actions}
                commands={() => rowCommands(row, rights, actions, true)}
                onToggle={() => setOpen([page.id], !row.isOpen)}
                className={clsx(
                  'h-7 rounded-md',
                  page.id === current?.id ? 'bg-hover font-medium' : 'text-second',
                )}
                details={<PageMarks page={page} />}
                buttons={add}
              />
            );
          })}
        </ul>
      </div>
    </nav>
  );
}
