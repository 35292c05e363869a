import {
  can,
  EXPORT_DAYS,
  exportFormat,
  exportJobSchema,
  fields,
  invalidField,
  Project,
  Refusal,
  displayOfView,
  settleDisplay,
  View,
  viewName,
  Workspace,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { filesOf } from '../../core/files/disk-file-store';
import { sendFile } from '../../core/files/send-file';
import { pageParameters, pageSchemaOf } from '../../core/http/paging';
import { workspaceRoute } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { readIssues } from '../issues/issue-lists';
import { answerOf, listExports, ownExport, startExport } from './export-history';
import { expiryJob, exportJob } from './export-job';
import { exportKey, ExportRow } from './export-row';
import { worklogExportRoutes } from './worklog-exports';

const permission = can.exportIssues;

const wanted = z.strictObject({
  provider: exportFormat,
  project: fields.idList.optional().describe('Left out or empty, all of the caller’s projects'),
  view_id: fields.id.optional().describe('Exports the issues that this view shows, in its order'),
  time_zone: fields.timeZone.optional().describe('Where days begin, for a view’s filter'),
  multiple: z.boolean().optional().describe('Changes nothing: an export is one file'),
});

type Subject = Pick<ExportRow, 'name' | 'project' | 'plan'>;

async function ownProjects({ reader, rights }: WorkspaceScope): Promise<Project[]> {
  return (await reader.list(Project)).filter(({ id }) => can.readProject(rights, id));
}

async function viewSubject(
  scope: WorkspaceScope,
  viewId: string,
  time_zone?: string,
): Promise<Subject> {
  const view = await scope.reader.read(View, viewId);
  const open = (await ownProjects(scope)).filter((one) => !one.archived_at).map(({ id }) => id);
  const project = view.project_id ? [view.project_id] : open.toSorted();
  const { type, sub_issue, order_by } = settleDisplay(
    displayOfView(view),
    view.project_id ? 'project' : 'workspace',
  );
  const base = {
    project_ids: project,
    shelf: 'issues',
    filter: view.filters,
    type,
    sub_issue,
    order_by,
  } as const;
  const { plan } = await readIssues(scope, base, { time_zone }, { perPage: 1, page: 0 });
  return { name: viewName(view), project, plan: JSON.stringify(plan) };
}

async function subjectOf(
  scope: WorkspaceScope,
  { project = [], view_id, time_zone }: z.infer<typeof wanted>,
): Promise<Subject> {
  const { reader, rights, workspaceId } = scope;
  if (view_id && project.length > 0)
    throw invalidField('project', 'Name either projects or a view.');
  if (view_id) return viewSubject(scope, view_id, time_zone);
  const chosen = await Promise.all(project.map((id) => reader.read(Project, id)));
  for (const { id } of chosen) can.readProject.demand(rights, id);
  if (chosen.length > 0)
    return { name: chosen.map(({ name }) => name).join(', '), project, plan: null };
  const { name } = await reader.read(Workspace, workspaceId);
  return { name, project: (await ownProjects(scope)).map(({ id }) => id), plan: null };
}

export const issueExports: Feature = {
  name: 'Exports',
  tables: [
    defineTable(ExportRow, {
      indexes: [[{ workspace_id: 1, created_by: 1, created_at: -1 }], [{ status: 1 }]],
    }),
  ],
  jobs: [exportJob, expiryJob],
  routes: [
    ...worklogExportRoutes,
    workspaceRoute({
      method: 'POST',
      path: '/export-issues',
      summary: 'Export the issues of projects, a view or the workspace, in the background',
      permission,
      body: wanted,
      answer: exportJobSchema,
      status: 202,
      async handle(request) {
        const id = request.attempt.newId();
        await request.mutate(startExport, {
          id,
          type: 'issues',
          provider: request.body.provider,
          ...(await subjectOf(request, request.body)),
        });
        return answerOf(request, await ownExport(request, id));
      },
    }),
    workspaceRoute({
      method: 'GET',
      path: '/export-issues',
      summary: 'List the caller’s exports, newest first',
      permission,
      query: z.strictObject(pageParameters),
      answer: pageSchemaOf(z.array(exportJobSchema)),
      handle: (request) => listExports(request, 'issues', 50),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/export-issues/{id}',
      summary: 'Read how far an export has got',
      permission,
      answer: exportJobSchema,
      handle: async (request) => answerOf(request, await ownExport(request)),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/export-issues/{id}/file',
      summary: 'Download an export, while the caller can still read its projects',
      permission,
      sendsFile: true,
      async handle(request) {
        const row = await ownExport(request);
        if (row.status === 'expired')
          throw new Refusal(
            'not_found',
            `An export is kept for ${EXPORT_DAYS} days. Export again.`,
          );
        if (row.status !== 'completed')
          throw new Refusal('conflict', row.error ?? 'This export is not ready yet.');
        const mayRead = row.type === 'worklogs' ? can.editProjectWork : can.readProject;
        if (!row.project.every((id) => mayRead(request.rights, id)))
          throw new Refusal(
            'forbidden',
            'This export holds a project that you can no longer read. Export again.',
          );
        const stem = row.name.replaceAll(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
        const name = `${stem}-${row.created_at.slice(0, 10)}.${row.provider}`;
        await sendFile(
          request.ctx,
          filesOf(request.services),
          { key: exportKey(row), name, size: row.size, type: '' },
          'attachment',
        );
      },
    }),
  ],
};
