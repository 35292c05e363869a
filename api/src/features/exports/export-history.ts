import {
  can,
  exportFormat,
  exportJobSchema,
  fields,
  notFound,
  Refusal,
  type ExportJob,
} from '@slipway/shared-types';
import { z } from 'zod';
import { auditCommit } from '../../core/audit/audit-store';
import { pageOf, readCursor } from '../../core/http/paging';
import type { WorkspaceScope } from '../../core/http/scopes';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import { exportJob } from './export-job';
import { ExportRow } from './export-row';

const MOST_AT_ONCE = 3;

export const startExport = defineServerMutation({
  name: 'export.start',
  args: z.object({
    id: fields.id,
    provider: exportFormat,
    name: z.string(),
    project: z.array(fields.id),
    plan: z.string().nullable(),
    type: exportJobSchema.shape.type,
    filters: exportJobSchema.shape.filters,
  }),
  policy: (tx) => can.exportIssues.demand(tx.rights),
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
    const isOfIssues = given.type === 'issues';
    const of = isOfIssues && given.plan ? 'a view' : `${length} project${length === 1 ? '' : 's'}`;
    auditCommit(tx, {
      kind: 'export',
      event: isOfIssues ? 'Issues exported' : 'Worklogs exported',
      detail: `${given.provider.toUpperCase()} of ${of}`,
    });
  },
});

export async function ownExport(scope: WorkspaceScope, id = scope.param('id')): Promise<ExportRow> {
  const row = await scope.services.tables.get(ExportRow, scope.workspaceId, id);
  if (row?.created_by !== scope.caller.user_id) throw notFound(ExportRow.noun);
  return row;
}

export function answerOf({ services, ctx, param }: WorkspaceScope, row: ExportRow): ExportJob {
  const path = `/api/workspaces/${encodeURIComponent(param('slug'))}/export-issues/${row.id}/file/`;
  return exportJobSchema.parse({
    ...row,
    workspace: row.workspace_id,
    initiated_by: row.created_by,
    url: row.status === 'completed' ? services.address.url(path, ctx.req) : null,
  });
}

/** The caller's own, newest first. */
export async function listExports(
  request: WorkspaceScope & { query: { per_page?: number; cursor?: string } },
  type: ExportRow['type'],
  usualSize: number,
): Promise<object> {
  const { tables } = request.services;
  const cursor = readCursor(request.query, usualSize);
  const own = { workspace_id: request.workspaceId, created_by: request.caller.user_id, type };
  const skip = cursor.page * cursor.perPage;
  const rows = await tables.find(ExportRow, own, {
    sort: { created_at: -1 },
    skip,
    limit: cursor.perPage,
  });
  const total = await tables.collection(ExportRow).countDocuments(own);
  const end = { total, longest: total, hasMore: skip + rows.length < total, positions: undefined };
  return pageOf(
    rows.map((row) => answerOf(request, row)),
    cursor,
    end,
  );
}
