import { documentName, fields, Page, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import type { Version } from '../../core/documents/document-versions';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import type { Route } from '../../core/http/route';
import { answerWholePage, pageOf, wholePageAnswer, writableText } from './page-answers';

const versionAnswer = z.object({
  id: fields.id,
  page: fields.id,
  number: z.int(),
  owned_by: fields.id.describe('The first of its authors'),
  author_ids: z.array(fields.id),
  created_at: fields.instant,
  last_saved_at: fields.instant,
  restored_from: fields.id.nullable(),
});

function answerVersion(page: Page, version: Version): z.infer<typeof versionAnswer> {
  const { _id: id, number, editor_ids, created_at, last_saved_at, restored_from } = version;
  const authors = { owned_by: editor_ids[0] ?? page.owned_by, author_ids: editor_ids };
  const times = { created_at, last_saved_at };
  return { id, page: page.id, number, ...authors, ...times, restored_from: restored_from ?? null };
}

const pageOfVersion = (request: EitherScope): Promise<Page> =>
  pageOf(request, request.param('page_id'));

export const textRoutes: Route[] = [
  eitherRoute({
    method: 'GET',
    path: '/pages/{id}/description',
    summary: 'Get a page’s text as one Yjs update',
    sendsFile: true,
    async handle(request) {
      const { ctx, services } = request;
      const state = await services.documents.stateOf(
        documentName(Page, (await pageOf(request)).id),
      );
      ctx.type = 'application/octet-stream';
      ctx.body = Buffer.from(state);
    },
  }),
  eitherRoute({
    method: 'PATCH',
    path: '/pages/{id}/description',
    summary: 'Merge a Yjs update into a page’s text, or else edit it into this HTML',
    body: z.strictObject({
      description_binary: z.base64('must be a Yjs update in Base64').optional(),
      description_html: fields.html.optional(),
    }),
    answer: wholePageAnswer,
    async handle(request) {
      const { services, caller, body } = request;
      const { description_binary: binary, description_html: html } = body;
      const page = await pageOf(request);
      const name = await writableText(request, page);
      if (binary)
        await services.documents.merge(name, Buffer.from(binary, 'base64'), caller.user_id);
      else if (html !== undefined) await services.documents.replaceHtml(name, html, caller.user_id);
      else throw new Refusal('invalid', 'Send description_html or description_binary.');
      return answerWholePage(request, page.id);
    },
  }),
  eitherRoute({
    method: 'GET',
    path: '/pages/{page_id}/versions',
    summary: 'List a page’s versions, newest first',
    answer: z.array(versionAnswer),
    async handle(request) {
      const page = await pageOfVersion(request);
      const versions = await request.services.documents.versionsOf(documentName(Page, page.id));
      return versions.map((version) => answerVersion(page, version));
    },
  }),
  eitherRoute({
    method: 'GET',
    path: '/pages/{page_id}/versions/{id}',
    summary: 'Read a version',
    answer: versionAnswer.extend({ description_html: z.string() }),
    async handle(request) {
      const page = await pageOfVersion(request);
      const { versions } = request.services.documents;
      const version = await versions.read(documentName(Page, page.id), request.param('id'));
      return { ...answerVersion(page, version), description_html: version.html };
    },
  }),
  eitherRoute({
    method: 'POST',
    path: '/pages/{page_id}/versions/{id}/restore',
    summary: 'Edit a page’s text back into a version, which adds a version',
    answer: wholePageAnswer,
    async handle(request) {
      const page = await pageOfVersion(request);
      const name = await writableText(request, page);
      await request.services.documents.restore(name, request.param('id'), request.caller.user_id);
      return answerWholePage(request, page.id);
    },
  }),
].flat();
