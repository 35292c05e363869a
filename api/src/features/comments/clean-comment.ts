import { Comment, invalidField, LIMITS, type Transaction } from '@slipway/shared-types';
import { cleanText, type CleanText } from '@slipway/shared-types/editor';
import { asPlainParagraph } from '../../core/documents/html-conversion';
import { onChange } from '../../core/pipeline/server-transaction';
import { membersMentionedIn, noteMentions } from './mentions';

/** An effect runs again until its rows are read, and need not parse the same text each time. */
let latest: { given: string; text: CleanText } | undefined;

export function cleanAnyText(html: string): CleanText {
  try {
    return cleanText(html);
  } catch {
    return cleanText(asPlainParagraph(html));
  }
}

function demandClean(given: string): CleanText {
  if (latest?.given !== given) latest = { given, text: cleanAnyText(given) };
  const { text } = latest;
  if (!text.plain) throw invalidField('comment_html', 'A comment cannot be empty.');
  if (Buffer.byteLength(text.html) > LIMITS.commentBytes) {
    const sentence = `A comment can be at most ${LIMITS.commentBytes / 1024} KB, with its markup.`;
    throw invalidField('comment_html', sentence);
  }
  return text;
}

type CommentText = Pick<Comment, 'comment_html' | 'comment_stripped' | 'mention_ids' | 'edited_at'>;

/** A new or edited comment, of an issue or a page, with its text cleaned and what follows from it. */
export function cleanedComment<C extends CommentText>(
  tx: Transaction,
  before: C | undefined,
  after: C,
): C {
  const { html, plain } = demandClean(after.comment_html);
  return {
    ...after,
    comment_html: html,
    comment_stripped: plain,
    mention_ids: membersMentionedIn(tx, html),
    edited_at: html === before?.comment_html ? before.edited_at : after.edited_at,
  };
}

/** No comment is stored or sent before the editor's schema has been over it. */
export const cleanComment = onChange(Comment, (tx, { before, after }) => {
  if (before?.comment_html === after?.comment_html) return;
  if (!after) return before && noteMentions(tx, before.issue_id, before.mention_ids, []);
  const isRestored = !before && after.seq > 0;
  if (isRestored) return noteMentions(tx, after.issue_id, [], after.mention_ids, false);

  // An import cleans its comments before it takes its turn to write.
  if (tx.mutationName.startsWith('import.'))
    return noteMentions(tx, after.issue_id, before?.mention_ids ?? [], after.mention_ids, false);
  const { mention_ids } = tx.put(Comment, cleanedComment(tx, before, after));
  noteMentions(tx, after.issue_id, before?.mention_ids ?? [], mention_ids);
});
