import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isImportRunning, Project } from '@slipway/shared-types';
import type { PeriodicJob } from '../../core/jobs/job';
import type { Services } from '../../core/services';
import { importsFolder, removeImportFile } from './import-file';
import { ImportRow } from './import-row';
import { IMPORT_STORES } from './import-stores';
import { dropSpool } from './read/pull-source';
import { Receipt } from './receipts';
import { dropUpload } from './whole-exports/receive-export';
import { UploadRow } from './whole-exports/upload-row';

const DAY_MS = 24 * 3600_000;

/** The file of a dry run, or of a run that did not finish, waits a day for the next run. */
async function removeOldFiles(services: Services, jobs: ImportRow[]): Promise<void> {
  for (const job of jobs) {
    const hasRested = job.end_time && Date.parse(job.end_time) < Date.now() - DAY_MS;
    if (hasRested && !job.config) await removeImportFile(services, job);
  }
  const folder = importsFolder(services.settings);
  await mkdir(folder, { recursive: true });
  const running = new Set(jobs.filter(isImportRunning).map((row) => row.id));
  for (const name of await readdir(folder)) {
    const isOld =
      !running.has(name) && (await stat(join(folder, name))).mtimeMs < Date.now() - DAY_MS;
    if (isOld) await rm(join(folder, name), { force: true });
  }
}

/** What belongs to a job or a project that has been deleted, or a crash has left of a spool. */
async function removeRemains(services: Services, jobs: ImportRow[]): Promise<void> {
  const { database, tables } = services;
  for (const job of jobs) {
    const { workspace_id, project_id } = job;
    if (job.end_time) await dropSpool(services, job);
    if (await tables.get(Project, workspace_id, project_id)) continue;
    for (const entity of [Receipt, ImportRow])
      await tables.collection(entity).deleteMany({ workspace_id, project_id });
  }
  for (const { name } of IMPORT_STORES) {
    const store = database.db.collection(name);
    const owners = await store.distinct('import_id');
    const known = new Set(
      (await tables.find(ImportRow, { id: { $in: owners } })).map(({ id }) => id),
    );
    await store.deleteMany({ import_id: { $in: owners.filter((id) => !known.has(id)) } });
  }
}

export const importUpkeep: PeriodicJob = {
  name: 'remove stray uploads',
  everyMs: DAY_MS,
  async run(services) {
    const jobs = await services.tables.findEverywhere(ImportRow, {});
    await removeOldFiles(services, jobs);
    await removeRemains(services, jobs);
    const before = new Date(Date.now() - DAY_MS).toISOString();
    for (const upload of await services.tables.find(UploadRow, { created_at: { $lt: before } }))
      await dropUpload(services, upload);
  },
};
