import { setTimeout as pause } from 'node:timers/promises';
import { newId } from '@slipway/shared-types';
import type { Collection } from 'mongodb';
import { forgetFailure, noteFailure, RESCAN_JOB } from '../jobs/job-failures';
import type { Services } from '../services';
import { cursorStore, type Cursor } from './change-log';
import { cursorIdOf, type LogConsumer } from './log-consumer';

const ENTRIES_PER_STEP = 200;
/** A step costs a dozen queries however few entries it has, so after a short one more may gather. */
const GATHERING_MS = 200;
/** However busy the workspace is, a step is made each second. */
const GIVING_WAY_MS = 1000;
/** How soon another server takes over from one that has died. */
const LEASE_MS = 20_000;
/** Also how long a consumer that has failed rests. */
const RESCAN_MS = 5000;

/** Hands the log to its consumers, as soon as it grows. */
export class ConsumerRunner {
  private readonly name = newId();
  private readonly cursors: Collection<Cursor>;
  private readonly stopping = new AbortController();
  private readonly open = new Set<string>();
  private readonly resting = new Set<string>();
  private readonly running = new Map<string, Promise<void>>();
  private rescans: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    private readonly consumers: readonly LogConsumer[],
  ) {
    this.cursors = services.database.collection(cursorStore);
  }

  /** A server that is alone on its database knows that any lease is left over from a crash. */
  async start(isAlone: boolean): Promise<void> {
    const { follower, changeLog, report } = this.services;
    if (isAlone) await this.cursors.updateMany({}, { $set: { held_until: 0 } });
    changeLog.cursorOpened.listen(({ workspace_id, consumer }) =>
      this.open.add(cursorIdOf({ name: consumer }, workspace_id)),
    );
    follower.entries.listen(({ workspaceId }) => {
      for (const consumer of this.consumers) this.wake(consumer, workspaceId);
    });
    await this.rescan();
    this.rescans = setInterval(() => void this.rescan().catch(report), RESCAN_MS);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    clearInterval(this.rescans);
    await Promise.all(this.running.values());
  }

  private async rescan(): Promise<void> {
    this.resting.clear();
    for (const { _id, workspace_id, consumer: name, seq } of await this.cursors.find().toArray()) {
      const consumer = this.consumers.find((one) => one.name === name);
      this.open.add(_id);
      const isBehind = seq < this.services.follower.position(workspace_id);
      if (consumer && isBehind) this.wake(consumer, workspace_id);
    }
  }

  private wake(consumer: LogConsumer, workspaceId: string): void {
    const id = cursorIdOf(consumer, workspaceId);
    const isIdle = this.open.has(id) && !this.running.has(id) && !this.resting.has(id);
    if (!isIdle || this.stopping.signal.aborted) return;
    const { services } = this;
    const task = { id, name: consumer.name, job: RESCAN_JOB };
    const run = async (): Promise<void> => {
      let reached = Infinity;
      try {
        reached = await this.catchUp(consumer, workspaceId);
        await forgetFailure(services, id);
      } catch (error) {
        this.resting.add(id);
        services.report(error);
        await noteFailure(services, task, error).catch(services.report);
      }
      this.running.delete(id);
      if (reached < services.follower.position(workspaceId)) this.wake(consumer, workspaceId);
    };
    this.running.set(id, run());
  }

  /** Gives the position that it has reached, or infinity if another server is at work. */
  private async catchUp(consumer: LogConsumer, workspaceId: string): Promise<number> {
    const { services, cursors, stopping } = this;
    const _id = cursorIdOf(consumer, workspaceId);
    const own = { _id, holder: this.name };
    const lease = (): Partial<Cursor> => ({ holder: this.name, held_until: Date.now() + LEASE_MS });
    const cursor = await cursors.findOneAndUpdate(
      { _id, $or: [{ holder: this.name }, { held_until: { $lt: Date.now() } }] },
      { $set: lease() },
    );
    if (!cursor) return Infinity;
    const heartbeat = setInterval(
      () => void cursors.updateOne(own, { $set: lease() }).catch(services.report),
      LEASE_MS / 4,
    );
    try {
      let { seq } = cursor;
      while (!stopping.signal.aborted && seq < services.follower.position(workspaceId)) {
        await services.pipeline.giveWay(workspaceId, GIVING_WAY_MS);
        seq = await this.step(consumer, workspaceId, seq);
        // A step that stopping has cut short comes again after the next start.
        if (stopping.signal.aborted) break;
        if ((await cursors.updateOne(own, { $set: { seq } })).matchedCount === 0) return Infinity;
        if (services.follower.position(workspaceId) - seq < ENTRIES_PER_STEP)
          await pause(GATHERING_MS, undefined, { signal: stopping.signal }).catch(() => undefined);
      }
      return seq;
    } finally {
      clearInterval(heartbeat);
      await cursors.updateOne(own, { $set: { held_until: 0 } });
    }
  }

  private async step(consumer: LogConsumer, workspaceId: string, after: number): Promise<number> {
    const { services } = this;
    // Read first, so that nothing is skipped that came after the consumer became wanted.
    const head = services.follower.position(workspaceId);
    if (!(await consumer.isWanted(services, workspaceId))) return head;
    const upTo = Math.min(head, after + ENTRIES_PER_STEP);
    const entries = await services.changeLog.readDated(workspaceId, after, upTo);
    await consumer.consume(services, workspaceId, entries, this.stopping.signal);
    return upTo;
  }
}
