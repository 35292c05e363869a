import { Cycle, statusOfCycle } from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Archive, RefreshCw, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SearchBar } from '../../ui/search-bar';
import { SegmentedControl } from '../../ui/segmented-control';
import { FieldEditor } from '../issues/properties/field-editor';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { ActiveCycle } from './active-cycle';
import { CycleFilters, NO_CYCLE_FILTERS } from './cycle-filters';
import { cycleRequests } from './cycle-kit';
import { CycleRow } from './cycle-row';
import { arrangeCycles, type CycleSearch } from './cycle-search';
import { useCanPlan, useProjectDay } from './use-cycle-facts';

const TABS = [
  { value: 'active', label: 'Active' },
  { value: 'all', label: 'All' },
  { value: 'archived', label: 'Archived' },
] as const;

function Rows(props: {
  label: string;
  cycles: readonly Cycle[];
  canReorder?: boolean;
}): ReactElement {
  const { label, cycles, canReorder } = props;
  return (
    <ul aria-label={label}>
      {cycles.map((cycle) => (
        <CycleRow key={cycle.id} cycle={cycle} order={canReorder ? cycles : undefined} />
      ))}
    </ul>
  );
}

export function CyclesScreen(): ReactElement {
  const project = useCurrentProject();
  const search = useSearch({ from: '/signed-in/$slug/projects/$projectId/cycles' });
  const navigate = useNavigate();
  const today = useProjectDay(project.id);
  const canPlan = useCanPlan(project.id);
  const [query, setQuery] = useState('');
  const { tab } = search;
  const cycles = useRows(Cycle, {
    project_id: project.id,
    archived_at: tab === 'archived' ? { not: null } : null,
  });

  const create = (): void => cycleRequests.emit({ kind: 'create', projectId: project.id });
  const go = (changes: CycleSearch): void =>
    void navigate({ to: '.', search: (current: object) => ({ ...current, ...changes }) });

  function nothing(): ReactElement {
    if (tab === 'archived') {
      return (
        <EmptyState
          icon={<Archive />}
          title="No archived cycles"
          text="Archiving takes a cycle out of the lists and keeps it here, ready to be restored."
        />
      );
    }
    return (
      <EmptyState
        icon={<RefreshCw />}
        title="No cycles yet"
        text="A cycle is a stretch of days, and the issues that the team means to finish in it."
        action={canPlan && <Button onClick={create}>Create the first cycle</Button>}
      />
    );
  }

  function active(): ReactElement {
    const current = cycles.find((cycle) => statusOfCycle(cycle, today) === 'current');
    const upcoming = arrangeCycles(cycles, { status: 'upcoming' }, '', today);
    return (
      <div className="min-h-0 flex-1 overflow-y-auto">
        {current ? (
          <div className="p-4">
            <ActiveCycle cycle={current} />
          </div>
        ) : (
          <EmptyState
            icon={<RefreshCw />}
            title="No cycle is running"
            action={<Button onClick={() => go({ tab: 'all' })}>See all cycles</Button>}
          />
        )}
        {upcoming.length > 0 && (
          <>
            <h2 className="flex h-row items-center border-y bg-app px-4 font-medium">Upcoming</h2>
            <Rows label="Upcoming cycles" cycles={upcoming} />
          </>
        )}
        <FieldEditor />
      </div>
    );
  }

  function list(): ReactElement {
    const shown = arrangeCycles(cycles, search, query, today);
    function widen(): void {
      setQuery('');
      go(NO_CYCLE_FILTERS);
    }
    return (
      <>
        <SearchBar label="Search cycles" value={query} onChange={setQuery} />
        <CycleFilters search={search} onChange={go} />
        {shown.length > 0 ? (
          <div className="min-h-0 flex-1 overflow-y-auto">
            <Rows label="Cycles" cycles={shown} canReorder={canPlan && search.order === 'manual'} />
          </div>
        ) : (
          <EmptyState
            icon={<Search />}
            title="No cycle matches"
            action={<Button onClick={widen}>Clear filters</Button>}
          />
        )}
      </>
    );
  }

  const content = tab ? list : active;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[project.name, 'Cycles']} count={tab && cycles.length}>
        {canPlan && (
          <Button variant="primary" size="sm" onClick={create}>
            New cycle
          </Button>
        )}
      </ScreenHeader>
      <div className="shrink-0 border-b px-4 py-1.5">
        <SegmentedControl
          label="Cycles to show"
          options={TABS}
          value={tab ?? 'active'}
          onChange={(next) => go({ tab: next === 'active' ? undefined : next })}
          className="align-top"
        />
      </div>
      {cycles.length > 0 ? content() : nothing()}
    </div>
  );
}
