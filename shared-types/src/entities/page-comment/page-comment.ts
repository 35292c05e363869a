import { z } from 'zod';
import { id, instant, summary } from '../../fields';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { Page } from '../page/page';

/** How many characters on each side of a quote are kept, to tell it from its likes. */
export const QUOTE_CONTEXT = 40;

const context = z.string().max(QUOTE_CONTEXT, `can be at most ${QUOTE_CONTEXT} characters`);

export const quoteFields = {
  quote: summary.describe('The text that a thread is about. Empty if it is about the whole page'),
  quote_before: context.describe('The text just before the quote'),
  quote_after: context.describe('The text just after the quote'),
};

export type Quote = Record<keyof typeof quoteFields, string>;

export const NO_QUOTE: Quote = { quote: '', quote_before: '', quote_after: '' };

export const pageCommentSchema = rowSchema({
  project_id: id.nullable(),
  page_id: id,
  /** Null in a thread's first comment, whose id is the thread's. Only that one has a quote. */
  thread_id: id.nullable(),
  actor: id,
  /** Cleaned by the server. Until it has answered, a browser holds the text as it was given. */
  comment_html: z.string(),
  /** The plain text. Like `mention_ids`, it is worked out by the server. */
  comment_stripped: z.string(),
  mention_ids: z.array(id),
  edited_at: instant.nullable(),
  /** A first comment that others follow loses its text when deleted, and holds the thread still. */
  is_deleted: z.boolean(),
  ...quoteFields,
  resolved_at: instant.nullable(),
  resolved_by: id.nullable(),
  /** The page's audiences, which the server keeps current. */
  readers: z.array(z.string()),
});

export type PageComment = z.infer<typeof pageCommentSchema>;

const PAGE_COMMENTS: SetRule = {
  kind: 'page-comments',
  by: ['project_id', 'page_id'],
  isOnDemand: true,
  within: () => Page,
};

export const PageComment = defineEntity<PageComment>({
  name: 'page_comment',
  noun: 'Comment',
  schema: pageCommentSchema,
  set: PAGE_COMMENTS,
  audiences: (comment) => comment.readers,
  lookups: ['page_id'],
});

export function pageCommentsSet(page: Pick<Page, 'id' | 'project_id'>): string {
  return setName(PAGE_COMMENTS, page.project_id, page.id);
}
