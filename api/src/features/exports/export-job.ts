import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  can,
  compareText,
  EXPORT_DAYS,
  fields,
  Issue,
  parseOrder,
  Project,
  Refusal,
  type IssuePlan,
} from '@slipway/shared-types';
import { z } from 'zod';
import { filesOf } from '../../core/files/disk-file-store';
import { spreadsheetOf } from '../../core/http/spreadsheet';
import type { PeriodicJob, RowJob } from '../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import type { ExportedIssue } from '../../integrations/importers/own/export-format';
import { conditionOfPlan, sortKeyExpression } from '../issues/issue-conditions';
import { WorklogSheet } from '../worklogs/worklog-sheet';
import { jsonOf } from './export-json';
import { Names } from './export-names';
import { exportKey, ExportRow } from './export-row';
import { tableOf } from './export-table';
import { exportedIssues, type Exporting } from './exported-issues';

const ISSUES_PER_READ = 200;
const HOUR_MS = 3600_000;

const changeExport = defineServerMutation({
  name: 'export.change',
  args: z.object({ id: fields.id, changes: z.custom<Partial<ExportRow>>() }),
  ...AS_SYSTEM,
  run(tx, { id, changes }) {
    const row = tx.get(ExportRow, id);
    if (row) tx.update(ExportRow, row, changes);
  },
});

async function change(
  services: Services,
  row: ExportRow,
  changes: Partial<ExportRow>,
): Promise<void> {
  const actor = { workspace_id: row.workspace_id, user_id: row.created_by };
  await services.pipeline.mutate(
    actor,
    changeExport,
    { id: row.id, changes },
    { isBackground: true },
  );
}

/** A view's issues in its order. Otherwise all, archived ones too, in each project's manual order. */
async function issuesOf(
  { tables }: Services,
  { workspace_id, project, plan: stored }: ExportRow,
): Promise<Pick<Issue, 'id' | 'project_id'>[]> {
  const plan = stored ? (JSON.parse(stored) as IssuePlan) : undefined;
  const direction = plan ? parseOrder(plan.order_by).direction : 1;
  const found = tables.collection(Issue).aggregate<Pick<Issue, 'id' | 'project_id'>>([
    {
      $match: plan
        ? conditionOfPlan(workspace_id, plan)
        : { workspace_id, project_id: { $in: project } },
    },
    {
      $project: {
        id: 1,
        project_id: 1,
        sequence_id: 1,
        key: plan ? sortKeyExpression(plan) : '$sort_order',
      },
    },
    { $sort: { ...(!plan && { project_id: 1 }), key: direction, sequence_id: direction } },
    { $project: { _id: 0, id: 1, project_id: 1 } },
  ]);
  return found.toArray();
}

/** Gives the file's size. */
async function store(
  services: Services,
  row: ExportRow,
  bytes: Readable,
  signal: AbortSignal,
): Promise<number> {
  let size = 0;
  await filesOf(services).put(exportKey(row), async (path) => {
    await pipeline(bytes, createWriteStream(path, { mode: 0o600 }), { signal });
    ({ size } = await stat(path));
  });
  return size;
}

async function writeWorklogs(
  services: Services,
  row: ExportRow,
  stopping: AbortSignal,
): Promise<Partial<ExportRow>> {
  const reader = await services.access.freshReaderOf(row.workspace_id, row.created_by);
  const sheet = new WorklogSheet(
    services,
    reader,
    JSON.parse(row.plan ?? '{}'),
    row.filters?.time_zone,
  );
  const bytes = spreadsheetOf(row.provider === 'xlsx' ? 'xlsx' : 'csv', sheet.rows());
  const size = await store(services, row, bytes, stopping);
  return { status: 'completed', total: sheet.count, processed: sheet.count, size };
}

async function writeIssues(
  services: Services,
  row: ExportRow,
  stopping: AbortSignal,
): Promise<Partial<ExportRow>> {
  const reader = await services.access.freshReaderOf(row.workspace_id, row.created_by);
  for (const projectId of row.project) can.readProject.demand(reader.rights, projectId);
  const names = await Names.load(reader, row.project);
  const found = await issuesOf(services, row);
  const identifierOf = (id: string): string => names.get(Project, id)?.identifier ?? '';
  if (!row.plan)
    found.sort((a, b) => compareText(identifierOf(a.project_id), identifierOf(b.project_id)));
  const ids = found.map(({ id }) => id);
  const exporting: Exporting = {
    services,
    reader,
    names,
    projectIds: row.plan ? [...new Set(found.map((issue) => issue.project_id))] : row.project,
    isWhole: row.provider === 'json',
    named: new Map(),
  };

  async function* issues(): AsyncGenerator<ExportedIssue> {
    for (let processed = 0; processed < ids.length; processed += ISSUES_PER_READ) {
      await change(services, row, { status: 'processing', total: ids.length, processed });
      yield* await exportedIssues(exporting, ids.slice(processed, processed + ISSUES_PER_READ));
    }
  }

  const warnings: string[] = [];
  const bytes =
    row.provider === 'json'
      ? Readable.from(jsonOf(exporting, issues(), warnings))
      : spreadsheetOf(row.provider, tableOf(names, issues()));
  const size = await store(services, row, bytes, stopping);
  return { status: 'completed', total: ids.length, processed: ids.length, size, warnings };
}

/** An export that a restart cuts short is begun again. */
export const exportJob: RowJob<ExportRow> = {
  name: 'export',
  entity: ExportRow,
  where: { status: { oneOf: ['queued', 'processing'] } },
  async runFor(services, row, stopping) {
    const write = row.type === 'worklogs' ? writeWorklogs : writeIssues;
    try {
      await change(services, row, await write(services, row, stopping));
    } catch (fault) {
      if (stopping.aborted) return;
      if (!(fault instanceof Refusal)) services.report(fault);
      const error =
        fault instanceof Refusal
          ? fault.message
          : 'The server failed at this export. The fault is in its log.';
      await change(services, row, { status: 'failed', error });
    }
  },
};

export async function expireExports(services: Services): Promise<void> {
  const before = new Date(services.now().getTime() - EXPORT_DAYS * 24 * HOUR_MS).toISOString();
  for (const row of await services.tables.find(ExportRow, {
    status: 'completed',
    created_at: { $lt: before },
  })) {
    await filesOf(services).remove(exportKey(row));
    await change(services, row, { status: 'expired' });
  }
}

export const expiryJob: PeriodicJob = {
  name: 'remove old exports',
  everyMs: HOUR_MS,
  run: expireExports,
};
