import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { notFound } from '../../refusal';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { Comment } from '../comment/comment';
import { Issue } from '../issue/issue';
import { emoji } from './emoji';
import { Reaction, reactionId } from './reaction';

/** Adds or takes back the actor's own reaction. Saying what is so already changes nothing. */
export const setReaction = defineMutation({
  name: 'reaction.set',
  args: z.strictObject({
    issue_id: id,
    comment_id: id.nullable(),
    reaction: emoji,
    reacted: z.boolean(),
  }),
  policy(tx, { issue_id, comment_id }) {
    can.readProject.demand(tx.rights, tx.read(Issue, issue_id).project_id);
    if (comment_id && tx.read(Comment, comment_id).issue_id !== issue_id) {
      throw notFound(Comment.noun);
    }
  },
  run(tx, { reacted, ...fields }) {
    const actor = tx.context.actor_id;
    const rowId = reactionId(fields, actor, fields.reaction);
    if (reacted === (tx.get(Reaction, rowId) !== undefined)) return;
    if (!reacted) return tx.remove(Reaction, rowId);
    const { project_id } = tx.read(Issue, fields.issue_id);
    tx.create(Reaction, { ...fields, id: rowId, project_id, actor });
  },
  undo: (done, args): MutationCall[] =>
    done.changes().length > 0 ? [callOf(setReaction, { ...args, reacted: !args.reacted })] : [],
});
