import { Comment, DescriptionMentions, Reaction } from '@slipway/shared-types';
import type { Index } from '../../core/database/database';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { cleanComment } from './clean-comment';
import { commentRoutes } from './comment-routes';
import { noteDescriptionMentions } from './mentions';
import { reactionRoutes } from './reaction-routes';

const indexes: Index[] = [[{ workspace_id: 1, issue_id: 1 }], [{ workspace_id: 1, project_id: 1 }]];

export const comments: Feature = {
  name: 'Comments and reactions',
  tables: [
    defineTable(Comment, { indexes }),
    defineTable(Reaction, { indexes }),
    defineTable(DescriptionMentions, { indexes: [...indexes, [{ workspace_id: 1, page_ids: 1 }]] }),
  ],
  effects: [cleanComment, noteDescriptionMentions],
  routes: [...commentRoutes, ...reactionRoutes],
};
