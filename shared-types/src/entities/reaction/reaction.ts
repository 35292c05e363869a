import { z } from 'zod';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { rowSchema } from '../../sync/entity';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';
import { emojiKey } from './emoji';

export const reactionSchema = rowSchema({
  ...issuePartFields,
  /** Null for a reaction to the issue itself. */
  comment_id: id.nullable(),
  actor: id,
  /** As it was given: see `emojiOf`. */
  reaction: z.string(),
});

export type Reaction = z.infer<typeof reactionSchema>;

export type ReactionTarget = Pick<Reaction, 'issue_id' | 'comment_id'>;

export const Reaction = defineIssuePart<Reaction>({
  name: 'reaction',
  noun: 'Reaction',
  schema: reactionSchema,
});

/** One row for each person, target and emoji, however many tabs they react from. */
export function reactionId(target: ReactionTarget, actor: string, reaction: string): string {
  return derivedId('reaction', target.issue_id, target.comment_id ?? '', actor, emojiKey(reaction));
}
