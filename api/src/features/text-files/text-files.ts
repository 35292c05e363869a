import { stat } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import {
  attachmentFields,
  can,
  fields,
  LIMITS,
  newId,
  notFound,
  TEXT_FILES_PATH,
  textFileId,
  textFilePath,
  TRASH_DAYS,
  UNKNOWN_FILE_TYPE,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { filesOf } from '../../core/files/disk-file-store';
import { sendFile } from '../../core/files/send-file';
import { userRoute, workspaceRoute } from '../../core/http/route';
import { receiveUpload } from '../../core/http/upload';
import { releaseTextFiles, removeTextFileJob } from './release-text-files';
import { keepTextFile, mayReadFile, noteFileHolders, TextFile, textFileKey } from './text-file';

const DAY_MS = 24 * 3600_000;

const holder = z
  .string()
  .regex(/^(page|issue):[\da-f-]{36}$/, 'must be page:{id} or issue:{id}')
  .describe('The document that it is for, whose readers then see it before that is saved');

export const textFiles: Feature = {
  name: 'Files in texts',
  tables: [defineTable(TextFile, { indexes: [[{ status: 1 }]] })],
  effects: [noteFileHolders],
  jobs: [
    removeTextFileJob,
    {
      name: 'release texts’ files',
      everyMs: DAY_MS,
      // An unsent text, such as the create dialog's, may wait in a browser for a long time.
      run: (services, stopping) =>
        releaseTextFiles(services, new Date(Date.now() - TRASH_DAYS * DAY_MS), stopping),
    },
  ],
  routes: [
    workspaceRoute({
      method: 'POST',
      path: '/files',
      summary: 'Upload an image or file, for a page, description or comment to hold by its `src`',
      permission: can.readWorkspace,
      query: z.strictObject({
        holder: holder.optional(),
        key: fields.id.optional().describe('A repeat with the same key stores nothing new'),
      }),
      form: z.object({ file: z.file() }),
      answer: z.object({ id: fields.id, src: z.string(), ...attachmentFields }),
      status: 201,
      async handle({ ctx, services, workspaceId: workspace_id, caller, query }) {
        const place = { workspace_id, id: textFileId(caller.user_id, query.key ?? newId()) };
        const holders = query.holder ? [query.holder] : [];
        const files = filesOf(services);
        if (await files.has(textFileKey(place))) await finished(ctx.req.resume());
        else {
          await files.put(textFileKey(place), async (path) => {
            const { fileName, fileType } = await receiveUpload(
              ctx.req,
              path,
              LIMITS.attachmentBytes,
            );
            const facts = {
              name: fileName.trim() || 'file',
              type: attachmentFields.type.safeParse(fileType).data ?? UNKNOWN_FILE_TYPE,
              size: (await stat(path)).size,
            };
            const actor = { workspace_id, user_id: caller.user_id };
            await services.pipeline.mutate(actor, keepTextFile, {
              id: place.id,
              holders,
              ...facts,
            });
          });
        }
        const file = await services.tables.get(TextFile, workspace_id, place.id);
        if (!file) throw notFound(TextFile.noun);
        const { id, name, type, size } = file;
        return { id, src: textFilePath(file), name, type, size };
      },
    }),
    userRoute({
      method: 'GET',
      path: `${TEXT_FILES_PATH}/{workspace_id}/{id}`,
      summary: 'Download an image or file of a text that the caller may read',
      sendsFile: true,
      async handle({ ctx, services, caller, param }) {
        const workspaceId = param('workspace_id');
        const reader = await services.access.readerOf(workspaceId, caller.user_id);
        const file = await services.tables.get(TextFile, workspaceId, param('id'));
        const isHere = (caller.workspace_id ?? workspaceId) === workspaceId;
        if (!file || !isHere || !(await mayReadFile(reader, file))) throw notFound(TextFile.noun);
        await sendFile(ctx, filesOf(services), { ...file, key: textFileKey(file) }, 'attachment');
      },
    }),
  ],
};
