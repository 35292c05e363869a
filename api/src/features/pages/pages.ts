import {
  can,
  compareText,
  createPage,
  deletePage,
  newPage,
  Page,
  pagePatch,
  pageSchema,
  updatePage,
  type Project,
} from '@slipway/shared-types';
import type { Feature } from '../../core/feature';
import {
  createRoute,
  deleteRoute,
  listRoute,
  readRoute,
  updateRoute,
} from '../../core/http/row-routes';

const resource = { entity: Page, schema: pageSchema, path: '/pages', hasBody: true };

export const pages: Feature = {
  name: 'Pages',
  documents: [
    {
      entity: Page,
      canEdit: (rights, page: Page, project: Project) =>
        project.page_view && can.editPage(rights, page),
    },
  ],
  routes: [
    listRoute(resource, (a, b) => compareText(b.created_at, a.created_at)),
    createRoute(resource, createPage, newPage),
    readRoute(resource),
    updateRoute(resource, updatePage, pagePatch),
    deleteRoute(resource, deletePage),
  ],
};
