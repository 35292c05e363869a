import { Project } from '../../entities/project/project';
import { LIMITS } from '../../limits';
import { Refusal, type ErrorBody } from '../../refusal';
import { Signal } from '../../signal';
import { loadedMutation, type MutationCall } from '../mutation';
import type {
  Ack,
  Frame,
  NumberedCall,
  Outcome,
  SubscribeRequest,
  Subscription,
} from '../protocol';
import { projectOfSet } from '../sets';
import { Outbox, type OutboxOptions, type QueuedCall } from './outbox';
import type { Prediction } from './prediction';
import { Replica } from './replica';
import { ReplicaCache } from './replica-cache';
import { ownerOfSet, SetLoader, type SetLoaderOptions } from './set-loader';
import type { LocalStorage } from './storage';

/** Everything outside the client. A request that gets no answer rejects. */
export interface SyncEnvironment extends SetLoaderOptions, Omit<OutboxOptions, 'storage'> {
  workspace: string;
  subscribe(request: SubscribeRequest): Promise<Ack<Subscription>>;
  push(mutations: NumberedCall[]): Promise<Ack<{ outcomes: Outcome[] }>>;
  cacheStorage: LocalStorage | null;
  outboxStorage: LocalStorage | null;
}

export type Link = 'connecting' | 'online' | 'offline' | 'no_access';
export type SetStatus = 'loading' | 'syncing' | 'ready' | 'error';

const RETRY_DELAY = 1500;
const SAVE_DELAY = 200;
/** How long another tab gets to send its own calls. */
const OTHER_TAB_GRACE = 2000;
const PUSH_CHARACTERS = 500_000;

/** Joins one workspace's replica, outbox and cache to the feed. The rules are in docs/sync.md. */
export class SyncClient {
  readonly replica = new Replica();
  readonly outbox: Outbox;
  readonly sets: SetLoader;
  /** The link, the outbox or a set's status has changed. */
  readonly statusChanged = new Signal();
  link: Link = 'connecting';
  /** Why the local database is not in use, if it failed. */
  cacheFault: unknown;

  private cache: ReplicaCache | null;
  /** Identifies the current subscription, so that answers to an earlier one are ignored. */
  private attempt = 0;
  private earlyFrames: Frame[] | null = null;
  private caughtUpAt = Infinity;
  private isPushing = false;
  private replayed: readonly QueuedCall[] = [];
  private readonly scheduled = new Set<string>();
  private saving = Promise.resolve();
  private loadingMutations: Promise<void> | undefined;

  constructor(private readonly environment: SyncEnvironment) {
    const { cacheStorage, outboxStorage } = environment;
    this.cache = cacheStorage && new ReplicaCache(cacheStorage, this.replica);
    this.outbox = new Outbox({ ...environment, storage: outboxStorage });
    this.sets = new SetLoader(this.replica, environment);
    this.sets.changed.listen(() => this.publish());
    this.outbox.changed.listen(() => {
      this.reconcile();
      void this.loadMissingMutations();
      if (this.outbox.sendable.some((call) => this.outbox.isOwn(call))) void this.push();
      else this.soon('push', OTHER_TAB_GRACE, () => this.push());
    });
  }

  get isCaching(): boolean {
    return this.cache !== null;
  }

  /** Reads what earlier visits left. Call it once, before connecting. */
  async restore(): Promise<void> {
    await Promise.all([this.useCache((cache) => cache.restore()), this.outbox.restore()]);
    await this.loadMissingMutations();
    this.reconcile(true);
  }

  /** Shows a call at once and queues it. Throws the refusal if it is certain to be refused. */
  mutate(call: MutationCall): { queued: QueuedCall; prediction: Prediction } {
    const { epoch } = this.replica.position;
    if (!epoch) throw new Refusal('unavailable', 'The workspace is not open.');
    const prediction = this.replica.append({ ...call, at: this.environment.now().toISOString() });
    if (prediction.kind === 'refused') throw prediction.refusal;
    const queued = this.outbox.add(call, epoch);
    this.replayed = this.outbox.unconfirmed;
    this.statusChanged.emit();
    return { queued, prediction };
  }

  statusOf(set: string): SetStatus {
    // A project or an issue that exists only in the outbox has nothing on the server to load.
    const owner =
      ownerOfSet(this.replica, set) ?? this.replica.get(Project, projectOfSet(set) ?? '');
    if (owner?.seq === 0) return 'ready';
    if (!this.replica.loadedSets.has(set)) return this.sets.faults.has(set) ? 'error' : 'loading';
    const isCatchingUp = this.link === 'online' && this.replica.position.cursor < this.caughtUpAt;
    return isCatchingUp || this.link === 'connecting' ? 'syncing' : 'ready';
  }

  /** The socket is open: subscribe from the cursor (rule R3). */
  async connected(): Promise<void> {
    const attempt = (this.attempt += 1);
    const { cursor, epoch } = this.replica.position;
    const frames: Frame[] = (this.earlyFrames = []);
    const answer = await this.environment
      .subscribe({ workspace: this.environment.workspace, ...(epoch && { since: cursor, epoch }) })
      .catch(() => undefined);
    if (attempt !== this.attempt) return;
    this.earlyFrames = null;

    if (answer?.ok) {
      this.start(answer);
      for (const frame of frames) this.receive(frame);
    } else if (answer?.code === 'not_found') {
      this.loseAccess(answer);
    } else {
      this.setLink('offline');
      this.environment.later(() => attempt === this.attempt && this.connected(), RETRY_DELAY);
    }
  }

  disconnected(): void {
    this.attempt += 1;
    this.earlyFrames = null;
    if (this.link !== 'no_access') this.setLink('offline');
  }

  receive(frame: Frame): void {
    if (this.earlyFrames) return void this.earlyFrames.push(frame);
    const { cursor } = this.replica.position;
    if (this.link !== 'online' || frame.to <= cursor) return;
    if (frame.from > cursor) return void this.connected();
    if (frame.audiences?.length === 0) return void this.connected();

    const changes = frame.changes.filter((change) => change.seq > cursor);
    if (frame.audiences) this.replica.setAudiences(frame.audiences);
    this.replica.advance(frame.to, changes);
    this.cache?.record(cursor, changes);
    this.outbox.confirm(frame.confirmed ?? {});
    this.reconcile(true);
    this.sets.pump();
  }

  /** Writes the cache now, and not at the next pause. */
  save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      await this.outbox.releaseSettled(async () => {
        if (this.cache?.isBehind) await this.useCache((cache) => cache.save());
      });
      if (this.cache?.isBehind && this.link === 'online') this.saveSoon();
    });
    return this.saving;
  }

  /** Switches the local database on, or off. Its owner deletes what an old one holds. */
  setCacheStorage(storage: LocalStorage | null): void {
    this.cache = storage && new ReplicaCache(storage, this.replica);
    this.cacheFault = undefined;
    this.publish();
  }

  private start({ seq, epoch, audiences, reset, user_id, workspace_id }: Subscription): void {
    if (reset || epoch !== this.replica.position.epoch) {
      this.outbox.forgetAnswers();
      this.replica.restart({ workspace_id, user_id, epoch, cursor: seq, audiences });
    } else {
      this.replica.setAudiences(audiences);
    }
    this.cache?.record(this.replica.position.cursor, []);
    this.caughtUpAt = seq;
    this.reconcile(true);
    this.setLink('online');
    void this.push();
  }

  private loseAccess({ error, code }: ErrorBody): void {
    this.replica.restart();
    this.outbox.refuseUnsent({ error, code });
    this.outbox.settle(Infinity);
    this.saving = this.saving.then(() => this.useCache((cache) => cache.clear()));
    this.setLink('no_access');
  }

  private async push(): Promise<void> {
    const calls = withinOneMessage(this.outbox.sendable);
    if (this.isPushing || this.link !== 'online' || calls.length === 0) return;
    this.isPushing = true;
    const { epoch } = this.replica.position;
    const answer = await this.environment.push(calls).catch(() => undefined);
    this.isPushing = false;

    // No answer, or an outage, uses up no number: the same calls go again (rule W6).
    if (!answer?.ok || epoch !== this.replica.position.epoch) {
      return this.soon('push', RETRY_DELAY, () => this.push());
    }
    this.outbox.answer(answer.outcomes);
    await this.push();
  }

  /** Calls of an earlier visit or another tab may need code that this page has not loaded. */
  private loadMissingMutations(): Promise<void> | undefined {
    if (this.outbox.calls.every(({ name }) => loadedMutation(name))) return undefined;
    return (this.loadingMutations ??= import('../../entities/mutation-registry').then(
      () => this.reconcile(true),
      // The calls are sent all the same, and show when the server has answered.
      () => undefined,
    ));
  }

  private reconcile(haveRowsChanged = false): void {
    this.outbox.settle(this.replica.position.cursor);
    const { unconfirmed } = this.outbox;
    const isSameQueue =
      unconfirmed.length === this.replayed.length &&
      unconfirmed.every((call, index) => call === this.replayed[index]);
    this.replayed = unconfirmed;
    if (haveRowsChanged || !isSameQueue) this.replica.rebase(unconfirmed);
    this.publish();
  }

  private setLink(link: Link): void {
    this.link = link;
    this.sets.setOnline(link === 'online');
    this.publish();
  }

  private publish(): void {
    this.saveSoon();
    this.statusChanged.emit();
  }

  private saveSoon(): void {
    this.soon('save', SAVE_DELAY, () => this.save());
  }

  private soon(name: string, delay: number, work: () => Promise<void>): void {
    if (this.scheduled.has(name)) return;
    this.scheduled.add(name);
    this.environment.later(() => {
      this.scheduled.delete(name);
      void work();
    }, delay);
  }

  /** A cache that is full or broken is given up, and rows then come from the server (rule C2). */
  private async useCache(work: (cache: ReplicaCache) => Promise<void>): Promise<void> {
    const { cache } = this;
    if (!cache) return;
    try {
      await work(cache);
    } catch (error) {
      if (cache !== this.cache) return;
      this.cache = null;
      this.cacheFault = error;
      this.statusChanged.emit();
    }
  }
}

function withinOneMessage(calls: QueuedCall[]): NumberedCall[] {
  const message: NumberedCall[] = [];
  let characters = 0;
  for (const { client_id, n, epoch, name, args } of calls.slice(0, LIMITS.push)) {
    characters += JSON.stringify(args).length;
    if (characters > PUSH_CHARACTERS && message.length > 0) break;
    message.push({ client_id, n, epoch, name, args });
  }
  return message;
}
