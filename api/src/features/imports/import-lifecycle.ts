import {
  can,
  fields,
  importMappings,
  inProject,
  isImportRunning,
  notFound,
  Project,
  Refusal,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import { ImportRow } from './import-row';

/*
 * What people do with an import, each run with `request.mutate`. All are for admins of the project.
 * The routes under `/projects/{id}/imports/{id}` serve the jobs of live sources too.
 */

/** Each step is the importing user's, so an import ends when they may no longer do it. */
export const mayImport = inProject(can.manageProject);

export const ofImport = z.object({ id: fields.id, project_id: fields.id });
type OfImport = z.infer<typeof ofImport>;

export const NO_COUNTS = {
  total: 0,
  skipped: 0,
  processed: 0,
  issues: 0,
  existing: 0,
  states: 0,
  labels: 0,
};

export function importOf(tx: Transaction, { id, project_id }: OfImport): ImportRow {
  const row = tx.get(ImportRow, id);
  if (row?.project_id !== project_id) throw notFound(ImportRow.noun);
  return row;
}

function demandIdle(row: ImportRow): ImportRow {
  if (isImportRunning(row))
    throw new Refusal('conflict', 'This import is running. Wait for it to end, or cancel it.');
  return row;
}

export function demandNoOtherImport(tx: Transaction, project_id: string): void {
  if (tx.list(ImportRow, { where: { project_id } }).some(isImportRunning)) {
    throw new Refusal(
      'conflict',
      'Another import into this project is running. Wait for it to end.',
    );
  }
}

const liveSettings = z.object({
  /** What the source is called, such as its project's name. */
  file_name: z.string(),
  /** The source's own, shown to the project's admins: no secrets. */
  config: z.record(z.string(), z.unknown()),
  mappings: importMappings,
});

/** A job of a live source, in the status `created`. `format` is the kind that the source registered. */
export const createImport = defineServerMutation({
  name: 'import.create',
  args: ofImport.extend({ format: z.string(), ...liveSettings.shape }),
  policy: mayImport,
  needs: () => 'IMPORTERS',
  run(tx, given) {
    tx.create(ImportRow, {
      ...given,
      options: { timezone: tx.read(Project, given.project_id).timezone },
      initiator_id: tx.context.actor_id,
      status: 'created',
      counts: NO_COUNTS,
      warnings: [],
      error: null,
      end_time: null,
    });
  },
});

export const changeImport = defineServerMutation({
  name: 'import.change',
  args: ofImport.extend({ changes: liveSettings.partial() }),
  policy: mayImport,
  run(tx, { changes, ...key }) {
    tx.update(ImportRow, demandIdle(importOf(tx, key)), changes);
  },
});

/** Starts a job that is created, finished or failed: a first run, a re-run or a dry run. The caller becomes its initiator. */
export const runImport = defineServerMutation({
  name: 'import.run',
  args: ofImport.extend({ is_dry_run: z.boolean(), mappings: importMappings.optional() }),
  policy: mayImport,
  needs: () => 'IMPORTERS',
  run(tx, { is_dry_run, mappings, ...key }) {
    const row = demandIdle(importOf(tx, key));
    demandNoOtherImport(tx, key.project_id);
    if (!row.config && !row.is_dry_run && row.status === 'finished') {
      throw new Refusal(
        'conflict',
        'This file has been imported and is no longer kept. Upload it again.',
      );
    }
    tx.update(ImportRow, row, {
      mappings: mappings ?? row.mappings ?? {},
      is_dry_run,
      run: (row.run ?? 0) + 1,
      initiator_id: tx.context.actor_id,
      status: 'initiated',
      counts: { ...NO_COUNTS, total: row.config ? 0 : row.counts.total },
      report: {},
      updated: 0,
      ties: 0,
      renumbered: 0,
      warnings: [],
      error: null,
      is_cancelled: false,
      removal: null,
      waiting_until: null,
      start_time: tx.context.now,
      end_time: null,
    });
  },
});

/** What has been imported stays, and a re-run brings the rest. */
export const cancelImport = defineServerMutation({
  name: 'import.cancel',
  args: ofImport,
  policy: mayImport,
  run(tx, key) {
    const row = importOf(tx, key);
    if (row.end_time || row.status === 'created') return;
    tx.update(ImportRow, row, {
      status: 'error',
      error: 'The import was cancelled.',
      is_cancelled: true,
      waiting_until: null,
      end_time: tx.context.now,
    });
  },
});

/** Takes out again, in the background, what the job has brought in. */
export const removeImported = defineServerMutation({
  name: 'import.remove',
  args: ofImport,
  policy: mayImport,
  run(tx, key) {
    const row = demandIdle(importOf(tx, key));
    demandNoOtherImport(tx, key.project_id);
    if (row.run === undefined && row.status !== 'created') {
      throw new Refusal(
        'invalid',
        'This import is older than the record of what imports bring in, so it cannot be removed.',
      );
    }
    tx.update(ImportRow, row, { removal: 'removing', initiator_id: tx.context.actor_id });
  },
});

/** Takes the job off the list. What it has imported stays. */
export const deleteImport = defineServerMutation({
  name: 'import.delete',
  args: ofImport,
  policy: mayImport,
  run(tx, key) {
    tx.remove(ImportRow, demandIdle(importOf(tx, key)).id);
  },
});
