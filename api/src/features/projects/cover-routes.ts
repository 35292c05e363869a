import { readFile } from 'node:fs/promises';
import { can, fields, LIMITS, newId, notFound } from '@slipway/shared-types';
import { z } from 'zod';
import { filesOf } from '../../core/files/disk-file-store';
import { imageTypeOf } from '../../core/files/image-type';
import { sendFile } from '../../core/files/send-file';
import { projectRoute, type Route } from '../../core/http/route';
import { receiveUpload } from '../../core/http/upload';
import { fileKey } from '../attachments/stored-file';
import { keepCover, StoredCover } from './stored-cover';

export const coverRoutes: Route[] = [
  projectRoute({
    method: 'POST',
    path: '/covers',
    summary: 'Upload an image, whose id can then be the project’s `cover_image`',
    permission: can.manageProject,
    form: z.object({ file: z.file() }),
    answer: z.object({ id: fields.id }),
    status: 201,
    async handle({ ctx, services, workspaceId, projectId, caller }) {
      const cover = { id: newId(), project_id: projectId };
      const actor = { workspace_id: workspaceId, user_id: caller.user_id };
      await filesOf(services).put(fileKey({ ...actor, ...cover }), async (path) => {
        await receiveUpload(ctx.req, path, LIMITS.coverBytes);
        const bytes = await readFile(path);
        const facts = { type: imageTypeOf(bytes), size: bytes.length };
        await services.pipeline.mutate(actor, keepCover, { ...cover, ...facts });
      });
      return { id: cover.id };
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/covers/{id}',
    summary: 'Download a cover',
    permission: 'visible',
    sendsFile: true,
    async handle({ ctx, services, workspaceId, projectId, param }) {
      const cover = await services.tables.get(StoredCover, workspaceId, param('id'));
      if (cover?.project_id !== projectId || cover.status !== 'kept')
        throw notFound(StoredCover.noun);
      const file = { ...cover, key: fileKey(cover), name: cover.type.replace('image/', 'cover.') };
      await sendFile(ctx, filesOf(services), file, 'attachment');
    },
  }),
];
