import { lazyRouteComponent } from '@tanstack/react-router';
import { validatePageSearch, validatePagesSearch } from '../features/pages/page-search';
import { screen } from './screen';

// A project and the workspace both have these.

export const PAGES_ROUTE = {
  path: 'pages',
  validateSearch: validatePagesSearch,
  component: screen('PagesScreen'),
} as const;

export const PAGE_ROUTE = {
  path: 'pages/$pageId',
  validateSearch: validatePageSearch,
  component: screen('PageScreen'),
} as const;

export const TRASH_ROUTE = {
  path: 'trash',
  component: lazyRouteComponent(() => import('../features/trash/trash-screen'), 'TrashScreen'),
} as const;
