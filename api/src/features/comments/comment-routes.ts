import {
  can,
  Comment,
  commentSchema,
  commentText,
  createComment,
  deleteComment,
  fields,
  notFound,
  oldestFirst,
  updateComment,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';

const COMMENTS = '/issues/{issue_id}/comments';

async function commentOf(request: ProjectScope): Promise<Comment> {
  const issue = await issueOf(request);
  const comment = await request.reader.read(Comment, request.param('id'));
  if (comment.issue_id !== issue.id) throw notFound(Comment.noun);
  return comment;
}

export const commentRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path: COMMENTS,
    summary: 'List an issue’s comments, oldest first',
    permission: can.readProject,
    answer: z.array(commentSchema),
    async handle(request) {
      const issue = await issueOf(request);
      return (await request.reader.list(Comment, { issue_id: issue.id })).toSorted(oldestFirst);
    },
  }),
  projectRoute({
    method: 'POST',
    path: COMMENTS,
    summary: 'Comment on an issue',
    permission: can.readProject,
    body: ignoringReadOnly(commentText.extend({ id: fields.id.optional() }), commentSchema),
    answer: commentSchema,
    status: 201,
    async handle(request) {
      const issue = await issueOf(request);
      const id = request.body.id ?? request.attempt.newId();
      const done = await request.mutate(createComment, { ...request.body, id, issue_id: issue.id });
      return rowAfter(request, done, Comment, id);
    },
  }),
  projectRoute({
    method: 'GET',
    path: `${COMMENTS}/{id}`,
    summary: 'Read a comment',
    permission: can.readProject,
    answer: commentSchema,
    handle: commentOf,
  }),
  projectRoute({
    method: 'PATCH',
    path: `${COMMENTS}/{id}`,
    summary: 'Edit a comment of your own',
    permission: can.readProject,
    body: ignoringReadOnly(commentText, commentSchema),
    answer: commentSchema,
    async handle(request) {
      const { id } = await commentOf(request);
      const done = await request.mutate(updateComment, { id, patch: request.body });
      return rowAfter(request, done, Comment, id);
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${COMMENTS}/{id}`,
    summary: 'Delete a comment',
    permission: can.readProject,
    async handle(request) {
      const issue = await issueOf(request);
      const id = request.param('id');
      await request.mutate(deleteComment, { id }, (tx) => {
        if (tx.read(Comment, id).issue_id !== issue.id) throw notFound(Comment.noun);
      });
    },
  }),
];
