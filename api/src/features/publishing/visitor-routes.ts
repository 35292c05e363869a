import {
  documentName,
  Issue,
  notFound,
  parseDocumentName,
  partitionPoint,
  PUBLIC_PATH,
  publicBoardSchema,
  publicIssueSchema,
  publicPageSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { filesOf } from '../../core/files/disk-file-store';
import { sendFile } from '../../core/files/send-file';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { publicRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { TextFile, textFileKey } from '../text-files/text-file';
import { BoardProjector } from './board-projector';
import { PageProjector } from './page-projector';
import type { Projector } from './projector';
import { notPublished, projectorsOf } from './projectors';
import { publicTextOf } from './public-text';

const path = `${PUBLIC_PATH}/{anchor}`;
const withText = { description_html: z.string() };

function projectorOf({ services, param }: PublicScope): Promise<Projector> {
  return projectorsOf(services).at(param('anchor'));
}

async function boardOf(request: PublicScope): Promise<BoardProjector> {
  const projector = await projectorOf(request);
  if (!(projector instanceof BoardProjector)) throw notPublished();
  return projector;
}

/** Whether a published text shows the file as an image now. */
async function isShown(
  request: PublicScope,
  projector: Projector,
  file: TextFile,
): Promise<boolean> {
  if (projector instanceof PageProjector) return projector.text.imageIds.includes(file.id);
  for (const holder of file.holders) {
    const { entity, id } = parseDocumentName(holder);
    const isOnBoard = projector instanceof BoardProjector && projector.issues.has(id);
    if (entity !== Issue.name || !isOnBoard) continue;
    const { imageIds } = await publicTextOf(request.services, request.param('anchor'), holder);
    if (imageIds.includes(file.id)) return true;
  }
  return false;
}

export const visitorRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path,
    summary: 'Read a published board, view or page',
    answer: z.union([publicBoardSchema, publicPageSchema.extend(withText)]),
    async handle(request) {
      const projector = await projectorOf(request);
      const text = projector instanceof PageProjector && { description_html: projector.text.html };
      return { ...projector.summary, ...text };
    },
  }),
  publicRoute({
    method: 'GET',
    path: `${path}/issues`,
    summary: 'List the issues of a published board or view, by number',
    query: z.strictObject(pageParameters),
    answer: pageSchemaOf(z.array(publicIssueSchema)),
    async handle(request) {
      const cursor = readCursor(request.query, 1000);
      const all = (await boardOf(request)).inOrder;
      const [, after] = cursor.positions?.[''] ?? [];
      const start =
        after === undefined
          ? cursor.page * cursor.perPage
          : partitionPoint(all, (issue) => issue.sequence_id <= after);
      const issues = all.slice(start, start + cursor.perPage);
      const last = issues.at(-1);
      return pageOf(issues, cursor, {
        total: all.length,
        longest: all.length,
        hasMore: start + issues.length < all.length,
        positions: last && { '': [0, last.sequence_id] },
      });
    },
  }),
  publicRoute({
    method: 'GET',
    path: `${path}/issues/{id}`,
    summary: 'Read a published issue, with its description',
    answer: publicIssueSchema.extend(withText),
    async handle(request) {
      const { services, param } = request;
      const issue = (await boardOf(request)).issues.get(param('id'));
      if (!issue) throw notFound(Issue.noun);
      const { html } = await publicTextOf(services, param('anchor'), documentName(Issue, issue.id));
      return { ...issue, description_html: html };
    },
  }),
  publicRoute({
    method: 'GET',
    path: `${path}/images/{id}`,
    summary: 'Download an image that a published text shows',
    sendsFile: true,
    async handle(request) {
      const { ctx, services, param } = request;
      const projector = await projectorOf(request);
      const file = await services.tables.get(
        TextFile,
        projector.publication.workspace_id,
        param('id'),
      );
      const isImage = file?.status === 'kept' && file.type.startsWith('image/');
      if (!isImage || !(await isShown(request, projector, file))) throw notFound('Image');
      const sent = { ...file, name: 'image', key: textFileKey(file) };
      await sendFile(ctx, filesOf(services), sent, 'attachment');
      // The text names it by the public address, which need not be the one that the visitor used.
      ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
    },
  }),
];
