import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can, type Permission } from '../../access/permissions';
import { id, htmlUpTo } from '../../fields';
import { LIMITS } from '../../limits';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { addSubscribers } from '../issue/subscription';
import { Reaction } from '../reaction/reaction';
import { readDeleted, takeFromTrash, Trash } from '../trash/trash';
import { Comment } from './comment';

export const commentText = z.strictObject({
  comment_html: htmlUpTo(LIMITS.commentBytes)
    .trim()
    .min(1, 'cannot be empty')
    .refine(
      (html) => html.split('<').length - 1 <= LIMITS.commentTags,
      `can hold at most ${LIMITS.commentTags} HTML tags; put long output in a code block`,
    ),
});

type DeletedComment = Comment & { reactions: readonly Reaction[] };

/** A comment is out of reach while its issue is in the trash. */
function onComment(
  permission: Permission<[comment: Pick<Comment, 'project_id' | 'actor'>]>,
): (tx: Transaction, args: { id: string }) => void {
  return (tx, args) => {
    const { actor, issue_id } = tx.read(Comment, args.id);
    permission.demand(tx.rights, { actor, project_id: tx.read(Issue, issue_id).project_id });
  };
}

export const createComment = defineMutation({
  name: 'comment.create',
  args: commentText.extend({ id, issue_id: id }),
  policy: (tx, args) => can.readProject.demand(tx.rights, tx.read(Issue, args.issue_id).project_id),
  run(tx, args) {
    const issue = tx.read(Issue, args.issue_id);
    const actor = tx.context.actor_id;
    const derived = { comment_stripped: '', mention_ids: [], edited_at: null };
    tx.create(Comment, { ...args, ...derived, project_id: issue.project_id, actor });
    addSubscribers(tx, issue, [actor]);
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteComment, { id: args.id })],
});

export const updateComment = defineMutation({
  name: 'comment.update',
  args: z.strictObject({ id, patch: commentText }),
  policy: onComment(can.editComment),
  run(tx, { id: commentId, patch }) {
    const comment = tx.read(Comment, commentId);
    if (patch.comment_html === comment.comment_html) return;
    tx.update(Comment, comment, { ...patch, edited_at: tx.context.now });
  },
  undo(done, args): MutationCall[] {
    const comment_html = done.changeOf(Comment, args.id)?.before?.comment_html;
    return comment_html ? [callOf(updateComment, { id: args.id, patch: { comment_html } })] : [];
  },
});

/** The comment rests in the trash with its reactions, where only whoever deleted it can see it. */
export const deleteComment = defineMutation({
  name: 'comment.delete',
  args: z.strictObject({ id }),
  policy: onComment(can.deleteComment),
  run(tx, args) {
    const comment = tx.read(Comment, args.id);
    const { project_id, issue_id } = comment;
    const reactions = tx.list(Reaction, { where: { issue_id, comment_id: comment.id } });
    for (const reaction of reactions) tx.remove(Reaction, reaction.id);
    tx.remove(Comment, comment.id);
    tx.create(Trash, {
      id: comment.id,
      project_id,
      entity: Comment.name,
      row: { ...comment, reactions } satisfies DeletedComment,
      readers: [audience.projectUser(project_id, tx.context.actor_id)],
      child_ids: [],
    });
  },
  undo: (_done, args): MutationCall[] => [callOf(restoreComment, args)],
});

export const restoreComment = defineMutation({
  name: 'comment.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) =>
    can.readProject.demand(tx.rights, readDeleted(tx, Comment, args.id).project_id),
  run(tx, args) {
    const { reactions, ...comment } = takeFromTrash(tx, Comment, args.id) as DeletedComment;
    const { project_id } = tx.read(Issue, comment.issue_id);
    can.deleteComment.demand(tx.rights, { ...comment, project_id });
    tx.create(Comment, { ...comment, project_id });
    for (const reaction of reactions) tx.put(Reaction, { ...reaction, project_id });
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteComment, args)],
});
