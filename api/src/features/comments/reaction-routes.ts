import {
  can,
  Comment,
  emoji,
  Issue,
  notFound,
  oldestFirst,
  Reaction,
  reactionId,
  reactionSchema,
  Refusal,
  setReaction,
  type ReactionTarget,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';

type FindTarget = (request: ProjectScope) => Promise<ReactionTarget>;

const issueInPath: FindTarget = async (request) => ({
  issue_id: (await issueOf(request)).id,
  comment_id: null,
});

const commentInPath: FindTarget = async ({ reader, projectId, param }) => {
  const comment = await reader.read(Comment, param('comment_id'));
  const issue = await reader.read(Issue, comment.issue_id);
  if (issue.project_id !== projectId) throw notFound(Comment.noun);
  return { issue_id: issue.id, comment_id: comment.id };
};

function routesFor(noun: string, path: string, targetOf: FindTarget): Route[] {
  return [
    projectRoute({
      method: 'GET',
      path,
      summary: `List the reactions to ${noun}`,
      permission: can.readProject,
      answer: z.array(reactionSchema),
      async handle(request) {
        return (await request.reader.list(Reaction, await targetOf(request))).toSorted(oldestFirst);
      },
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: `React to ${noun}`,
      permission: can.readProject,
      body: ignoringReadOnly(z.strictObject({ reaction: emoji }), reactionSchema),
      answer: reactionSchema,
      status: 201,
      async handle(request) {
        const target = await targetOf(request);
        const { reaction } = request.body;
        const done = await request.mutate(setReaction, { ...target, reaction, reacted: true });
        const id = reactionId(target, request.caller.user_id, reaction);
        return rowAfter(request, done, Reaction, id);
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: `Take back your reaction to ${noun}`,
      permission: can.readProject,
      async handle(request) {
        const target = await targetOf(request);
        const { user_id } = request.caller;
        const id = request.param('id');
        const { actor, reaction } = await request.reader.read(Reaction, id);
        if (id !== reactionId(target, actor, reaction)) throw notFound(Reaction.noun);
        if (actor !== user_id) {
          throw new Refusal('forbidden', 'Only the person who reacted can take it back.');
        }
        await request.mutate(setReaction, { ...target, reaction, reacted: false });
      },
    }),
  ];
}

export const reactionRoutes: Route[] = [
  ...routesFor('an issue', '/issues/{issue_id}/reactions', issueInPath),
  ...routesFor('a comment', '/comments/{comment_id}/reactions', commentInPath),
];
