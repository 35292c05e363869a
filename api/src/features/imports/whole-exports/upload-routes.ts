import {
  can,
  compareText,
  exportUploadSchema,
  notFound,
  type ExportUpload,
} from '@slipway/shared-types';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../../../core/http/route';
import type { WorkspaceScope } from '../../../core/http/scopes';
import { dropUpload, receiveExport } from './receive-export';
import { startImports, wantedImports } from './start-imports';
import { importIdOf, UploadRow } from './upload-row';

const permission = can.manageWorkspace;

async function ownUpload(scope: WorkspaceScope, id = scope.param('id')): Promise<UploadRow> {
  const row = await scope.services.tables.get(UploadRow, scope.workspaceId, id);
  if (row?.created_by !== scope.caller.user_id) throw notFound(UploadRow.noun);
  return row;
}

function answerOf(upload: UploadRow): ExportUpload {
  const projects = upload.projects.map(({ project_id, ...project }) => ({
    ...project,
    job: project_id && { id: importIdOf(upload.id, project.source), project_id },
  }));
  return exportUploadSchema.parse({ ...upload, projects });
}

export const uploadRoutes: Route[] = [
  workspaceRoute({
    method: 'POST',
    path: '/import-files',
    summary: 'Upload a JSON export of Slipway, and read which projects it holds',
    permission,
    form: z.strictObject({ file: z.file() }),
    answer: exportUploadSchema,
    status: 201,
    async handle(request) {
      can.use.demand(request.rights, 'IMPORTERS');
      const id = request.attempt.newId();
      if (!(await request.services.tables.get(UploadRow, request.workspaceId, id)))
        await receiveExport(request, id);
      return answerOf(await ownUpload(request, id));
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/import-files',
    summary: 'List the exports that the caller has uploaded lately, newest first',
    permission,
    answer: z.array(exportUploadSchema),
    async handle({ services, workspaceId: workspace_id, caller }) {
      const own = await services.tables.find(UploadRow, {
        workspace_id,
        created_by: caller.user_id,
      });
      return own.sort((a, b) => compareText(b.created_at, a.created_at)).map(answerOf);
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/import-files/{id}',
    summary: 'Read an uploaded export’s projects, and the import of each',
    permission,
    answer: exportUploadSchema,
    handle: async (request) => answerOf(await ownUpload(request)),
  }),
  workspaceRoute({
    method: 'DELETE',
    path: '/import-files/{id}',
    summary: 'Discard an uploaded export; imports that have been started go on',
    permission,
    handle: async (request) => dropUpload(request.services, await ownUpload(request)),
  }),
  workspaceRoute({
    method: 'POST',
    path: '/import-files/{id}/start',
    summary: 'Import projects of an uploaded export, each into a new project or an existing one',
    permission,
    body: wantedImports,
    answer: exportUploadSchema,
    status: 202,
    async handle(request) {
      const { id } = await ownUpload(request);
      await request.mutate(startImports, { ...request.body, id });
      return answerOf(await ownUpload(request));
    },
  }),
];
