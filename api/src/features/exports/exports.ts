import {
  can,
  EXPORT_DAYS,
  exportFormat,
  exportJobSchema,
  fields,
  invalidField,
  notFound,
  Project,
  Refusal,
  settleDisplay,
  View,
  viewName,
  Workspace,
  type ExportJob,
} from '@slipway/shared-types';
import { z } from 'zod';
import { auditCommit } from '../../core/audit/audit-store';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { filesOf } from '../../core/files/disk-file-store';
import { sendFile } from '../../core/files/send-file';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { workspaceRoute } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import { readIssues } from '../issues/issue-lists';
import { expiryJob, exportJob } from './export-job';
import { exportKey, ExportRow } from './export-row';

const MOST_AT_ONCE = 3;
const permission = can.exportIssues;

const wanted = z.strictObject({
  provider: exportFormat,
  project: fields.idList.optional().describe('Left out or empty, all of the caller’s projects'),
  view_id: fields.id.optional().describe('Exports the issues that this view shows, in its order'),
  time_zone: fields.timeZone.optional().describe('Where days begin, for a view’s filter'),
  multiple: z.boolean().optional().describe('Changes nothing: an export is one file'),
});

type Subject = Pick<ExportRow, 'name' | 'project' | 'plan'>;

const startExport = defineServerMutation({
  name: 'export.start',
  args: z.object({
    id: fields.id,
    provider: exportFormat,
    name: z.string(),
    project: z.array(fields.id),
    plan: z.string().nullable(),
  }),
  policy: (tx) => permission.demand(tx.rights),
  run(tx, given) {
    const where = { created_by: tx.context.actor_id, ...exportJob.where };
    if (tx.list(ExportRow, { where }).length >= MOST_AT_ONCE)
      throw new Refusal(
        'conflict',
        `You have ${MOST_AT_ONCE} exports under way. Wait for one to end.`,
      );
    tx.create(ExportRow, {
      ...given,
      status: 'queued',
      total: 0,
      processed: 0,
      size: 0,
      warnings: [],
      error: null,
    });
    const { length } = given.project;
    const of = given.plan ? 'a view' : `${length} project${length === 1 ? '' : 's'}`;
    auditCommit(tx, {
      kind: 'export',
      event: 'Issues exported',
      detail: `${given.provider.toUpperCase()} of ${of}`,
    });
  },
});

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
    view.display_filters,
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

async function ownExport(scope: WorkspaceScope, id = scope.param('id')): Promise<ExportRow> {
  const row = await scope.services.tables.get(ExportRow, scope.workspaceId, id);
  if (row?.created_by !== scope.caller.user_id) throw notFound(ExportRow.noun);
  return row;
}

function answerOf({ services, ctx, param }: WorkspaceScope, row: ExportRow): ExportJob {
  const path = `/api/workspaces/${encodeURIComponent(param('slug'))}/export-issues/${row.id}/file/`;
  return exportJobSchema.parse({
    ...row,
    url: row.status === 'completed' ? services.address.url(path, ctx.req) : null,
  });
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
      async handle(request) {
        const { tables } = request.services;
        const cursor = readCursor(request.query, 50);
        const own = { workspace_id: request.workspaceId, created_by: request.caller.user_id };
        const skip = cursor.page * cursor.perPage;
        const rows = await tables.find(ExportRow, own, {
          sort: { created_at: -1 },
          skip,
          limit: cursor.perPage,
        });
        const total = await tables.collection(ExportRow).countDocuments(own);
        const end = {
          total,
          longest: total,
          hasMore: skip + rows.length < total,
          positions: undefined,
        };
        return pageOf(
          rows.map((row) => answerOf(request, row)),
          cursor,
          end,
        );
      },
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
        if (!row.project.every((id) => can.readProject(request.rights, id)))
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
