import { paidTier, type PaidTier } from '@slipway/shared-types';
import { createRoute, createRouter, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { basePath } from '../data/address';
import { validateAnalyticsSearch } from '../features/analytics/analytics-search';
import { validateAssistantSearch } from '../features/assistant/assistant-link';
import { ActiveCyclesScreen } from '../features/cycles/active-cycles-screen';
import { CycleScreen } from '../features/cycles/cycle-screen';
import { validateCycleSearch } from '../features/cycles/cycle-search';
import { CyclesScreen } from '../features/cycles/cycles-screen';
import { HomeScreen } from '../features/home/home-screen';
import { validateImportSearch } from '../features/imports/live/import-search';
import { InboxScreen } from '../features/inbox/inbox-screen';
import { validateInboxSearch } from '../features/inbox/inbox-search';
import { IntakeScreen } from '../features/intake/intake-screen';
import { validateIntakeSearch } from '../features/intake/intake-search';
import { BrowseIssueScreen } from '../features/issues/browse-issue-screen';
import { IssueScreen } from '../features/issues/issue-screen';
import { validateIssueSearch } from '../features/issues/issue-search';
import {
  ArchiveScreen,
  IssuesScreen,
  ProjectDraftsScreen,
} from '../features/issues/scopes/project-scopes';
import { DraftsScreen } from '../features/issues/scopes/workspace-scopes';
import { ModuleScreen } from '../features/modules/module-screen';
import { validateModuleSearch } from '../features/modules/module-search';
import { ModulesScreen } from '../features/modules/modules-screen';
import { ProfileScreen } from '../features/profile/profile-screen';
import { validateProjectSearch } from '../features/projects/listing/project-search';
import { ProjectLayout } from '../features/projects/project-layout';
import { ProjectsScreen } from '../features/projects/projects-screen';
import { ProjectViewScreen, WorkspaceViewScreen } from '../features/views/view-screen';
import { ProjectViewsScreen, ViewsScreen } from '../features/views/views-screen';
import { NotFoundScreen } from '../features/workspaces/not-found';
import { CrashScreen } from './crash-screen';
import { accountRoutes, openRoutes, root, signedIn } from './outer-routes';
import { PAGE_ROUTE, PAGES_ROUTE, TRASH_ROUTE } from './page-routes';
import { WorkspaceLayout } from './workspace-layout';

const workspace = createRoute({
  getParentRoute: () => signedIn,
  path: '$slug',
  component: WorkspaceLayout,
  notFoundComponent: NotFoundScreen,
});

const project = createRoute({
  getParentRoute: () => workspace,
  path: 'projects/$projectId',
  component: ProjectLayout,
  notFoundComponent: NotFoundScreen,
  remountDeps: ({ params }) => params.projectId,
});

const projectRoutes = project.addChildren([
  createRoute({
    getParentRoute: () => project,
    path: '/',
    beforeLoad({ params }): never {
      throw redirect({ to: '/$slug/projects/$projectId/issues', params, replace: true });
    },
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'issues',
    validateSearch: validateIssueSearch,
    component: IssuesScreen,
  }),
  createRoute({ getParentRoute: () => project, path: 'issues/$issueId', component: IssueScreen }),
  createRoute({
    getParentRoute: () => project,
    path: 'analytics',
    validateSearch: validateAnalyticsSearch,
    component: lazyRouteComponent(
      () => import('../features/analytics/analytics-screen'),
      'ProjectAnalyticsScreen',
    ),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'archives/issues',
    validateSearch: validateIssueSearch,
    component: ArchiveScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'draft-issues',
    validateSearch: validateIssueSearch,
    component: ProjectDraftsScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'cycles',
    validateSearch: validateCycleSearch,
    component: CyclesScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'cycles/$cycleId',
    validateSearch: validateIssueSearch,
    component: CycleScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'modules',
    validateSearch: validateModuleSearch,
    component: ModulesScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'modules/$moduleId',
    validateSearch: validateIssueSearch,
    component: ModuleScreen,
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'intake',
    validateSearch: validateIntakeSearch,
    component: IntakeScreen,
  }),
  createRoute({ getParentRoute: () => project, path: 'views', component: ProjectViewsScreen }),
  createRoute({
    getParentRoute: () => project,
    path: 'views/$viewId',
    validateSearch: validateIssueSearch,
    component: ProjectViewScreen,
  }),
  createRoute({ getParentRoute: () => project, ...TRASH_ROUTE }),
  createRoute({ getParentRoute: () => project, ...PAGES_ROUTE }),
  createRoute({ getParentRoute: () => project, ...PAGE_ROUTE }),
  createRoute({
    getParentRoute: () => project,
    path: 'settings',
    beforeLoad({ params }): never {
      throw redirect({
        to: '/$slug/projects/$projectId/settings/$section',
        params: { ...params, section: 'general' },
        replace: true,
      });
    },
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'settings/$section',
    component: lazyRouteComponent(() => import('./project-settings'), 'ProjectSettings'),
  }),
]);

const workspaceRoutes = workspace.addChildren([
  createRoute({
    getParentRoute: () => workspace,
    path: '/',
    validateSearch: validateProjectSearch,
    component: ProjectsScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'browse/$key',
    component: BrowseIssueScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'projects',
    beforeLoad({ params }): never {
      throw redirect({ to: '/$slug', params, replace: true });
    },
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'settings',
    beforeLoad({ params }): never {
      throw redirect({
        to: '/$slug/settings/$section',
        params: { ...params, section: 'general' },
        replace: true,
      });
    },
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'settings/$section',
    validateSearch: (search): ReturnType<typeof validateImportSearch> & { bought?: PaidTier } => ({
      ...validateImportSearch(search),
      bought: paidTier.safeParse(search['bought']).data,
    }),
    component: lazyRouteComponent(() => import('./workspace-settings'), 'WorkspaceSettings'),
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'workspace-views/$viewId',
    validateSearch: validateIssueSearch,
    component: WorkspaceViewScreen,
  }),
  createRoute({ getParentRoute: () => workspace, path: 'workspace-views', component: ViewsScreen }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'profile/$userId',
    beforeLoad({ params }): never {
      throw redirect({
        to: '/$slug/profile/$userId/$tab',
        params: { ...params, tab: 'summary' },
        replace: true,
      });
    },
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'profile/$userId/$tab',
    validateSearch: validateIssueSearch,
    component: ProfileScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'drafts',
    validateSearch: validateIssueSearch,
    component: DraftsScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'active-cycles',
    component: ActiveCyclesScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'analytics',
    validateSearch: validateAnalyticsSearch,
    component: lazyRouteComponent(
      () => import('../features/analytics/analytics-screen'),
      'WorkspaceAnalyticsScreen',
    ),
  }),
  createRoute({ getParentRoute: () => workspace, ...TRASH_ROUTE }),
  createRoute({ getParentRoute: () => workspace, ...PAGES_ROUTE }),
  createRoute({ getParentRoute: () => workspace, ...PAGE_ROUTE }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'inbox',
    validateSearch: validateInboxSearch,
    component: InboxScreen,
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'assistant',
    validateSearch: validateAssistantSearch,
    component: lazyRouteComponent(
      () => import('../features/assistant/assistant-screen'),
      'AssistantScreen',
    ),
  }),
  createRoute({ getParentRoute: () => workspace, path: 'home', component: HomeScreen }),
  projectRoutes,
]);

const routeTree = root.addChildren([
  ...openRoutes,
  signedIn.addChildren([...accountRoutes, workspaceRoutes]),
]);

export const router = createRouter({
  routeTree,
  basepath: basePath || '/',
  defaultErrorComponent: CrashScreen,
  defaultPreload: 'intent',
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
