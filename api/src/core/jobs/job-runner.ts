import { MongoBackend } from '@agendajs/mongo-backend';
import { matches, newId, type Row } from '@slipway/shared-types';
import { Agenda, InMemoryNotificationChannel, type Job as AgendaJob } from 'agenda';
import type { Services } from '../services';
import { Turns } from '../turns';
import { forgetFailure, JOBS, noteFailure, RESCAN_JOB, type Task } from './job-failures';
import type { Job, PeriodicJob, RowJob } from './job';
import { forbidCopies, queueOnce } from './queue-once';

/** How soon another server takes over the job of one that has died. */
const LOCK_LIFE_MS = 20_000;
/** For Agenda to record the jobs that have just stopped. It may miss that the last one has. */
const DRAIN_MS = 1000;
const RESCAN_MS = 15_000;
const GIVING_WAY_MS = 500;

type RowKey = Pick<Row, 'workspace_id' | 'id'> & { turn?: number };

export class JobRunner {
  private readonly name = newId();
  private readonly agenda: Agenda;
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<unknown>>();
  private readonly queueing = new Turns();
  private readonly rowJobs: RowJob[];

  constructor(
    private readonly services: Services,
    private readonly jobs: readonly Job[],
  ) {
    this.rowJobs = jobs.filter((job) => 'entity' in job);
    this.agenda = new Agenda({
      name: this.name,
      backend: new MongoBackend({ mongo: services.database.db, collection: JOBS }),
      notificationChannel: new InMemoryNotificationChannel(),
      processEvery: 2000,
      defaultLockLifetime: LOCK_LIFE_MS,
      defaultConcurrency: 2,
      removeOnComplete: true,
    });
    this.agenda.on('error', services.report);
  }

  /** A server that is alone on its database knows that any lock is left over from a crash. */
  async start(isAlone: boolean): Promise<void> {
    const { database, pipeline } = this.services;
    const queue = database.db.collection(JOBS);
    if (isAlone) await queue.deleteMany({});
    await forbidCopies(queue);

    const rescan = { name: RESCAN_JOB, everyMs: RESCAN_MS, run: () => this.queueDueRows() };
    const periodic = [...this.jobs.filter((job) => 'everyMs' in job), rescan];
    for (const job of periodic) this.definePeriodic(job);
    for (const job of this.rowJobs) this.defineForRows(job);
    await this.agenda.start();
    for (const { name, everyMs } of periodic) {
      await queueOnce(this.agenda.create(name).repeatEvery(everyMs));
      // Another release may have queued it.
      await queue.updateOne({ name }, { $set: { repeatInterval: everyMs } });
    }

    pipeline.committed.listen((changes) => {
      for (const job of this.rowJobs) {
        for (const { entity, before, after } of changes) {
          const isDue = entity === job.entity && after && matches(after, job);
          if (isDue && !(before && matches(before, job)))
            void this.track(this.queueInTurn(job, after));
        }
      }
    });
  }

  /** Jobs stop after their present step, and go on from there after the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
    await this.agenda.drain({ timeout: DRAIN_MS });
    // What this server had locked but not begun would otherwise wait for the lock to expire.
    await this.services.database.db
      .collection(JOBS)
      .updateMany({ lastModifiedBy: this.name }, { $unset: { lockedAt: true } });
  }

  private definePeriodic(job: PeriodicJob): void {
    this.agenda.define(job.name, (run: AgendaJob) =>
      this.holdingLock(run, { id: job.name, name: job.name, job: job.name }, () =>
        job.run(this.services, this.stopping.signal),
      ),
    );
  }

  private defineForRows(job: RowJob): void {
    this.agenda.define(job.name, (run: AgendaJob<RowKey>) => {
      const { workspace_id, id, turn = 0 } = run.attrs.data;
      const task = { id: `${job.name} ${workspace_id} ${id}`, name: job.name, job: RESCAN_JOB };
      return this.holdingLock(run, task, async () => {
        const row = await this.services.tables.get(job.entity, workspace_id, id);
        const isDue = row && matches(row, job) && (job.turnOf?.(row) ?? 0) === turn;
        if (isDue) await job.runFor(this.services, row, this.stopping.signal);
      });
    });
  }

  private async queueDueRows(): Promise<void> {
    for (const job of this.rowJobs) {
      const due = await this.services.tables.findEverywhere(job.entity, job.where);
      for (const row of due) await this.queue(job, row);
    }
  }

  /** A job's writes wait behind people's, so while those queue there is no hurry to queue it. */
  private queueInTurn(job: RowJob, row: Row): Promise<void> {
    return this.queueing.take(`${job.name} ${row.workspace_id}`, async () => {
      if (this.stopping.signal.aborted) return;
      await this.services.pipeline.giveWay(row.workspace_id, GIVING_WAY_MS);
      await this.queue(job, row);
    });
  }

  private async queue(job: RowJob, row: Row): Promise<void> {
    const { workspace_id, id } = row;
    const turn = job.turnOf?.(row) ?? 0;
    if (this.stopping.signal.aborted) return;
    await queueOnce(this.agenda.create(job.name, { workspace_id, id, turn }).schedule(new Date()));
  }

  private async holdingLock(
    run: Pick<AgendaJob, 'touch'>,
    task: Task,
    work: () => Promise<void>,
  ): Promise<void> {
    if (this.stopping.signal.aborted) return;
    const heartbeat = setInterval(() => void this.track(run.touch()), LOCK_LIFE_MS / 4);
    const noted = work().then(
      () => forgetFailure(this.services, task.id),
      (error: unknown) => {
        this.services.report(error);
        return noteFailure(this.services, task, error);
      },
    );
    await this.track(noted);
    clearInterval(heartbeat);
  }

  /** A failure is logged, and the work is found again by the next scan. */
  private async track(work: Promise<unknown>): Promise<void> {
    const settled = work.catch(this.services.report);
    this.running.add(settled);
    await settled;
    this.running.delete(settled);
  }
}
