import { isEmptyFilter, tidyFilter, type Project } from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { SegmentedControl } from '../../ui/segmented-control';
import { SkeletonRows } from '../../ui/skeleton';
import { FilterBar } from '../issues/filters/filter-bar';
import { filterOf, searchOfFilter } from '../issues/issue-search';
import { ListingPending } from '../issues/loading-notices';
import { PlanAside, type AsideState } from '../planning/plan-aside';
import { MeasureSwitch, useMeasure } from '../planning/plan-measure';
import { useCurrentProject } from '../projects/use-current-project';
import { useActiveProjects } from '../projects/use-projects';
import { ScreenHeader } from '../workspaces/screen-header';
import { SidebarToggle, useScreenSidebar } from '../workspaces/screen-sidebar';
import { AnalyticsOverview } from './analytics-overview';
import { validateAnalyticsSearch } from './analytics-search';
import type { CardProps } from './card-props';
import { CountCard } from './count-card';
import { CreatedCard, HistoryCards } from './flow-cards';
import { RANGES, type RangeName } from './periods';
import { useAnalysis } from './use-analysis';
import { VelocityCard } from './velocity-card';

const RANGE_OPTIONS = Object.entries(RANGES).map(([value, { label }]) => ({
  value: value as RangeName,
  label,
}));

interface AnalyticsProps {
  projects: readonly Project[];
  crumbs: string[];
  /** Only the workspace's analytics have one. */
  sidebar?: AsideState;
}

function Analytics({ projects, crumbs, sidebar }: AnalyticsProps): ReactElement {
  const project_ids = projects.map(({ id }) => id);
  const address = useSearch({ strict: false });
  const navigate = useNavigate();
  const choose = (changes: object): void =>
    void navigate({ to: '.', search: (before: object) => ({ ...before, ...changes }) });
  const search = validateAnalyticsSearch(address);
  const filter = tidyFilter(filterOf(address) ?? {});
  const { range = 'quarter' } = search;
  // Two projects may estimate in different units.
  const measure = useMeasure(project_ids.length === 1 ? project_ids.join() : '');
  const analysis = useAnalysis(project_ids, filter, range, measure.unit);
  const set = useIssueSets(project_ids);
  const isLoaded = set.status === 'ready' || set.status === 'syncing';
  const card: CardProps = { analysis, measure, search, choose };

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <ScreenHeader crumbs={crumbs}>
          {sidebar && <SidebarToggle sidebar={sidebar} noun="the overview" />}
        </ScreenHeader>
        <div className="relative flex shrink-0 flex-wrap items-start gap-2 border-b px-4 py-1.5 *:first:min-w-28">
          <FilterBar
            options={{
              filter,
              query: { project_ids },
              setFilter: (next) => choose(searchOfFilter(isEmptyFilter(next) ? undefined : next)),
            }}
          />
          <MeasureSwitch measure={measure} />
          <SegmentedControl
            label="Time"
            value={range}
            onChange={(next) => choose({ range: next })}
            options={RANGE_OPTIONS}
          />
        </div>
        {isLoaded ? (
          <div className="@container min-h-0 flex-1 overflow-y-auto">
            <div className="mx-auto grid max-w-360 gap-4 p-4 @4xl:grid-cols-2">
              <CreatedCard {...card} />
              <VelocityCard {...card} isFiltered={!isEmptyFilter(filter)} />
              <HistoryCards {...card} />
              <CountCard {...card} />
            </div>
          </div>
        ) : (
          <ListingPending set={set} />
        )}
      </div>
      {sidebar && (
        <PlanAside aside={sidebar} title="Overview">
          {isLoaded ? (
            <AnalyticsOverview projects={projects} analysis={analysis} />
          ) : (
            <SkeletonRows count={3} />
          )}
        </PlanAside>
      )}
    </div>
  );
}

export function ProjectAnalyticsScreen(): ReactElement {
  const project = useCurrentProject();
  return <Analytics projects={[project]} crumbs={[project.name, 'Analytics']} />;
}

export function WorkspaceAnalyticsScreen(): ReactElement {
  const sidebar = useScreenSidebar('workspace_analytics_sidebar_collapsed');
  return <Analytics projects={useActiveProjects()} crumbs={['Analytics']} sidebar={sidebar} />;
}
