import { callOf, can, compareText, createPage, newId, Page } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { FilePlus2, FileText, Search } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SearchBar } from '../../ui/search-bar';
import { searchItems } from '../../ui/text-search';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { PageList } from './page-list';
import { pageTitle } from './page-title';

function findPages(pages: readonly Page[], query: string): Page[] {
  const items = pages
    .toSorted((a, b) => compareText(b.updated_at, a.updated_at) || compareText(a.id, b.id))
    .map((page) => ({ label: pageTitle(page), page }));
  return searchItems(items, query).map(({ page }) => page);
}

export function PagesScreen(): ReactElement {
  const project = useCurrentProject();
  const { slug } = useSession();
  const { perform } = usePerform();
  const navigate = useNavigate();
  const canCreate = can.editProjectWork(useRights(), project.id);
  const pages = useRows(Page, { project_id: project.id });
  const [query, setQuery] = useState('');
  const found = useMemo(() => findPages(pages, query), [pages, query]);
  const searchBox = useRef<HTMLInputElement>(null);

  function create(): void {
    const id = newId();
    const call = callOf(createPage, { id, project_id: project.id });
    if (!perform(call, { label: 'Page created' })) return;
    void navigate({
      to: '/$slug/projects/$projectId/pages/$pageId',
      params: { slug, projectId: project.id, pageId: id },
    });
  }

  const search = (): void => searchBox.current?.focus();
  useCommands([
    ...(canCreate ? [{ label: 'New page', icon: FilePlus2, run: create }] : []),
    ...(pages.length > 0
      ? [{ label: 'Search pages', icon: Search, shortcuts: ['/'], run: search }]
      : []),
  ]);

  function content(): ReactElement {
    if (found.length > 0) return <PageList pages={found} />;
    if (pages.length > 0) {
      return (
        <EmptyState
          icon={<Search />}
          title="No page matches"
          text={`No title has “${query.trim()}” in it.`}
          action={<Button onClick={() => setQuery('')}>Clear search</Button>}
        />
      );
    }
    return (
      <EmptyState
        icon={<FileText />}
        title="No pages yet"
        text="Pages hold specs, notes and decisions. Everyone can write in one at the same time."
        action={canCreate && <Button onClick={create}>Write the first page</Button>}
      />
    );
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[project.name, 'Pages']} count={pages.length}>
        {canCreate && (
          <Button variant="primary" size="sm" onClick={create}>
            New page
          </Button>
        )}
      </ScreenHeader>
      {pages.length > 0 && (
        <SearchBar
          ref={searchBox}
          label="Search pages"
          placeholder="Search by title"
          value={query}
          onChange={setQuery}
        />
      )}
      {content()}
    </div>
  );
}
