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
import { ImportRow } from '../import-row';
import { dropUpload, receiveExport } from './receive-export';
import { startImports, wantedImports } from './start-imports';
import { importIdOf, UploadRow } from './upload-row';

const permission = can.manageWorkspace;

async function ownUpload(scope: WorkspaceScope, id = scope.param('id')): Promise<UploadRow> {
  const row = await scope.services.tables.get(UploadRow, scope.workspaceId, id);
  if (row?.created_by !== scope.caller.user_id) throw notFound(UploadRow.noun);
  return row;
}

async function answerOf(scope: WorkspaceScope, upload: UploadRow): Promise<ExportUpload> {
  const { services, workspaceId, rights } = scope;
  const ids = upload.projects.map(({ source }) => importIdOf(upload.id, source));
  const jobs = (await services.tables.getMany(ImportRow, workspaceId, ids)).filter((job) =>
    can.manageProject(rights, job.project_id),
  );
  const projects = upload.projects.map((project, index) => ({
    ...project,
    has_settings: project.outline !== null,
    is_started: project.project_id !== null,
    job: jobs.find(({ id }) => id === ids[index]) ?? null,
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
      return answerOf(request, await ownUpload(request, id));
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/import-files',
    summary: 'List the exports that the caller has uploaded lately, newest first',
    permission,
    answer: z.array(exportUploadSchema),
    async handle(request) {
      const { services, workspaceId: workspace_id, caller } = request;
      const own = await services.tables.find(UploadRow, {
        workspace_id,
        created_by: caller.user_id,
      });
      own.sort((a, b) => compareText(b.created_at, a.created_at));
      return Promise.all(own.map((upload) => answerOf(request, upload)));
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/import-files/{id}',
    summary: 'Read an uploaded export’s projects, and the import of each',
    permission,
    answer: exportUploadSchema,
    handle: async (request) => answerOf(request, await ownUpload(request)),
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
      // The caller now manages the new projects too.
      const { services, workspaceId, caller } = request;
      const { rights } = await services.access.freshReaderOf(workspaceId, caller.user_id);
      return answerOf({ ...request, rights }, await ownUpload(request));
    },
  }),
];
