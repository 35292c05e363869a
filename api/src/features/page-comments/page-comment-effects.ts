import {
  isSameValue,
  Page,
  PageComment,
  SWEEP_STEP,
  type Transaction,
} from '@slipway/shared-types';
import { onChange } from '../../core/pipeline/server-transaction';
import { cleanedComment } from '../comments/clean-comment';

export const cleanPageComment = onChange(PageComment, (tx, { before, after }) => {
  if (!after || after.is_deleted || before?.comment_html === after.comment_html) return;
  const isRestored = before ? before.is_deleted : after.seq > 0;
  if (!isRestored) tx.put(PageComment, cleanedComment(tx, before, after));
});

/** When a page turns private or public, its comments do so in the same commit. */
export const shareCommentsAsPage = onChange(Page, (tx, { before, after }) => {
  if (!before || !after) return;
  const readers = Page.audiences(after);
  if (isSameValue(readers, Page.audiences(before))) return;
  for (const comment of tx.list(PageComment, { where: { page_id: after.id } })) {
    tx.put(PageComment, { ...comment, readers });
  }
});

/** Takes one step of removing the comments of pages, and says whether it was the last. */
export function stepDroppingComments(tx: Transaction, pageIds: readonly string[]): boolean {
  if (pageIds.length === 0) return true;
  const where = { page_id: { oneOf: pageIds } };
  const comments = tx.list(PageComment, { where, limit: SWEEP_STEP });
  for (const comment of comments) tx.remove(PageComment, comment.id);
  return comments.length < SWEEP_STEP;
}
