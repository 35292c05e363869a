import {
  can,
  importJobSchema,
  importMappings,
  importNote,
  importNotesSchema,
  notFound,
  removalPreview,
  type ImportNote,
  type Mutation,
} from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { projectRoute, type Route } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { spreadsheetOf, type Cell } from '../../core/http/spreadsheet';
import { receiveFile, uploadForm } from './file-upload';
import {
  cancelImport,
  deleteImport,
  removeImported,
  runImport,
  type ofImport,
} from './import-lifecycle';
import { removeImportFile } from './import-file';
import { ImportRow } from './import-row';
import { noteStore } from './import-stores';
import { listImports } from './list-imports';
import { previewRemoval } from './removal/preview-removal';

const NOTES_SHOWN = 100;
const permission = can.manageProject;

/** An import is its project's admins' to read, which the route has checked. */
async function importOf(scope: ProjectScope, id = scope.param('id')): Promise<ImportRow> {
  const row = await scope.services.tables.get(ImportRow, scope.workspaceId, id);
  if (row?.project_id !== scope.projectId) throw notFound(ImportRow.noun);
  return row;
}

async function answer(scope: ProjectScope, id?: string): Promise<unknown> {
  return importJobSchema.parse(await importOf(scope, id));
}

async function notesOf(
  scope: ProjectScope,
  outcome?: ImportNote['outcome'],
): Promise<Filter<object>> {
  const { workspace_id, id: import_id, run = 0 } = await importOf(scope);
  return { import_id, run, workspace_id, ...(outcome && { outcome }) };
}

function action(
  name: string,
  summary: string,
  mutation: Mutation<typeof ofImport>,
  event?: string,
): Route {
  return projectRoute({
    method: 'POST',
    path: `/imports/{id}/${name}`,
    summary,
    permission,
    answer: importJobSchema,
    status: 202,
    async handle(request) {
      const { id, project_id } = await importOf(request);
      await request.mutate(mutation, { id, project_id });
      if (event) await audit(request, { kind: 'deletion', event });
      return answer(request);
    },
  });
}

export const importRoutes: Route[] = [
  projectRoute({
    method: 'POST',
    path: '/imports',
    summary: 'Import a file in the background; its format is detected',
    permission,
    form: uploadForm.extend({ file: z.file() }),
    answer: importJobSchema,
    status: 202,
    async handle(request) {
      can.use.demand(request.rights, 'IMPORTERS');
      const id = request.attempt.newId();
      if (!(await request.services.tables.get(ImportRow, request.workspaceId, id)))
        await receiveFile(request, id);
      return answer(request, id);
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/imports',
    summary: 'List a project’s imports, newest first',
    permission,
    answer: z.array(importJobSchema),
    handle: async (request) =>
      (await listImports(request))
        .filter((row) => row.project_id === request.projectId)
        .map((row) => importJobSchema.parse(row)),
  }),
  projectRoute({
    method: 'GET',
    path: '/imports/{id}',
    summary: 'Read how far an import has got, and its report',
    permission,
    answer: importJobSchema,
    handle: (request) => answer(request),
  }),
  projectRoute({
    method: 'DELETE',
    path: '/imports/{id}',
    summary: 'Take an import off the list; what it has brought in stays',
    permission,
    async handle(request) {
      const { id, project_id } = await importOf(request);
      await request.mutate(deleteImport, { id, project_id });
      await removeImportFile(request.services, { workspace_id: request.workspaceId, id });
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/imports/{id}/run',
    summary: 'Run an import after its dry run, or again',
    permission,
    body: z.strictObject({ dry_run: z.boolean().optional(), mappings: importMappings.optional() }),
    answer: importJobSchema,
    status: 202,
    async handle(request) {
      const { id, project_id } = await importOf(request);
      const { dry_run: is_dry_run = false, mappings } = request.body;
      await request.mutate(runImport, { id, project_id, is_dry_run, mappings });
      return answer(request);
    },
  }),
  action('cancel', 'Stop an import; what it has brought in so far stays', cancelImport),
  action(
    'remove',
    'Delete for good what an import has brought in',
    removeImported,
    'Import removed',
  ),
  projectRoute({
    method: 'GET',
    path: '/imports/{id}/removal',
    summary: 'Read what removing an import would delete, and what of it has been edited since',
    permission,
    answer: removalPreview,
    handle: async (request) => previewRemoval(request.services, await importOf(request)),
  }),
  projectRoute({
    method: 'GET',
    path: '/imports/{id}/notes',
    summary: `Read the first ${NOTES_SHOWN} things that an import has skipped, kept or changed`,
    permission,
    query: z.strictObject({ outcome: importNote.shape.outcome.optional() }),
    answer: importNotesSchema,
    async handle(request) {
      const filter = await notesOf(request, request.query.outcome);
      const notes = request.services.database.collection(noteStore);
      const results = await notes
        .find(filter)
        .sort({ outcome: -1, _id: 1 })
        .limit(NOTES_SHOWN)
        .toArray();
      return importNotesSchema.parse({ results, total_count: await notes.countDocuments(filter) });
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/imports/{id}/report',
    summary: 'Download as CSV everything that an import has skipped, kept or changed',
    permission,
    sendsFile: true,
    async handle(request) {
      const notes = request.services.database.collection(noteStore).find(await notesOf(request));
      async function* rows(): AsyncGenerator<Cell[]> {
        yield ['Outcome', 'Kind', 'What', 'Reason'];
        for await (const { outcome, kind, name, reason } of notes)
          yield [outcome, kind, name, reason];
      }
      request.ctx.attachment('import-report.csv');
      request.ctx.body = spreadsheetOf('csv', rows());
    },
  }),
];
