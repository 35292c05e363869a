import { Member, PRIVATE_PAGE, type Page } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { FileText, Lock } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { ContextMenu } from '../../ui/context-menu';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { PageMenu, PageMenuItems } from './page-menu';
import { pageTitle } from './page-title';
import { usePageActions, type PageActions } from './use-page-actions';

const ROW_HEIGHT = 36;

export function PageList({ pages }: { pages: readonly Page[] }): ReactElement {
  const actions = usePageActions();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- its result is read afresh in each render
  const virtualizer = useVirtualizer({
    count: pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const shown = virtualizer.getVirtualItems();

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto">
      <ul
        aria-label="Pages"
        style={{ height: virtualizer.getTotalSize(), paddingTop: shown[0]?.start }}
      >
        {shown.map(({ index }) => {
          const page = pages[index];
          return page && <PageRow key={page.id} page={page} actions={actions} />;
        })}
      </ul>
      {actions.dialog}
    </div>
  );
}

function PageRow({ page, actions }: { page: Page; actions: PageActions }): ReactElement {
  const { slug } = useSession();
  const owner = useRow(Member, page.owned_by);
  return (
    <ContextMenu items={<PageMenuItems page={page} actions={actions} />}>
      <li className="flex h-row items-center pe-2.5 hover:bg-hover data-[state=open]:bg-hover">
        <Link
          to="/$slug/projects/$projectId/pages/$pageId"
          params={{ slug, projectId: page.project_id, pageId: page.id }}
          className="flex h-full min-w-0 flex-1 items-center gap-2.5 ps-4 pe-2 -outline-offset-2"
        >
          <FileText className="text-third" />
          <span dir="auto" className={clsx('truncate font-medium', !page.name && 'text-third')}>
            {pageTitle(page)}
          </span>
          {page.access === PRIVATE_PAGE && (
            <Chip icon={<Lock />} className="shrink-0">
              Private
            </Chip>
          )}
          <span className="ms-auto flex shrink-0 items-center gap-2 ps-2 text-sm text-second">
            <MemberAvatar userId={page.owned_by} />
            <span aria-hidden className="w-32 truncate max-sm:hidden">
              {owner?.display_name}
            </span>
          </span>
          <TimeAgo time={page.updated_at} className="w-16 shrink-0 text-end text-sm text-third" />
        </Link>
        <PageMenu page={page} actions={actions} />
      </li>
    </ContextMenu>
  );
}
