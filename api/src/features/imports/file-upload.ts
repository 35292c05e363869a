import {
  columnMapping,
  dateOrder,
  fields,
  importMappings,
  invalidField,
  LIMITS,
  parseOrRefuse,
  Project,
  Refusal,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Writer } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { receiveUpload } from '../../core/http/upload';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import {
  ColumnMappingNeeded,
  DateOrderNeeded,
  ImportFileError,
  SourceError,
} from '../../integrations/importers/source';
import { reserveNumbers } from '../issues/issue-numbers';
import { importFilePath, removeImportFile, shareImportFile } from './import-file';
import { demandNoOtherImport, mayImport, NO_COUNTS, ofImport } from './import-lifecycle';
import { importOptions, ImportRow, siblings } from './import-row';
import { openFile } from './read/open-file';
import { demandWithinLimit, usableNumber } from './read/survey';

const asJson = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue({ code: 'custom', message: 'must be JSON' });
    return z.NEVER;
  }
});

export const uploadForm = z.strictObject({
  timezone: fields.timeZone
    .optional()
    .describe('Of times that name no zone; the project’s if left out'),
  date_order: dateOrder.optional().describe('Needed only if the file leaves it open'),
  column_mapping: asJson
    .pipe(columnMapping)
    .optional()
    .describe('As JSON; needed only for a table of no known tracker'),
  mappings: asJson.pipe(importMappings).optional().describe('As JSON; guessed if left out'),
  dry_run: z.stringbool().optional().describe('True reports what would happen, and writes nothing'),
});

export const startImport = defineServerMutation({
  name: 'import.start',
  args: ofImport.extend({
    file_name: z.string(),
    format: z.string(),
    options: importOptions,
    mappings: importMappings,
    is_dry_run: z.boolean(),
    total: z.int(),
    skipped: z.int(),
    highest_number: z.int(),
    siblings: siblings.optional(),
    is_new_project: z.boolean().optional(),
  }),
  policy: mayImport,
  run(tx, { total, skipped, highest_number, ...given }) {
    demandNoOtherImport(tx, given.project_id);
    if (!given.is_dry_run && highest_number > 0)
      reserveNumbers(tx, given.project_id, highest_number);
    tx.create(ImportRow, {
      ...given,
      initiator_id: tx.context.actor_id,
      status: 'initiated',
      run: 1,
      counts: { ...NO_COUNTS, total, skipped },
      warnings: [],
      error: null,
      start_time: tx.context.now,
      end_time: null,
    });
  },
});

async function accept(request: ProjectScope & Writer, id: string, path: string): Promise<void> {
  const { ctx, reader, projectId } = request;
  const upload = await receiveUpload(ctx.req, path, LIMITS.importBytes);
  const { mappings = {}, dry_run = false, ...form } = parseOrRefuse(uploadForm, upload.fields);
  const options = {
    ...form,
    timezone: form.timezone ?? (await reader.read(Project, projectId)).timezone,
  };
  const { format, total, skipped, highest_number, statuses, labels } = await openFile(
    path,
    options,
  );
  demandWithinLimit('statuses', statuses.length);
  demandWithinLimit('labels', labels.length);
  await shareImportFile(request.services, { workspace_id: request.workspaceId, id });
  await request.mutate(startImport, {
    id,
    project_id: projectId,
    file_name: upload.fileName,
    format,
    options,
    mappings,
    is_dry_run: dry_run,
    total,
    skipped,
    highest_number: usableNumber(highest_number) ?? 0,
  });
}

export function refusalOf(error: unknown): unknown {
  if (error instanceof ColumnMappingNeeded) {
    const { message, question } = error;
    return new Refusal('invalid', message, { fields: { column_mapping: message }, question });
  }
  if (!(error instanceof ImportFileError || error instanceof SourceError)) return error;
  return invalidField(error instanceof DateOrderNeeded ? 'date_order' : 'file', error.message);
}

/** Makes a job of the request's file. The whole file is checked before anything is imported. */
export async function receiveFile(request: ProjectScope & Writer, id: string): Promise<void> {
  const { services, workspaceId: workspace_id } = request;
  const path = await importFilePath(services.settings, id);
  try {
    await accept(request, id, path);
  } catch (error) {
    await removeImportFile(services, { workspace_id, id });
    throw refusalOf(error);
  }
}
