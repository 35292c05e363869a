import { lazyRouteComponent } from '@tanstack/react-router';
import { PageScreen } from '../features/pages/page-screen';
import { validatePageSearch, validatePagesSearch } from '../features/pages/page-search';
import { PagesScreen } from '../features/pages/pages-screen';

// A project and the workspace both have these.

export const PAGES_ROUTE = {
  path: 'pages',
  validateSearch: validatePagesSearch,
  component: PagesScreen,
} as const;

export const PAGE_ROUTE = {
  path: 'pages/$pageId',
  validateSearch: validatePageSearch,
  component: PageScreen,
} as const;

export const TRASH_ROUTE = {
  path: 'trash',
  component: lazyRouteComponent(() => import('../features/trash/trash-screen'), 'TrashScreen'),
} as const;
