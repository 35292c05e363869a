import { Favorite, Module } from '@slipway/shared-types';
import { Archive, Boxes, ChartNoAxesGantt, Columns3, List, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useToday } from '../../data/use-today';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SearchBar } from '../../ui/search-bar';
import { SegmentedControl } from '../../ui/segmented-control';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { ModuleBoard } from './module-board';
import { ModuleFilters } from './module-filters';
import { MODULES } from './module-kit';
import { ModuleList } from './module-list';
import type { ModuleListing } from './module-listing';
import { arrangeModules, NO_FILTERS } from './module-search';
import { ModuleTimeline } from './module-timeline';
import { useModuleActions } from './use-module-actions';
import { useModuleCounts } from './use-module-counts';
import { useModuleSearch } from './use-module-search';

const TABS = [
  { value: 'active', label: 'Active' },
  { value: 'archived', label: 'Archived' },
] as const;

const LAYOUTS = [
  { value: 'list', label: 'List', Icon: List, Layout: ModuleList },
  { value: 'board', label: 'Board', Icon: Columns3, Layout: ModuleBoard },
  { value: 'timeline', label: 'Timeline', Icon: ChartNoAxesGantt, Layout: ModuleTimeline },
] as const;

function NoModules(props: { isArchive: boolean; onCreate?: () => void }): ReactElement {
  const { isArchive, onCreate } = props;
  return isArchive ? (
    <EmptyState
      icon={<Archive />}
      title="No archived modules"
      text="Archiving takes a module out of the lists and keeps it here, ready to be restored."
    />
  ) : (
    <EmptyState
      icon={<Boxes />}
      title="No modules yet"
      text="A module gathers the issues of one feature or goal. An issue can be in several."
      action={onCreate && <Button onClick={onCreate}>Create the first module</Button>}
    />
  );
}

export function ModulesScreen(): ReactElement {
  const { id: projectId, name } = useCurrentProject();
  const [search, choose] = useModuleSearch(projectId);
  const isArchive = search.tab === 'archived';
  const all = useRows(Module, {
    project_id: projectId,
    archived_at: isArchive ? { not: null } : null,
  });
  const counts = useModuleCounts(projectId);
  const actions = useModuleActions(projectId);
  const starred = useRows(Favorite, { entity_type: 'module' }).map((row) => row.entity_identifier);
  const offered = search.favorites ? all.filter(({ id }) => starred.includes(id)) : all;
  const modules = arrangeModules(offered, search, counts ?? new Map(), useToday());
  const canReorder = actions !== undefined && search.order_by === 'sort_order';
  const move: ModuleListing['move'] = (id, to) => {
    const module = all.find((one) => one.id === id);
    if (module) actions?.move(module, to);
  };
  const create = actions && ((): void => MODULES.requests.emit({ kind: 'create', projectId }));
  const { value: layout, Layout } =
    LAYOUTS.find(({ value }) => value === search.layout) ?? LAYOUTS[0];
  useCommands(
    LAYOUTS.map(({ value, Icon }) => ({
      label: `Show modules as a ${value}`,
      icon: Icon,
      run: () => choose({ layout: value }),
    })),
  );

  const found =
    modules.length > 0 ? (
      <Layout listing={{ modules, counts, actions, canReorder, move, search, choose }} />
    ) : (
      <EmptyState
        icon={<Search />}
        title="No module matches"
        action={
          <Button onClick={() => choose({ ...NO_FILTERS, q: undefined, favorites: undefined })}>
            Clear filters
          </Button>
        }
      />
    );
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[name, 'Modules']} count={modules.length}>
        {create && (
          <Button variant="primary" size="sm" onClick={create}>
            New module
          </Button>
        )}
      </ScreenHeader>
      <div className="flex shrink-0 justify-between border-b px-4 py-1.5">
        <SegmentedControl
          label="Modules to show"
          options={TABS}
          value={search.tab ?? 'active'}
          onChange={(tab) => choose({ tab: tab === 'active' ? undefined : tab })}
        />
        <SegmentedControl
          iconOnly
          label="Layout"
          options={LAYOUTS.map(({ value, label, Icon }) => ({ value, label, icon: <Icon /> }))}
          value={layout}
          onChange={(next) => choose({ layout: next })}
        />
      </div>
      {all.length > 0 ? (
        <>
          <SearchBar
            label="Search modules"
            value={search.q ?? ''}
            onChange={(q) => choose({ q: q || undefined })}
          />
          <ModuleFilters {...{ projectId, search, choose }} />
          {found}
        </>
      ) : (
        <NoModules isArchive={isArchive} onCreate={create} />
      )}
    </div>
  );
}
