import type { Plan } from '@slipway/shared-types';
import { Link, useNavigate } from '@tanstack/react-router';
import { ListPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonRows } from '../../ui/skeleton';
import { openCreateIssue } from '../issues/create-issue';
import type { IssueCommand } from '../issues/issue-commands';
import { ListingScreen } from '../issues/listing-screen';
import { projectScope } from '../issues/scopes/project-scopes';
import type { Scope } from '../issues/scopes/scope';
import { useCurrentProject } from '../projects/use-current-project';
import { FavoriteButton } from '../favorites/favorite-button';
import { ScreenHeader } from '../workspaces/screen-header';
import { AsideToggle, PlanAside, usePlanAside } from './plan-aside';
import type { ListFilter } from './plan-breakdown';
import { useCanChange, type PlanKit } from './plan-kit';
import { PlanMenu } from './plan-menu';

function useTrail({ entity, listLink }: PlanKit, plan?: Plan): ReactNode[] {
  const project = useCurrentProject();
  const all = listLink(useSession().slug, project.id, Boolean(plan?.archived_at));
  return [
    project.name,
    <Link key="all" {...all} activeOptions={{ exact: true }}>
      {entity.noun}s
    </Link>,
  ];
}

/** Goes to the list, for when the plan on the screen has been deleted. */
export function useLeavePlan({ listLink }: PlanKit, plan: Plan): () => void {
  const { slug } = useSession();
  const navigate = useNavigate();
  return () => void navigate({ ...listLink(slug, plan.project_id, false), replace: true });
}

export function PlanNotFound({ kit }: { kit: PlanKit }): ReactElement {
  const { noun } = kit.entity;
  const isCatchingUp = useLink() === 'connecting';
  const all = kit.listLink(useSession().slug, useCurrentProject().id, false);
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[...useTrail(kit), noun]} />
      {isCatchingUp ? (
        <SkeletonRows />
      ) : (
        <EmptyState
          icon={<kit.icon />}
          title={`${noun} not found`}
          text="It may have been deleted."
          action={
            <Button asChild>
              <Link {...all}>See all {kit.kind}s</Link>
            </Button>
          }
        />
      )}
    </div>
  );
}

export function PlanNotice(props: { children: ReactNode; action?: ReactNode }): ReactElement {
  return (
    <div className="flex min-h-row shrink-0 flex-wrap items-center gap-x-3 border-b bg-app px-4 py-1">
      <p role="status" className="flex-1 text-second">
        {props.children}
      </p>
      {props.action}
    </div>
  );
}

interface PlanIssuesProps {
  kit: PlanKit;
  plan: Plan;
  /** Whether it takes more issues. */
  isOpen: boolean;
  commands: IssueCommand[];
  notice: ReactNode;
  renderPanel(list: ListFilter): ReactNode;
}

/** A cycle's or a module's issues in any layout, beside its progress. */
export function PlanIssues(props: PlanIssuesProps): ReactElement {
  const { kit, plan, isOpen, commands, notice, renderPanel } = props;
  const project = useCurrentProject();
  const aside = usePlanAside();
  const trail = useTrail(kit, plan);
  const canAdd = useCanChange(kit.kind, project.id) && isOpen;
  useCommands(commands);
  const addExisting = (): void => kit.requests.emit({ kind: 'add-issues', planId: plan.id });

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
    ...projectScope(project, `${kit.kind}:${plan.id}`),
    filter: { [kit.kind]: [plan.id] },
    isClosed: !isOpen,
    // Every issue here would have the same chip.
    base: { filter: {}, display: {}, properties: kit.kind === 'cycle' ? { cycle: false } : {} },
    crumbs: [...trail, plan.name],
    headerExtras: () => (
      <>
        <FavoriteButton kind={kit.kind} id={plan.id} />
        <PlanMenu plan={plan} sections={[commands]} />
        <AsideToggle aside={aside} />
      </>
    ),
    toolbarExtras: () =>
      canAdd && (
        <Button variant="ghost" size="sm" icon={<ListPlus />} onClick={addExisting}>
          <span className="max-sm:sr-only">Add issues</span>
        </Button>
      ),
    notice: () => notice,
    aside: (options) => (
      <PlanAside aside={aside} title={plan.name}>
        {renderPanel(options)}
      </PlanAside>
    ),
    empty: (
      <EmptyState
        icon={<kit.icon />}
        title={`No issues are in this ${kit.kind}`}
        action={canAdd && nextSteps}
      />
    ),
  };
  return <ListingScreen scope={scope} />;
}
