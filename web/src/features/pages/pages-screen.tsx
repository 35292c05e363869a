import { can, Page } from '@slipway/shared-types';
import { Link, useNavigate } from '@tanstack/react-router';
import { BookOpen, FileUp, Search, Trash2 } from 'lucide-react';
import { useEffect, useRef, type DragEvent, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { useToday } from '../../data/use-today';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { SearchBar } from '../../ui/search-bar';
import { SkeletonRows } from '../../ui/skeleton';
import { useWorkRights } from '../members/use-work-rights';
import { useServerSearch } from '../search/use-server-search';
import { ScreenHeader } from '../workspaces/screen-header';
import { preloadImport } from './lazy-parts';
import { NoPages } from './no-pages';
import { PageFilters } from './page-filters';
import { trashLink } from './page-link';
import { PageList } from './page-list';
import { pageRequests } from './page-requests';
import { arrangePages, isInTab, isNarrowed, NO_FILTERS, USUAL_ORDER } from './page-search';
import { usePageActions } from './use-page-actions';
import { usePageHome } from './use-page-home';
import { usePagesSearch } from './use-pages-search';

const MOST_TEXT_MATCHES = 100;

export function PagesScreen(): ReactElement {
  const { projectId, above, listName } = usePageHome();
  const { slug } = useSession();
  const navigate = useNavigate();
  const actions = usePageActions();
  const canCreate = can.createPage(useWorkRights(), projectId);
  const pages = useRows(Page, { project_id: projectId });
  const [search, choose] = usePagesSearch(projectId);
  const inText = useServerSearch(search.q ?? '', MOST_TEXT_MATCHES, { pagesOf: projectId });
  const excerpts = new Map(inText.pages.map(({ id, excerpt }) => [id, excerpt]));
  const found = arrangePages(pages, search, excerpts, useToday());
  const searchBox = useRef<HTMLInputElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const isPrivate = search.tab === 'private';
  const trash = trashLink(slug, projectId);
  useEffect(() => (canCreate ? preloadImport() : undefined), [canCreate]);

  const create = (): void => actions.create(projectId, { isPrivate });
  const importFiles = (files?: File[]): void =>
    pageRequests.emit({ kind: 'import', projectId, parentId: null, isPrivate, files });
  function takeFiles(event: DragEvent): void {
    if (!canCreate || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') importFiles([...event.dataTransfer.files]);
  }

  const focusSearch = (): void => searchBox.current?.focus();
  useCommands([
    ...(pages.length > 0
      ? [{ label: 'Search pages', icon: Search, shortcuts: ['/'], run: focusSearch }]
      : []),
    ...(canCreate
      ? [
          { label: 'Import Markdown files', icon: FileUp, run: () => importFiles() },
          { label: 'Deleted pages', icon: Trash2, run: () => void navigate(trash) },
        ]
      : []),
  ]);

  function content(): ReactElement {
    if (found.length > 0) {
      const order = search.order_by ?? USUAL_ORDER;
      return <PageList pages={found} isFlat={isNarrowed(search)} {...{ order, excerpts }} />;
    }
    if (pages.some((page) => isInTab(page, search.tab))) {
      if (inText.isWaiting) return <SkeletonRows count={3} />;
      const clear = (): void => choose({ ...NO_FILTERS, q: undefined });
      return (
        <EmptyState
          icon={<Search />}
          title="No page matches"
          action={<Button onClick={clear}>Clear search and filters</Button>}
        />
      );
    }
    if (!projectId && !canCreate) {
      return (
        <EmptyState
          icon={<BookOpen />}
          title="The wiki is for members"
          text="As a guest, you can read the pages of the projects that you are in."
        />
      );
    }
    const steps = canCreate ? { create, importFiles: () => importFiles() } : undefined;
    return <NoPages tab={search.tab} steps={steps} />;
  }

  return (
    <div
      ref={screen}
      className="flex min-h-0 min-w-0 flex-1 flex-col"
      onDragOver={takeFiles}
      onDrop={takeFiles}
    >
      <ScreenHeader crumbs={[...above, listName]} count={found.length}>
        {canCreate && (
          <>
            <IconButton asChild label="Deleted items">
              <Link {...trash}>
                <Trash2 />
              </Link>
            </IconButton>
            <Button size="sm" icon={<FileUp />} onClick={() => importFiles()}>
              Import
            </Button>
            <Button variant="primary" size="sm" onClick={create}>
              New page
            </Button>
          </>
        )}
      </ScreenHeader>
      {pages.length > 0 && (
        <>
          <PageFilters {...{ projectId, pages, search, choose }} />
          <SearchBar
            ref={searchBox}
            label="Search pages"
            placeholder="Search titles and text"
            value={search.q ?? ''}
            onChange={(q) => choose({ q: q || undefined })}
            onLeave={() => screen.current?.querySelector<HTMLElement>('[data-page] > a')?.focus()}
          />
        </>
      )}
      {content()}
      {inText.notice && (
        <p role="status" className="border-t px-4 py-2 text-sm text-second">
          {inText.notice}
        </p>
      )}
    </div>
  );
}
