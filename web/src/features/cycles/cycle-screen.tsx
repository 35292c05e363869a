import { Cycle, remainingOf, type Project } from '@slipway/shared-types';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { ListPlus, RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonRows } from '../../ui/skeleton';
import { openCreateIssue } from '../issues/create-issue';
import { ListingScreen } from '../issues/listing-screen';
import { projectScope } from '../issues/scopes/project-scopes';
import type { Scope } from '../issues/scopes/scope';
import { AsideToggle, PlanAside, usePlanAside } from '../planning/plan-aside';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { cyclesLink } from './cycle-links';
import { CycleMenu, useCycleCommands } from './cycle-menu';
import { CyclePanel } from './cycle-panel';
import { cycleRequests } from './cycle-requests';
import { useCanPlan, useCycleStatus, useFrozenFigures } from './use-cycle-facts';

export function CycleScreen(): ReactElement {
  const project = useCurrentProject();
  const cycle = useRow(Cycle, useParams({ strict: false, select: (params) => params.cycleId }));
  const isCatchingUp = useLink() === 'connecting';
  const all = cyclesLink(useSession().slug, project.id, cycle?.archived_at ? 'archived' : 'all');
  const trail = [
    project.name,
    <Link key="cycles" {...all} activeOptions={{ exact: true }}>
      Cycles
    </Link>,
  ];
  if (cycle?.project_id === project.id)
    return <CycleIssues project={project} cycle={cycle} trail={trail} />;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[...trail, 'Cycle']} />
      {isCatchingUp ? (
        <SkeletonRows />
      ) : (
        <EmptyState
          icon={<RefreshCw />}
          title="Cycle not found"
          text="It may have been deleted."
          action={
            <Button asChild>
              <Link {...all}>See all cycles</Link>
            </Button>
          }
        />
      )}
    </div>
  );
}

/** How a completed cycle came out. The list below it shows only the issues that stayed. */
function Outcome({ cycle }: { cycle: Cycle }): ReactElement | null {
  const frozen = useFrozenFigures(cycle);
  const canPlan = useCanPlan(cycle.project_id);
  if (!frozen && !cycle.archived_at) return null;
  const { figures, carried_issues = 0 } = frozen ?? {};
  return (
    <div className="flex min-h-row shrink-0 flex-wrap items-center gap-x-3 border-b bg-app px-4 py-1">
      <p role="status" className="flex-1 text-second">
        {cycle.archived_at && 'This cycle is archived. '}
        {figures &&
          `It ended with ${figures.total_issues} scoped, ${figures.completed_issues} done, ${carried_issues} carried over.`}
      </p>
      {canPlan && figures && remainingOf(figures, 'issues') > carried_issues && (
        <Button size="sm" onClick={() => cycleRequests.emit({ kind: 'end', cycleId: cycle.id })}>
          Move unfinished issues
        </Button>
      )}
    </div>
  );
}

function CycleIssues(props: { project: Project; cycle: Cycle; trail: ReactNode[] }): ReactElement {
  const { project, cycle, trail } = props;
  const { slug } = useSession();
  const navigate = useNavigate();
  const aside = usePlanAside();
  const isOpen = useCycleStatus(cycle) !== 'completed' && !cycle.archived_at;
  const canAdd = useCanPlan(project.id) && isOpen;
  const commands = useCycleCommands(
    cycle,
    () => void navigate({ ...cyclesLink(slug, project.id, 'all'), replace: true }),
  );
  useCommands(commands);
  const addExisting = (): void => cycleRequests.emit({ kind: 'add-issues', cycleId: cycle.id });

  const nextSteps = (
    <>
      <Button variant="primary" onClick={addExisting}>
        Add existing issues
      </Button>
      <Button shortcut="C" onClick={openCreateIssue}>
        Create an issue
      </Button>
    </>
  );
  const scope: Scope = {
    ...projectScope(project, `cycle:${cycle.id}`),
    filter: { cycle: [cycle.id] },
    isClosed: !isOpen,
    crumbs: [...trail, cycle.name],
    headerExtras: () => (
      <>
        <CycleMenu cycle={cycle} sections={[commands]} />
        <AsideToggle aside={aside} />
      </>
    ),
    toolbarExtras: () =>
      canAdd && (
        <Button variant="ghost" size="sm" icon={<ListPlus />} onClick={addExisting}>
          <span className="max-sm:sr-only">Add issues</span>
        </Button>
      ),
    notice: () => <Outcome cycle={cycle} />,
    aside: (options) => (
      <PlanAside aside={aside} title={cycle.name}>
        <CyclePanel cycle={cycle} list={options} />
      </PlanAside>
    ),
    empty: (
      <EmptyState
        icon={<RefreshCw />}
        title="No issues are in this cycle"
        action={canAdd && nextSteps}
      />
    ),
  };
  return <ListingScreen scope={scope} />;
}
