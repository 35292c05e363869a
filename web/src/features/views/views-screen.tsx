import { LAYOUT_NAMES, settleDisplay, View, viewName, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Layers2, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ContextMenu } from '../../ui/context-menu';
import { EmptyState } from '../../ui/empty-state';
import { SearchBar } from '../../ui/search-bar';
import { searchItems } from '../../ui/text-search';
import { TimeAgo } from '../../ui/time-ago';
import { FavoriteStar } from '../favorites/favorite-star';
import { CommandItems } from '../issues/issue-commands';
import { layoutOf } from '../issues/layouts/layout-table';
import { MemberAvatar } from '../members/member-avatar';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { useCanSaveViews } from './use-can-save-views';
import { useViewCommands } from './use-view-commands';
import { openViewDialog } from './view-dialog';
import { viewLink } from './view-link';
import { ViewMenu } from './view-menu';

export function ProjectViewsScreen(): ReactElement {
  return <ViewsScreen project={useCurrentProject()} />;
}

export function ViewsScreen({ project }: { project?: Project }): ReactElement {
  const project_id = project?.id ?? null;
  const views = useRows(View, { project_id });
  const canSave = useCanSaveViews(project_id);
  const [query, setQuery] = useState('');
  const create = (): void => openViewDialog({ project_id });

  const items = views
    .map((view) => ({ view, label: viewName(view), hint: view.description }))
    .sort((a, b) => a.label.localeCompare(b.label) || a.view.sort_order - b.view.sort_order);
  const found = searchItems(items, query);

  function content(): ReactElement {
    if (found.length > 0) {
      return (
        <ul aria-label="Views" className="min-h-0 flex-1 overflow-y-auto">
          {found.map(({ view }) => (
            <ViewRow key={view.id} view={view} />
          ))}
        </ul>
      );
    }
    if (views.length > 0) return <EmptyState icon={<Search />} title="No view matches" />;
    return (
      <EmptyState
        icon={<Layers2 />}
        title="No views yet"
        text={`A view keeps a filter and a layout under a name, over ${project ? 'this project’s issues' : 'all of your projects'}.`}
        action={canSave && <Button onClick={create}>Create the first view</Button>}
      />
    );
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={project ? [project.name, 'Views'] : ['Views']} count={views.length}>
        {canSave && (
          <Button variant="primary" size="sm" onClick={create}>
            New view
          </Button>
        )}
      </ScreenHeader>
      {views.length > 0 && <SearchBar label="Search views" value={query} onChange={setQuery} />}
      {content()}
    </div>
  );
}

function ViewRow({ view }: { view: View }): ReactElement {
  const commands = useViewCommands(view);
  const { layout } = settleDisplay(view.display_filters, view.project_id ? 'project' : 'workspace');
  const look = layoutOf(layout);
  return (
    <ContextMenu items={<CommandItems sections={[commands]} />}>
      <li className="group flex h-row items-center gap-2 pe-2.5 hover:bg-hover data-[state=open]:bg-hover">
        <Link
          {...viewLink(useSession().slug, view)}
          className="flex h-full min-w-0 flex-1 items-center gap-2.5 ps-4 -outline-offset-2"
        >
          <look.icon aria-label={LAYOUT_NAMES[layout]} className="text-third" />
          <bdi className="truncate font-medium">{viewName(view)}</bdi>
          <bdi className="flex-1 truncate text-start text-second">{view.description}</bdi>
        </Link>
        <FavoriteStar kind="view" id={view.id} />
        <ViewMenu view={view} commands={commands}>
          <MemberAvatar userId={view.owned_by} />
          <TimeAgo
            time={view.updated_at}
            className="w-16 shrink-0 text-end text-sm text-third max-sm:hidden"
          />
        </ViewMenu>
      </li>
    </ContextMenu>
  );
}
