import { z } from 'zod';
import { id, instant } from '../../fields';
import { rowSchema } from '../../sync/entity';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';

export const commentSchema = rowSchema({
  ...issuePartFields,
  actor: id,
  /** Cleaned by the server. Until it has answered, a browser holds the text as it was given. */
  comment_html: z.string(),
  /** The plain text. Like `mention_ids`, it is worked out by the server. */
  comment_stripped: z.string(),
  mention_ids: z.array(id),
  edited_at: instant.nullable(),
});

export type Comment = z.infer<typeof commentSchema>;

export const Comment = defineIssuePart<Comment>({
  name: 'comment',
  noun: 'Comment',
  schema: commentSchema,
});
