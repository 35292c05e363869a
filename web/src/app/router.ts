import { paidTier, type PaidTier } from '@slipway/shared-types';
import { createRoute, createRouter, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { basePath } from '../data/address';
import { validateAnalyticsSearch } from '../features/analytics/analytics-search';
import { validateAssistantSearch } from '../features/assistant/assistant-link';
import { validateCycleSearch } from '../features/cycles/cycle-search';
import { validateImportSearch } from '../features/imports/live/import-search';
import { validateInboxSearch } from '../features/inbox/inbox-search';
import { validateIntakeSearch } from '../features/intake/intake-search';
import { validateIssueSearch } from '../features/issues/issue-search';
import { IssuesScreen } from '../features/issues/scopes/project-scopes';
import { validateModuleSearch } from '../features/modules/module-search';
import { validateProjectSearch } from '../features/projects/listing/project-search';
import { ProjectLayout } from '../features/projects/project-layout';
import { NotFoundScreen } from '../features/workspaces/not-found';
import { CrashScreen } from './crash-screen';
import { accountRoutes, openRoutes, root, signedIn } from './outer-routes';
import { PAGE_ROUTE, PAGES_ROUTE, TRASH_ROUTE } from './page-routes';
import { WorkspaceLayout } from './workspace-layout';
import { screen } from './screen';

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
  createRoute({
    getParentRoute: () => project,
    path: 'issues/$issueId',
    component: screen('IssueScreen'),
  }),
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
    component: screen('ArchiveScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'draft-issues',
    validateSearch: validateIssueSearch,
    component: screen('ProjectDraftsScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'cycles',
    validateSearch: validateCycleSearch,
    component: screen('CyclesScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'cycles/$cycleId',
    validateSearch: validateIssueSearch,
    component: screen('CycleScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'modules',
    validateSearch: validateModuleSearch,
    component: screen('ModulesScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'modules/$moduleId',
    validateSearch: validateIssueSearch,
    component: screen('ModuleScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'intake',
    validateSearch: validateIntakeSearch,
    component: screen('IntakeScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'views',
    component: screen('ProjectViewsScreen'),
  }),
  createRoute({
    getParentRoute: () => project,
    path: 'views/$viewId',
    validateSearch: validateIssueSearch,
    component: screen('ProjectViewScreen'),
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
    component: screen('ProjectsScreen'),
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'browse/$key',
    component: screen('BrowseIssueScreen'),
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
    component: screen('WorkspaceViewScreen'),
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'workspace-views',
    component: screen('ViewsScreen'),
  }),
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
    component: screen('ProfileScreen'),
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'drafts',
    validateSearch: validateIssueSearch,
    component: screen('DraftsScreen'),
  }),
  createRoute({
    getParentRoute: () => workspace,
    path: 'active-cycles',
    component: screen('ActiveCyclesScreen'),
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
    component: screen('InboxScreen'),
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
  createRoute({ getParentRoute: () => workspace, path: 'home', component: screen('HomeScreen') }),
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
