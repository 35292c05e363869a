import { can } from '@slipway/shared-types';
import { Link, useParams } from '@tanstack/react-router';
import {
  LayoutGrid,
  PanelLeftClose,
  Plus,
  Search,
  Settings,
  Sparkles,
  SquarePen,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../data/use-rows';
import { assistantLink } from '../features/assistant/assistant-link';
import { useHasAssistant } from '../features/assistant/use-assistant';
import { AccountMenu } from '../features/auth/account-menu';
import { TrialReminder } from '../features/billing/plan-notice';
import { openCreateIssue } from '../features/issues/create-issue';
import { canWorkIn } from '../features/projects/use-can-work';
import { useJoinedProjects } from '../features/projects/use-projects';
import { SyncStatus } from '../features/sync/sync-status';
import { RunningTimers } from '../features/worklogs/running-timers';
import { showOverlay } from '../features/workspaces/shell-overlay';
import { useCurrentWorkspace } from '../features/workspaces/use-current-workspace';
import {
  SIDEBAR_SHORTCUT,
  useSidebarCollapsed,
} from '../features/workspaces/use-sidebar-collapsed';
import { WorkspaceMenu } from '../features/workspaces/workspace-menu';
import { IconButton } from '../ui/icon-button';
import { Skeleton } from '../ui/skeleton';
import { NAV_LINK_CLASS } from './nav-link';
import { SidebarFavorites } from './sidebar-favorites';
import { SidebarLists } from './sidebar-lists';
import { SidebarProject } from './sidebar-project';

export function Sidebar(): ReactElement {
  const { slug } = useCurrentWorkspace();
  const rights = useRights();
  const isAdmin = can.manageWorkspace(rights);
  const [isCollapsed, setCollapsed] = useSidebarCollapsed();
  const hasAssistant = useHasAssistant();
  const openId = useParams({ strict: false, select: (params) => params.projectId });
  const projects = useJoinedProjects().filter(
    ({ id, archived_at }) => !archived_at || id === openId,
  );
  const isInSettings = useParams({
    strict: false,
    select: ({ section, projectId }) => Boolean(section && !projectId),
  });

  function createIssue(): void {
    showOverlay(null);
    openCreateIssue();
  }

  return (
    <nav
      aria-label="Workspace"
      data-collapsed={isCollapsed || undefined}
      className="flex min-w-0 flex-1 flex-col"
    >
      <div className="flex items-center gap-0.5 p-2 pt-3.5">
        <WorkspaceMenu />
        <IconButton
          label="Search and commands"
          shortcut="Mod K"
          className="ms-auto"
          onClick={() => showOverlay('palette')}
        >
          <Search />
        </IconButton>
        {projects.some((project) => canWorkIn(rights, project)) && (
          <IconButton
            label="Create an issue"
            shortcut="C"
            variant="secondary"
            onClick={createIssue}
          >
            <SquarePen />
          </IconButton>
        )}
      </div>

      <div className="flex-1 overflow-y-auto px-2 pb-2">
        <SidebarLists />
        {hasAssistant && (
          <Link
            {...assistantLink(slug)}
            activeOptions={{ includeSearch: false }}
            className={NAV_LINK_CLASS}
          >
            <Sparkles />
            Assistant
          </Link>
        )}
        <Link
          to="/$slug"
          params={{ slug }}
          activeOptions={{ exact: true, includeSearch: false }}
          className={NAV_LINK_CLASS}
        >
          <LayoutGrid />
          All projects
        </Link>
        <Link
          to="/$slug/settings/$section"
          params={{ slug, section: isAdmin ? 'general' : 'membership' }}
          aria-current={isInSettings ? 'page' : undefined}
          className={NAV_LINK_CLASS}
        >
          <Settings />
          {isAdmin ? 'Workspace settings' : 'Your settings'}
        </Link>

        <SidebarFavorites />

        <div className="mt-3 flex h-7 items-center justify-between ps-2 pe-1 text-sm font-medium text-second">
          Your projects
          {can.createProject(rights) && (
            <IconButton
              label="Create a project"
              size="xs"
              onClick={() => showOverlay('create-project')}
            >
              <Plus />
            </IconButton>
          )}
        </div>
        <ul aria-label="Your projects">
          {projects.map((project) => (
            <SidebarProject key={project.id} project={project} />
          ))}
        </ul>
        {projects.length === 0 && <p className="px-2 py-1 text-sm text-second">None yet</p>}
      </div>

      <RunningTimers />
      <TrialReminder />
      <div className="flex items-center justify-between gap-2 p-2 ps-3">
        <AccountMenu onShowShortcuts={() => showOverlay('shortcuts')} />
        <IconButton
          label="Hide the sidebar"
          shortcut={SIDEBAR_SHORTCUT}
          className="me-auto max-md:hidden"
          onClick={() => setCollapsed(true)}
        >
          <PanelLeftClose />
        </IconButton>
        <SyncStatus />
      </div>
    </nav>
  );
}

export function SidebarSkeleton(): ReactElement {
  return (
    <div className="flex flex-1 flex-col gap-4 p-4 *:bg-line">
      <Skeleton className="h-5.5 w-28" />
      <Skeleton className="h-3 w-24" />
      <Skeleton className="h-3 w-32" />
    </div>
  );
}
