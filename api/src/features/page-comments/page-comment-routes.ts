import {
  commentText,
  createPageComment,
  deletePageComment,
  fields,
  newPageComment,
  notFound,
  oldestFirst,
  PageComment,
  pageCommentSchema,
  resolvePageComment,
  updatePageComment,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import type { Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import { pageGuard, pageOf } from '../pages/page-answers';

const COMMENTS = '/pages/{page_id}/comments';

const commentAnswer = pageCommentSchema.omit({ readers: true });

function answerComment(comment: PageComment): z.infer<typeof commentAnswer> {
  const { readers: _readers, ...answer } = comment;
  return answer;
}

async function commentOf(request: EitherScope): Promise<PageComment> {
  const page = await pageOf(request, request.param('page_id'));
  const comment = await request.reader.read(PageComment, request.param('id'));
  if (comment.page_id !== page.id) throw notFound(PageComment.noun);
  return comment;
}

function commentGuard(request: EitherScope): (tx: Transaction) => void {
  return (tx) => {
    pageGuard(request, 'page_id')(tx);
    const { page_id } = tx.read(PageComment, request.param('id'));
    if (page_id !== request.param('page_id')) throw notFound(PageComment.noun);
  };
}

function resolveRoutes(method: 'POST' | 'DELETE', summary: string): Route[] {
  return eitherRoute({
    method,
    path: `${COMMENTS}/{id}/resolve`,
    summary,
    async handle(request) {
      const args = { id: request.param('id'), is_resolved: method === 'POST' };
      await request.mutate(resolvePageComment, args, commentGuard(request));
    },
  });
}

export const pageCommentRoutes: Route[] = [
  ...eitherRoute({
    method: 'GET',
    path: COMMENTS,
    summary: 'List a page’s comments, oldest first',
    answer: z.array(commentAnswer),
    async handle(request) {
      const page = await pageOf(request, request.param('page_id'));
      const comments = await request.reader.list(PageComment, { page_id: page.id });
      return comments.toSorted(oldestFirst).map(answerComment);
    },
  }),
  ...eitherRoute({
    method: 'POST',
    path: COMMENTS,
    summary: 'Start a thread on a page or, with thread_id, reply in one',
    body: ignoringReadOnly(newPageComment.extend({ id: fields.id.optional() }), commentAnswer),
    answer: commentAnswer,
    status: 201,
    async handle(request) {
      const id = request.body.id ?? request.attempt.newId();
      const args = { ...request.body, id, page_id: request.param('page_id') };
      const done = await request.mutate(createPageComment, args, pageGuard(request, 'page_id'));
      return answerComment(await rowAfter(request, done, PageComment, id));
    },
  }),
  ...eitherRoute({
    method: 'GET',
    path: `${COMMENTS}/{id}`,
    summary: 'Read a comment on a page',
    answer: commentAnswer,
    handle: async (request) => answerComment(await commentOf(request)),
  }),
  ...eitherRoute({
    method: 'PATCH',
    path: `${COMMENTS}/{id}`,
    summary: 'Edit a comment of your own on a page',
    body: ignoringReadOnly(commentText, commentAnswer),
    answer: commentAnswer,
    async handle(request) {
      const args = { id: request.param('id'), patch: request.body };
      const done = await request.mutate(updatePageComment, args, commentGuard(request));
      return answerComment(await rowAfter(request, done, PageComment, args.id));
    },
  }),
  ...eitherRoute({
    method: 'DELETE',
    path: `${COMMENTS}/{id}`,
    summary: 'Delete a comment on a page. The replies to it stay',
    async handle(request) {
      await request.mutate(deletePageComment, { id: request.param('id') }, commentGuard(request));
    },
  }),
  ...resolveRoutes('POST', 'Resolve the thread that a comment is in'),
  ...resolveRoutes('DELETE', 'Reopen the thread that a comment is in'),
];
