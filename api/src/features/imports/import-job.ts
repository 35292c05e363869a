import { fields, importStatus, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import { codeOf } from '../../core/config/start-error';
import type { RowJob } from '../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { ImportFileError, SourceError } from '../../integrations/importers/source';
import { releaseImportFile, removeImportFile } from './import-file';
import { ImportRow } from './import-row';
import { isStillRunning, showProgress, type Run } from './import-step';
import { noteStore } from './import-stores';
import { findElsewhere } from './read/find-elsewhere';
import { dropSpool, pullSource } from './read/pull-source';
import { surveySource } from './read/survey';
import { settleTerms } from './terms/settle-terms';
import { dateCycles } from './write/date-cycles';
import { reportSource } from './write/open-report';
import { pushIssues, takenNumbers } from './write/push-issues';
import { pushTies, resolveTies } from './write/push-ties';
import { staffModules } from './write/staff-modules';

/** How soon a job learns that it was cancelled through another server. */
const WATCH_MS = 2000;
const RUNNING = importStatus.exclude(['created', 'finished', 'error']).options;

const endImport = defineServerMutation({
  name: 'import.end',
  args: z.object({ id: fields.id, run: z.int().optional(), error: z.string().nullable() }),
  ...AS_SYSTEM,
  run(tx, { id, run, error }) {
    const row = tx.get(ImportRow, id);
    if (!row || !isStillRunning(row, run)) return;
    const warnings = [...row.warnings];
    if (row.renumbered) {
      const verb = row.is_dry_run ? 'would get' : 'got';
      warnings.push(
        `${row.renumbered} of the issues ${verb} a new number, because another issue of this project has theirs.`,
      );
    }
    const status = error === null ? 'finished' : 'error';
    tx.update(ImportRow, row, {
      status,
      error,
      warnings,
      waiting_until: null,
      end_time: tx.context.now,
    });
  },
});

/** Every stage can be gone through again after a crash, and skips what it has committed. */
async function bringIn(run: Run): Promise<void> {
  const { services, job } = run;
  const isFirstTime = !job.report?.issues;
  const enter = async (status: ImportRow['status']): Promise<void> => {
    if (isFirstTime) await showProgress(run, { status });
  };
  await services.database
    .collection(noteStore)
    .deleteMany({ import_id: job.id, run: { $lt: job.run ?? 0 } });

  await enter('pulling');
  const pulled = await pullSource(run);
  try {
    await enter('pulled');
    const present = new Set((await takenNumbers(run)).values());
    await enter('transforming');
    const survey = await surveySource(run, pulled, present);
    await findElsewhere(run, survey);
    const ties = await resolveTies(run, survey);
    await enter('transformed');
    const push = { ...run, pulled, survey, terms: await settleTerms(run, survey, isFirstTime) };
    if (isFirstTime) await reportSource(push, ties);
    await pushIssues(push);
    await pushTies(run, ties);
    await dateCycles(push);
    await staffModules(push);
  } finally {
    pulled.close?.();
  }
}

/** The reason to give up, or nothing for an outage, after which the import goes on. */
function reasonOf(error: unknown, { services, job }: Run): string | undefined {
  if (error instanceof Refusal) return error.code === 'unavailable' ? undefined : error.message;
  if (error instanceof ImportFileError || error instanceof SourceError) return error.message;
  if (!job.config && codeOf(error) === 'ENOENT')
    return 'The uploaded file is no longer on the server. Import it again.';
  if (error instanceof Error && error.name.startsWith('Mongo')) return undefined;
  services.report(error);
  return 'The server failed at this import. The fault is in its log.';
}

/** Aborts once the run has been cancelled. */
function watch(
  { tables, pipeline, report }: Services,
  job: ImportRow,
): { signal: AbortSignal; stop(): void } {
  const cancelled = new AbortController();
  const check = (row: ImportRow | undefined): void => {
    if (!isStillRunning(row, job.run)) cancelled.abort();
  };
  const stopListening = pipeline.committed.listen((changes) => {
    const change = changes.find(({ entity, id }) => entity === ImportRow && id === job.id);
    if (change) check(change.after as ImportRow | undefined);
  });
  const timer = setInterval(
    () => tables.get(ImportRow, job.workspace_id, job.id).then(check, report),
    WATCH_MS,
  );
  return {
    signal: cancelled.signal,
    stop() {
      stopListening();
      clearInterval(timer);
    },
  };
}

async function runOnce(services: Services, job: ImportRow, stopping: AbortSignal): Promise<void> {
  const watcher = watch(services, job);
  const run = { services, job, signal: AbortSignal.any([stopping, watcher.signal]) };
  let error: string | null | undefined = null;
  try {
    await bringIn(run);
  } catch (fault) {
    if (stopping.aborted) return;
    error = watcher.signal.aborted ? 'The import was cancelled.' : reasonOf(fault, run);
    if (error === undefined) throw fault;
  } finally {
    watcher.stop();
    await releaseImportFile(services, job);
  }
  const actor = { workspace_id: job.workspace_id, user_id: job.initiator_id };
  const done = await services.pipeline.mutate(actor, endImport, {
    id: job.id,
    run: job.run,
    error,
  });
  await dropSpool(services, job);
  const isFinished = done.changeOf(ImportRow, job.id)?.after?.status === 'finished';
  if (isFinished && !job.is_dry_run) await removeImportFile(services, job);
}

export const importJob: RowJob<ImportRow> = {
  name: 'import',
  entity: ImportRow,
  where: { end_time: null, status: { oneOf: RUNNING } },
  turnOf: (job) => job.run,
  runFor: runOnce,
};
