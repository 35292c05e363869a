import { displayOfView, View, viewName } from '@slipway/shared-types';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { Layers2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonRows } from '../../ui/skeleton';
import { FavoriteButton } from '../favorites/favorite-button';
import { ListingScreen } from '../issues/listing-screen';
import { projectScope } from '../issues/scopes/project-scopes';
import type { Scope } from '../issues/scopes/scope';
import {
  GLOBAL_VIEWS,
  GlobalViewScreen,
  useWorkspaceScope,
} from '../issues/scopes/workspace-scopes';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { UnsavedChanges } from './save-view';
import { useViewCommands } from './use-view-commands';
import { viewsLink } from './view-link';
import { ViewMenu } from './view-menu';

function useViewId(): string {
  return useParams({ strict: false, select: (params) => params.viewId ?? '' });
}

export function ProjectViewScreen(): ReactElement {
  const viewId = useViewId();
  return <SavedView viewId={viewId} common={projectScope(useCurrentProject(), `view:${viewId}`)} />;
}

export function WorkspaceViewScreen(): ReactElement {
  const viewId = useViewId();
  const common = useWorkspaceScope(`view:${viewId}`);
  if (GLOBAL_VIEWS.some(({ id }) => id === viewId)) return <GlobalViewScreen />;
  return <SavedView viewId={viewId} common={common} />;
}

function ViewActions({ view }: { view: View }): ReactElement {
  const { slug } = useSession();
  const navigate = useNavigate();
  const commands = useViewCommands(
    view,
    () => void navigate({ ...viewsLink(slug, view.project_id), replace: true }),
  );
  useCommands(commands);
  return (
    <>
      <FavoriteButton kind="view" id={view.id} />
      <ViewMenu view={view} commands={commands} />
    </>
  );
}

function SavedView(props: {
  viewId: string;
  common: Omit<Scope, 'crumbs' | 'empty'>;
}): ReactElement {
  const { common } = props;
  const { project_id } = common.place;
  const view = useRow(View, props.viewId);
  const isCatchingUp = useLink() === 'connecting';
  const all = viewsLink(useSession().slug, project_id);
  const trail = [
    ...(common.project ? [common.project.name] : []),
    <Link key="views" {...all} activeOptions={{ exact: true }}>
      Views
    </Link>,
  ];

  if (view?.project_id !== project_id) {
    return (
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <ScreenHeader crumbs={[...trail, 'View']} />
        {isCatchingUp ? (
          <SkeletonRows />
        ) : (
          <EmptyState
            icon={<Layers2 />}
            title="View not found"
            text="It may have been deleted, or made private."
            action={
              <Button asChild>
                <Link {...all}>See all views</Link>
              </Button>
            }
          />
        )}
      </div>
    );
  }

  const scope: Scope = {
    ...common,
    base: {
      filter: view.filters,
      display: displayOfView(view),
      properties: view.display_properties,
    },
    crumbs: [...trail, viewName(view)],
    headerExtras: () => <ViewActions view={view} />,
    notice: (options) => <UnsavedChanges view={view} options={options} />,
    empty: (
      <EmptyState icon={<Layers2 />} title="No issues are in this view" text={view.description} />
    ),
  };
  return <ListingScreen scope={scope} />;
}
