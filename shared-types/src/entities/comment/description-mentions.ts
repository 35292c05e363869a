import { z } from 'zod';
import { id } from '../../fields';
import { rowSchema } from '../../sync/entity';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';

const schema = rowSchema({
  ...issuePartFields,
  mention_ids: z.array(id),
  page_ids: z.array(id).optional(),
});

/**
 * Who an issue's description mentions, if anyone, and which pages. With it the server can work out the issue's
 * `mention_ids` when a comment changes, without reading the document.
 */
export type DescriptionMentions = z.infer<typeof schema>;

export const DescriptionMentions = defineIssuePart<DescriptionMentions>({
  name: 'description_mentions',
  noun: 'Mentions',
  schema,
});
