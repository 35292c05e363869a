import { canWritePage, Page } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { backlinkRoutes, notePageMentions } from './backlinks';
import { exportRoutes } from './page-export';
import { pageRoutes } from './page-routes';
import { textRoutes } from './text-routes';

export const pages: Feature = {
  name: 'Pages',
  tables: [
    defineTable(Page, {
      indexes: [
        [{ workspace_id: 1, project_id: 1 }],
        [{ workspace_id: 1, parent_id: 1 }],
        [{ workspace_id: 1, linked_page_ids: 1 }],
      ],
    }),
  ],
  documents: [
    {
      entity: Page,
      canEdit: (rights, page: Page, project) =>
        project?.page_view !== false && canWritePage(rights, page),
      keepsVersions: true,
    },
  ],
  effects: [notePageMentions],
  routes: [...pageRoutes, ...textRoutes, ...backlinkRoutes, ...exportRoutes],
};
