import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  can,
  compareText,
  dateOrder,
  fields,
  importJobSchema,
  invalidField,
  LIMITS,
  notFound,
  parseOrRefuse,
  Project,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute, type Writer } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { receiveUpload } from '../../core/http/upload';
import type { Services } from '../../core/services';
import { openImportFile } from '../../integrations/importers/open-import-file';
import {
  DateOrderNeeded,
  ImportFileError,
  type ImportSource,
} from '../../integrations/importers/source';
import { importJob } from './import-job';
import { startImport } from './import-mutations';
import { importFilePath, ImportRow, importsFolder } from './import-row';

const DAY_MS = 24 * 3600_000;
const MOST_STATUSES = 200;
const MOST_LABELS = 5000;

const settingsForm = z.strictObject({
  timezone: fields.timeZone
    .optional()
    .describe('Of times that name no zone; the project’s if left out'),
  date_order: dateOrder.optional().describe('Needed only if the file leaves it open'),
});

function checkSize({ statuses, labels }: ImportSource): void {
  if (statuses.length > MOST_STATUSES) {
    throw new ImportFileError(
      `The file has ${statuses.length} statuses; an import can bring at most ${MOST_STATUSES}.`,
    );
  }
  if (labels.length > MOST_LABELS) {
    throw new ImportFileError(
      `The file has ${labels.length} labels; an import can bring at most ${MOST_LABELS}.`,
    );
  }
}

/** The whole file is checked before anything is imported. */
async function accept(request: ProjectScope & Writer, id: string, path: string): Promise<void> {
  const { ctx, reader, projectId } = request;
  const upload = await receiveUpload(ctx.req, path, LIMITS.importBytes);
  const form = parseOrRefuse(settingsForm, upload.fields);
  const options = {
    ...form,
    timezone: form.timezone ?? (await reader.read(Project, projectId)).timezone,
  };
  const source = await openImportFile(path, options);
  checkSize(source);
  const { format, total, skipped, warnings, highest_number } = source;
  const found = { format, total, skipped, warnings, highest_number };
  await request.mutate(startImport, {
    id,
    project_id: projectId,
    file_name: upload.fileName,
    options,
    ...found,
  });
}

/** An import is its project's admins' to read, which the route has checked. */
async function readImport(
  { services, workspaceId, projectId }: ProjectScope,
  id: string,
): Promise<unknown> {
  const row = await services.tables.get(ImportRow, workspaceId, id);
  if (row?.project_id !== projectId) throw notFound(ImportRow.noun);
  return importJobSchema.parse(row);
}

/** What a crash during an upload, or just after an import, has left. */
async function removeStrayFiles({ settings, tables }: Services): Promise<void> {
  const folder = importsFolder(settings);
  await mkdir(folder, { recursive: true });
  const running = new Set(
    (await tables.findEverywhere(ImportRow, { end_time: null })).map((row) => row.id),
  );
  for (const name of await readdir(folder)) {
    const isOld =
      !running.has(name) && (await stat(join(folder, name))).mtimeMs < Date.now() - DAY_MS;
    if (isOld) await rm(join(folder, name), { force: true });
  }
}

export const imports: Feature = {
  name: 'Imports',
  tables: [
    defineTable(ImportRow, { indexes: [[{ workspace_id: 1, project_id: 1 }], [{ end_time: 1 }]] }),
  ],
  jobs: [importJob, { name: 'remove stray uploads', everyMs: DAY_MS, run: removeStrayFiles }],
  routes: [
    projectRoute({
      method: 'POST',
      path: '/imports',
      summary: 'Import a Jira CSV file in the background',
      permission: can.manageProject,
      form: settingsForm.extend({ file: z.file() }),
      answer: importJobSchema,
      status: 202,
      async handle(request) {
        const { services, attempt, workspaceId } = request;
        const id = attempt.newId();
        const path = importFilePath(services.settings, id);
        if (await services.tables.get(ImportRow, workspaceId, id)) return readImport(request, id);
        await mkdir(importsFolder(services.settings), { recursive: true });
        try {
          await accept(request, id, path);
        } catch (error) {
          await rm(path, { force: true });
          if (!(error instanceof ImportFileError)) throw error;
          throw invalidField(
            error instanceof DateOrderNeeded ? 'date_order' : 'file',
            error.message,
          );
        }
        return readImport(request, id);
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/imports',
      summary: 'List a project’s imports, newest first',
      permission: can.manageProject,
      answer: z.array(importJobSchema),
      async handle({ services, workspaceId, projectId }) {
        const rows = await services.tables.list(ImportRow, workspaceId, {
          where: { project_id: projectId },
        });
        return rows
          .toSorted((a, b) => compareText(b.created_at, a.created_at))
          .map((row) => importJobSchema.parse(row));
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/imports/{id}',
      summary: 'Read how far an import has got',
      permission: can.manageProject,
      answer: importJobSchema,
      handle: (request) => readImport(request, request.param('id')),
    }),
  ],
};
