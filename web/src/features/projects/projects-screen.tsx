import { can } from '@slipway/shared-types';
import { LayoutGrid, Plus, Search } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SearchBar } from '../../ui/search-bar';
import { ScreenHeader } from '../workspaces/screen-header';
import { showOverlay } from '../workspaces/shell-overlay';
import { FILTER_NAMES, NO_FILTERS } from './listing/arrange-projects';
import { ProjectBoard } from './listing/project-board';
import { FilterChips } from './listing/project-filters';
import { ProjectGallery } from './listing/project-gallery';
import { ProjectTable } from './listing/project-table';
import { ProjectTimeline } from './listing/project-timeline';
import { ProjectToolbar } from './listing/project-toolbar';
import { useProjectListing, type ProjectListing } from './listing/use-project-listing';

const LAYOUTS = {
  gallery: ProjectGallery,
  board: ProjectBoard,
  table: ProjectTable,
  timeline: ProjectTimeline,
};

const create = (): void => showOverlay('create-project');

export function ProjectsScreen(): ReactElement {
  const [query, setQuery] = useState('');
  const searchBox = useRef<HTMLInputElement>(null);
  const listing = useProjectListing(query);
  const canCreate = can.createProject(useRights());
  const Layout = LAYOUTS[listing.choices.layout];
  const search = (): void => searchBox.current?.focus();
  useCommands([{ label: 'Search projects', icon: Search, run: search }]);

  return (
    <>
      <ScreenHeader crumbs={['Projects']} count={listing.projects.length}>
        {canCreate && (
          <Button size="sm" variant="primary" onClick={create}>
            New project
          </Button>
        )}
      </ScreenHeader>
      {listing.total === 0 ? (
        <EmptyState
          icon={<LayoutGrid />}
          title="No projects yet"
          text={
            canCreate
              ? 'A project holds the issues and pages of one product or team.'
              : 'As a guest you see the projects that an admin adds you to.'
          }
          action={
            canCreate && (
              <Button icon={<Plus />} onClick={create}>
                Create the first project
              </Button>
            )
          }
        />
      ) : (
        <>
          <ProjectToolbar listing={listing} />
          <SearchBar ref={searchBox} label="Search projects" value={query} onChange={setQuery} />
          <FilterChips listing={listing} />
          {listing.projects.length > 0 ? (
            <Layout listing={listing} />
          ) : (
            <NoMatch listing={listing} query={query} onClearQuery={() => setQuery('')} />
          )}
        </>
      )}
    </>
  );
}

interface NoMatchProps {
  listing: ProjectListing;
  query: string;
  onClearQuery(): void;
}

function NoMatch({
  listing: { choices, choose, members },
  query,
  onClearQuery,
}: NoMatchProps): ReactElement {
  const isNarrowed = query.trim() !== '' || FILTER_NAMES.some((name) => choices[name].length > 0);
  function clear(): void {
    onClearQuery();
    choose(NO_FILTERS);
  }
  return (
    <EmptyState
      icon={<Search />}
      title={
        isNarrowed || members.size > 0 || choices.scope === 'all_projects'
          ? 'No project matches'
          : 'You have not joined a project yet'
      }
      action={
        <>
          {isNarrowed && <Button onClick={clear}>Clear search and filters</Button>}
          {choices.scope === 'my_projects' && (
            <Button onClick={() => choose({ scope: 'all_projects' })}>Show all projects</Button>
          )}
        </>
      }
    />
  );
}
