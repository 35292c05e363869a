import {
  archivePage,
  compareText,
  copyOfPage,
  createPage,
  deletePage,
  documentName,
  fields,
  Label,
  movePage,
  newPage,
  notFound,
  Page,
  pageFields,
  pagePatch,
  restorePage,
  Trash,
  updatePage,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import type { Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter, withBodies } from '../../core/http/row-routes';
import {
  answerPage,
  answerWholePage,
  pageAnswer,
  pageGuard,
  pageOf,
  wholePageAnswer,
  writableText,
} from './page-answers';

async function list({ reader, projectId }: EitherScope, isArchived: boolean): Promise<unknown> {
  const archived_at = isArchived ? { not: null } : null;
  const pages = await reader.list(Page, { project_id: projectId, archived_at });
  return pages.toSorted((a, b) => compareText(b.created_at, a.created_at)).map(answerPage);
}

async function change(request: EitherScope, patch: z.input<typeof pagePatch>): Promise<Page> {
  const id = request.param('id');
  const done = await request.mutate(updatePage, { id, patch }, pageGuard(request));
  return rowAfter(request, done, Page, id);
}

async function shelve(request: EitherScope, is_archived: boolean): Promise<unknown> {
  const id = request.param('id');
  const done = await request.mutate(archivePage, { id, is_archived }, pageGuard(request));
  return answerPage(await rowAfter(request, done, Page, id));
}

export const pageRoutes: Route[] = [
  eitherRoute({
    method: 'GET',
    path: '/pages',
    summary: 'List pages, newest first',
    answer: z.array(pageAnswer),
    handle: (request) => list(request, false),
  }),
  eitherRoute({
    method: 'GET',
    path: '/archived-pages',
    summary: 'List archived pages',
    answer: z.array(pageAnswer),
    handle: (request) => list(request, true),
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages',
    summary: 'Create a page',
    body: ignoringReadOnly(newPage.extend({ id: fields.id.optional() }), pageAnswer),
    answer: wholePageAnswer,
    status: 201,
    async handle(request) {
      const { id = request.attempt.newId(), ...given } = request.body;
      await request.mutate(createPage, { ...given, id, project_id: request.projectId });
      return answerWholePage(request, id);
    },
  }),
  eitherRoute({
    method: 'GET',
    path: '/pages/{id}',
    summary: 'Read a page, with its text as it is now',
    answer: wholePageAnswer,
    async handle(request) {
      const page = await pageOf(request);
      const [whole] = await withBodies(request, Page, [page]);
      return { ...whole, ...answerPage(page) };
    },
  }),
  eitherRoute({
    method: 'PATCH',
    path: '/pages/{id}',
    summary: 'Change a page',
    body: ignoringReadOnly(newPage, pageAnswer),
    answer: wholePageAnswer,
    async handle(request) {
      const { description_html: html, ...patch } = request.body;
      const [before] = await withBodies(request, Page, [await pageOf(request)]);
      const isRewritten = before && html !== undefined && html !== before.description_html;
      // Asked first, so that a refusal changes nothing. The same call may unlock or lock it.
      const is_locked = Boolean(before?.is_locked && patch.is_locked !== false);
      const name = isRewritten && (await writableText(request, { ...before, is_locked }));
      const { id } = await change(request, patch);
      if (name) await request.services.documents.replaceHtml(name, html, request.caller.user_id);
      return answerWholePage(request, id);
    },
  }),
  eitherRoute({
    method: 'DELETE',
    path: '/pages/{id}',
    summary: 'Move a page and its sub-pages to the trash',
    handle: (request) =>
      request.mutate(deletePage, { id: request.param('id') }, pageGuard(request)),
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/restore',
    summary: 'Take a page out of the trash',
    answer: pageAnswer,
    async handle(request) {
      const id = request.param('id');
      const done = await request.mutate(restorePage, { id }, (tx) => {
        if (tx.read(Trash, id).project_id !== request.projectId) throw notFound(Page.noun);
      });
      return answerPage(await rowAfter(request, done, Page, id));
    },
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/access',
    summary: 'Make a page public or private',
    body: z.strictObject({ access: pageFields.access }),
    answer: pageAnswer,
    handle: (request) => change(request, request.body).then(answerPage),
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/lock',
    summary: 'Lock a page against changes',
    answer: pageAnswer,
    handle: (request) => change(request, { is_locked: true }).then(answerPage),
  }),
  eitherRoute({
    method: 'DELETE',
    path: '/pages/{id}/lock',
    summary: 'Unlock a page',
    handle: (request) => change(request, { is_locked: false }),
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/archive',
    summary: 'Archive a page and its sub-pages',
    answer: pageAnswer,
    handle: (request) => shelve(request, true),
  }),
  eitherRoute({
    method: 'DELETE',
    path: '/pages/{id}/archive',
    summary: 'Take a page out of the archive',
    handle: (request) => shelve(request, false),
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/move',
    summary: 'Put a page inside another or at the top, before a sibling or else last',
    body: movePage.args.omit({ id: true }),
    answer: pageAnswer,
    async handle(request) {
      const id = request.param('id');
      const done = await request.mutate(movePage, { ...request.body, id }, pageGuard(request));
      return answerPage(await rowAfter(request, done, Page, id));
    },
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{id}/duplicate',
    summary: 'Copy a page with its text, without its sub-pages, comments and history',
    answer: wholePageAnswer,
    status: 201,
    async handle(request) {
      const page = await pageOf(request);
      const name = documentName(Page, page.id);
      const texts = await request.services.documents.htmlOf([name]);
      const [parent] = await request.reader.getMany(Page, page.parent_id ? [page.parent_id] : []);
      const labels = await request.reader.getMany(Label, page.label_ids);
      const id = request.attempt.newId();
      await request.mutate(createPage, {
        ...copyOfPage(page, parent, labels),
        id,
        description_html: texts.get(name),
      });
      return answerWholePage(request, id);
    },
  }),
].flat();
