import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { LIMITS } from '../../limits';
import { invalidField, notFound, Refusal } from '../../refusal';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { commentText } from '../comment/mutations';
import { Page } from '../page/page';
import { demandPagesOn } from '../page/page-rules';
import { readDeleted, takeFromTrash, Trash } from '../trash/trash';
import { NO_QUOTE, PageComment, quoteFields } from './page-comment';

const OPEN = { resolved_at: null, resolved_by: null };
const NO_TEXT = { comment_html: '', comment_stripped: '', mention_ids: [], edited_at: null };

/** Whoever reads a page may comment on it, locked or not. One in the trash cannot be read. */
function demandOpenPage(tx: Transaction, pageId: string): void {
  const page = tx.read(Page, pageId);
  demandPagesOn(tx, page.project_id);
  if (page.archived_at) throw new Refusal('forbidden', 'This page is archived. Restore it first.');
}

function reachComment(tx: Transaction, commentId: string): PageComment {
  const comment = tx.read(PageComment, commentId);
  demandOpenPage(tx, comment.page_id);
  return comment;
}

function reachText(tx: Transaction, commentId: string): PageComment {
  const comment = reachComment(tx, commentId);
  if (comment.is_deleted) throw notFound(PageComment.noun);
  return comment;
}

/** The first comment of the thread that a comment is in. */
function threadOf(tx: Transaction, commentId: string, pageId: string): PageComment {
  const comment = tx.get(PageComment, commentId);
  if (comment?.page_id !== pageId) throw notFound('Thread');
  return comment.thread_id ? tx.read(PageComment, comment.thread_id) : comment;
}

/** A change of the page's access rewrites all its comments in one commit. */
function demandRoom(tx: Transaction, page_id: string): void {
  if (tx.list(PageComment, { where: { page_id } }).length <= LIMITS.pageComments) return;
  const sentence = `A page can hold at most ${LIMITS.pageComments} comments. Delete some first.`;
  throw new Refusal('too_large', sentence);
}

export const newPageComment = commentText.extend({
  thread_id: id.nullable().optional(),
  ...z.object(quoteFields).partial().shape,
});

/** Starts a thread or, with `thread_id`, replies in one, which opens it again if it was resolved. */
export const createPageComment = defineMutation({
  name: 'page_comment.create',
  args: newPageComment.extend({ id, page_id: id }),
  policy: (tx, args) => demandOpenPage(tx, args.page_id),
  run(tx, args) {
    const page = tx.read(Page, args.page_id);
    const thread = args.thread_id ? threadOf(tx, args.thread_id, page.id) : undefined;
    if (thread && args.quote) {
      throw invalidField('quote', 'Only the first comment of a thread has a quote.');
    }
    tx.create(PageComment, {
      ...NO_TEXT,
      ...NO_QUOTE,
      ...OPEN,
      ...args,
      thread_id: thread?.id ?? null,
      project_id: page.project_id,
      actor: tx.context.actor_id,
      is_deleted: false,
      readers: Page.audiences(page),
    });
    if (thread) tx.update(PageComment, thread, OPEN);
    demandRoom(tx, page.id);
  },
  undo: (_done, args): MutationCall[] => [callOf(deletePageComment, { id: args.id })],
});

export const updatePageComment = defineMutation({
  name: 'page_comment.update',
  args: z.strictObject({ id, patch: commentText }),
  policy: (tx, args) => can.editComment.demand(tx.rights, reachText(tx, args.id)),
  run(tx, { id: commentId, patch }) {
    const comment = tx.read(PageComment, commentId);
    if (patch.comment_html === comment.comment_html) return;
    tx.update(PageComment, comment, { ...patch, edited_at: tx.context.now });
  },
  undo(done, args): MutationCall[] {
    const comment_html = done.changeOf(PageComment, args.id)?.before?.comment_html;
    if (!comment_html) return [];
    return [callOf(updatePageComment, { id: args.id, patch: { comment_html } })];
  },
});

export const resolvePageComment = defineMutation({
  name: 'page_comment.resolve',
  args: z.strictObject({ id, is_resolved: z.boolean() }),
  policy: (tx, args) => void reachComment(tx, args.id),
  run(tx, args) {
    const thread = threadOf(tx, args.id, tx.read(PageComment, args.id).page_id);
    if (args.is_resolved === (thread.resolved_at !== null)) return;
    const { now: resolved_at, actor_id: resolved_by } = tx.context;
    tx.update(PageComment, thread, args.is_resolved ? { resolved_at, resolved_by } : OPEN);
  },
  undo: (done, args): MutationCall[] =>
    done.changes().length > 0
      ? [callOf(resolvePageComment, { ...args, is_resolved: !args.is_resolved })]
      : [],
});

/** The comment rests in the trash, where only whoever deleted it can see it. Replies to it stay. */
export const deletePageComment = defineMutation({
  name: 'page_comment.delete',
  args: z.strictObject({ id }),
  policy: (tx, args) => can.deleteComment.demand(tx.rights, reachText(tx, args.id)),
  run(tx, args) {
    const comment = tx.read(PageComment, args.id);
    const { page_id, project_id, readers } = comment;
    const replies = tx.list(PageComment, { where: { page_id, thread_id: comment.id } });
    if (replies.length > 0) tx.update(PageComment, comment, { ...NO_TEXT, is_deleted: true });
    else tx.remove(PageComment, comment.id);
    tx.create(Trash, {
      id: comment.id,
      project_id,
      entity: PageComment.name,
      row: comment,
      readers: readers.map((name) => audience.allOf(name, audience.user(tx.context.actor_id))),
      child_ids: [],
    });
  },
  undo: (_done, args): MutationCall[] => [callOf(restorePageComment, args)],
});

export const restorePageComment = defineMutation({
  name: 'page_comment.restore',
  args: z.strictObject({ id }),
  policy(tx, args) {
    const comment = readDeleted(tx, PageComment, args.id);
    demandOpenPage(tx, comment.page_id);
    can.deleteComment.demand(tx.rights, comment);
  },
  run(tx, args) {
    const comment = takeFromTrash(tx, PageComment, args.id);
    const { page_id, comment_html, comment_stripped, mention_ids, edited_at } = comment;
    const emptied = tx.get(PageComment, comment.id);
    if (emptied?.is_deleted) {
      const text = { comment_html, comment_stripped, mention_ids, edited_at };
      return void tx.update(PageComment, emptied, { ...text, is_deleted: false });
    }
    if (comment.thread_id) threadOf(tx, comment.thread_id, page_id);
    tx.create(PageComment, { ...comment, readers: Page.audiences(tx.read(Page, page_id)) });
    demandRoom(tx, page_id);
  },
  undo: (_done, args): MutationCall[] => [callOf(deletePageComment, args)],
});
