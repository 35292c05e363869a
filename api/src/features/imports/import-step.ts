import {
  Refusal,
  type Entity,
  type ImportedKind,
  type ImportNote,
  type ImportReport,
  type ImportTally,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineServerMutation, ServerTransaction } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { shorten } from '../../integrations/importers/excerpt';
import { importOf, mayImport, ofImport } from './import-lifecycle';
import { ImportRow } from './import-row';
import { noteStore } from './import-stores';
import { Receipt } from './receipts';

/** One run of one job. `signal` aborts when it is cancelled or the server stops. */
export interface Run {
  services: Services;
  job: ImportRow;
  signal: AbortSignal;
}

export const NO_TALLY: ImportTally = { source: 0, imported: 0, existing: 0, skipped: 0 };

export function isStillRunning(row: ImportRow | undefined, run: number | undefined): boolean {
  return row?.end_time === null && row.run === run;
}

function scratchOver(tx: ServerTransaction): ServerTransaction {
  return new ServerTransaction(tx, tx.context, tx.mutationName);
}

/** Gives the reason if the rules refuse the work, which then leaves nothing behind. */
export function attempt(
  tx: ServerTransaction,
  work: (tx: ServerTransaction) => void,
): string | undefined {
  const scratch = scratchOver(tx);
  try {
    work(scratch);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  for (const change of scratch.changes()) tx.adopt(change);
  return undefined;
}

/** One commit of an import. Its rows, its lines of the report and the job's progress go together. */
export class Step {
  /** In a dry run, what is written here is dropped, and only the report is kept. */
  readonly tx: ServerTransaction;
  readonly report: ImportReport;
  readonly progress: Partial<ImportRow> = {};
  readonly notes: ImportNote[] = [];

  constructor(
    committing: ServerTransaction,
    readonly job: ImportRow,
  ) {
    this.tx = job.is_dry_run ? scratchOver(committing) : committing;
    this.report = structuredClone(job.report ?? {});
  }

  count(kind: ImportedKind, outcome: keyof ImportTally, amount = 1): void {
    (this.report[kind] ??= { ...NO_TALLY })[outcome] += amount;
  }

  add(figure: 'updated' | 'renumbered'): void {
    this.progress[figure] = (this.progress[figure] ?? this.job[figure] ?? 0) + 1;
  }

  note(note: ImportNote): void {
    this.notes.push(note);
    if (note.outcome === 'skipped') this.count(note.kind, 'skipped');
  }

  /** Leaves the receipt for a row that this job has created. */
  receive(entity: Entity, id: string, facts: Partial<Receipt> = {}): void {
    const { id: import_id, project_id } = this.job;
    const known = this.tx.get(Receipt, id);
    const receipt = { id, project_id, import_id, entity: entity.name, row_id: id, ...facts };
    if (known) this.tx.update(Receipt, known, receipt);
    else this.tx.create(Receipt, receipt);
  }
}

function commit(tx: ServerTransaction, { job, report, progress, notes }: Step): void {
  const { workspace_id, id: import_id, run = 0 } = job;
  for (const note of notes) {
    const document = { ...note, name: shorten(note.name, 300), workspace_id, import_id, run };
    tx.alsoWrite(noteStore, { name: 'insertOne', document });
  }
  const counts = { ...job.counts, ...progress.counts };
  if (report.issues) {
    const { imported, existing, skipped } = report.issues;
    Object.assign(counts, { issues: imported, existing, skipped });
  }
  counts.states = report.states?.imported ?? counts.states;
  counts.labels = report.labels?.imported ?? counts.labels;
  tx.update(ImportRow, job, { ...progress, counts, report });
}

/**
 * A server-only mutation that waits behind people's writes. Its name starts with `import.`, by
 * which notifications, history, rules and webhooks tell it from a person's work.
 */
export function defineStep<Given>(
  name: `import.${string}`,
  write: (step: Step, given: Given) => void,
): (run: Run, given: Given) => Promise<void> {
  const mutation = defineServerMutation({
    name,
    args: ofImport.extend({ run: z.int().optional(), given: z.custom<Given>() }),
    policy: mayImport,
    run(tx, { run, given, ...key }) {
      const job = importOf(tx, key);
      if (!isStillRunning(job, run)) throw new Refusal('conflict', 'The import has been stopped.');
      const step = new Step(tx, job);
      write(step, given as Given);
      commit(tx, step);
    },
  });
  return async ({ services, job, signal }, given) => {
    signal.throwIfAborted();
    const { id, project_id, workspace_id, initiator_id: user_id, run } = job;
    const args = { id, project_id, run, given };
    await services.pipeline.mutate({ workspace_id, user_id }, mutation, args, {
      isBackground: true,
    });
  };
}

export const showProgress = defineStep<Partial<ImportRow> & { total?: number }>(
  'import.progress',
  ({ progress, job }, { total = job.counts.total, ...given }) => {
    Object.assign(progress, given, { counts: { ...job.counts, total } });
  },
);

export function* slicesOf<Item>(items: readonly Item[], size: number, from = 0): Generator<Item[]> {
  for (let start = from; start < items.length; start += size)
    yield items.slice(start, start + size);
}
