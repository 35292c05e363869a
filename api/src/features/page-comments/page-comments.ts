import { PageComment } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { cleanPageComment, shareCommentsAsPage } from './page-comment-effects';
import { pageCommentRoutes } from './page-comment-routes';

export const pageComments: Feature = {
  name: 'Page comments',
  tables: [
    defineTable(PageComment, {
      indexes: [[{ workspace_id: 1, page_id: 1 }], [{ workspace_id: 1, project_id: 1 }]],
    }),
  ],
  effects: [cleanPageComment, shareCommentsAsPage],
  routes: pageCommentRoutes,
};
