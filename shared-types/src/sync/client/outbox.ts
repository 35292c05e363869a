import type { ErrorBody } from '../../refusal';
import { Signal } from '../../signal';
import type { MutationCall } from '../mutation';
import type { NumberedCall, Outcome } from '../protocol';
import { compareText } from '../row-source';
import { sortable, type LocalStorage, type StorageTransaction } from './storage';

/** A stored format: every later release must read it. */
export interface QueuedCall extends NumberedCall {
  /** Orders the calls of all of a user's tabs. */
  key: string;
  at: string;
}

/** A call that the server turned down, kept until the user has seen it. */
export interface RefusedCall extends QueuedCall {
  refusal: ErrorBody;
}

export type TabMessage =
  | { kind: 'queued'; call: QueuedCall }
  | { kind: 'answered'; outcomes: Outcome[] }
  | { kind: 'dismissed'; key: string };

export interface OutboxOptions {
  storage: LocalStorage | null;
  newId(): string;
  now(): Date;
  tellOtherTabs(message: TabMessage): void;
}

const QUEUED = 'queued:';
const REFUSED = 'refused:';
const NEVER_SENT = -1;

/** The mutations that have not come back through the feed yet, shared by all of a user's tabs. */
export class Outbox {
  /** A call is now safely stored, an answer has come, or another tab has added something. */
  readonly changed = new Signal();
  readonly refusalArrived = new Signal<RefusedCall>();
  calls: readonly QueuedCall[] = [];
  refused: readonly RefusedCall[] = [];
  /** Why waiting changes would not survive a reload, if they would not. */
  storageFault: unknown;

  private client = { id: '', epoch: '', n: 0 };
  private lastTime = 0;
  private readonly beingStored = new Set<string>();
  private readonly acceptedAt = new Map<string, number>();
  private readonly confirmed = new Map<string, number>();
  private settledKeys: string[] = [];

  constructor(private readonly options: OutboxOptions) {
    if (!options.storage) this.storageFault = new Error('This browser has no storage.');
  }

  async restore(): Promise<void> {
    await this.store(async (tx) => {
      this.adopt(await tx.values<QueuedCall>(QUEUED));
      this.refused = await tx.values<RefusedCall>(REFUSED);
    });
  }

  /** Calls whose effect is not among the confirmed rows, and so must be replayed. */
  get unconfirmed(): QueuedCall[] {
    return this.calls.filter((call) => call.n > (this.confirmed.get(call.client_id) ?? 0));
  }

  /** Calls that the server has not answered, up to the first that is not yet stored (rule W4). */
  get sendable(): QueuedCall[] {
    const { unanswered } = this;
    const firstUnstored = unanswered.findIndex((call) => this.beingStored.has(call.key));
    return firstUnstored < 0 ? unanswered : unanswered.slice(0, firstUnstored);
  }

  private get unanswered(): QueuedCall[] {
    return this.calls.filter((call) => !this.acceptedAt.has(call.key));
  }

  isOwn(call: QueuedCall): boolean {
    return call.client_id === this.client.id;
  }

  add({ name, args }: MutationCall, epoch: string): QueuedCall {
    if (this.client.epoch !== epoch) this.client = { id: this.options.newId(), epoch, n: 0 };
    const { id: client_id } = this.client;
    const n = (this.client.n += 1);
    const now = this.options.now();
    this.lastTime = Math.max(now.getTime(), this.lastTime + 1);
    const key = `${sortable(this.lastTime)}:${client_id}`;
    const call = { key, client_id, n, epoch, name, args, at: now.toISOString() };

    this.calls = [...this.calls, call];
    this.beingStored.add(key);
    void this.store((tx) => tx.put(QUEUED + key, call)).then((isStored) => {
      // Later calls would wait for ever behind a number that a reload has lost.
      if (!isStored && this.options.storage) this.client.epoch = '';
      this.beingStored.delete(key);
      if (this.calls.includes(call)) this.options.tellOtherTabs({ kind: 'queued', call });
      this.changed.emit();
    });
    return call;
  }

  answer(outcomes: Outcome[]): void {
    this.options.tellOtherTabs({ kind: 'answered', outcomes });
    for (const refused of this.applyOutcomes(outcomes)) {
      void this.store(async (tx) => {
        await tx.delete(QUEUED + refused.key);
        await tx.put(REFUSED + refused.key, refused);
      });
    }
    this.changed.emit();
  }

  /** For when the server will not even hear them. */
  refuseUnsent(refusal: ErrorBody): void {
    this.answer(
      this.unanswered.map(({ client_id, n }) => ({ client_id, n, seq: NEVER_SENT, refusal })),
    );
  }

  confirm(numbers: Record<string, number>): void {
    for (const [clientId, n] of Object.entries(numbers)) this.confirmed.set(clientId, n);
  }

  /** Lets go of accepted calls whose rows the feed has delivered (rule W7). */
  settle(cursor: number): void {
    const hasArrived = (call: QueuedCall): boolean => {
      const seq = this.acceptedAt.get(call.key);
      return seq !== undefined && seq <= cursor;
    };
    const settled = this.calls.filter(hasArrived);
    if (settled.length === 0) return;
    this.calls = this.calls.filter((call) => !hasArrived(call));
    for (const { key } of settled) {
      this.acceptedAt.delete(key);
      this.settledKeys.push(key);
    }
  }

  /** After a restore the server may have lost what it accepted, so it is asked again. */
  forgetAnswers(): void {
    this.acceptedAt.clear();
    this.confirmed.clear();
  }

  /** Settled calls stay on disk until `saveRows` has put their effect there (rule C3). */
  async releaseSettled(saveRows: () => Promise<void>): Promise<void> {
    const keys = this.settledKeys;
    this.settledKeys = [];
    await saveRows();
    if (keys.length === 0) return;
    await this.store(async (tx) => {
      for (const key of keys) await tx.delete(QUEUED + key);
    });
  }

  dismiss(key: string): void {
    this.options.tellOtherTabs({ kind: 'dismissed', key });
    void this.store((tx) => tx.delete(REFUSED + key));
    this.hear({ kind: 'dismissed', key });
  }

  hear(message: TabMessage): void {
    if (message.kind === 'queued') this.adopt([message.call]);
    else if (message.kind === 'answered') this.applyOutcomes(message.outcomes);
    else this.refused = this.refused.filter((call) => call.key !== message.key);
    this.changed.emit();
  }

  private adopt(calls: QueuedCall[]): void {
    const byKey = new Map([...calls, ...this.calls].map((call) => [call.key, call]));
    this.calls = [...byKey.values()].sort((a, b) => compareText(a.key, b.key));
    this.lastTime = Math.max(this.lastTime, Number.parseInt(this.calls.at(-1)?.key ?? '0'));
  }

  private applyOutcomes(outcomes: Outcome[]): RefusedCall[] {
    const refused: RefusedCall[] = [];
    for (const { client_id, n, seq, refusal } of outcomes) {
      const call = this.calls.find((other) => other.client_id === client_id && other.n === n);
      if (!call) continue;
      if (refusal) refused.push({ ...call, refusal });
      else this.acceptedAt.set(call.key, seq);
      // The server has not counted this number, so it would take all later ones for a gap.
      const isUncounted = seq === NEVER_SENT || refusal?.code === 'gap';
      if (isUncounted && this.isOwn(call)) this.client.epoch = '';
    }
    if (refused.length === 0) return refused;
    const isKept = (call: QueuedCall): boolean => !refused.some(({ key }) => key === call.key);
    this.calls = this.calls.filter(isKept);
    this.refused = [...this.refused.filter(isKept), ...refused];
    for (const call of refused) this.refusalArrived.emit(call);
    return refused;
  }

  private async store(work: (tx: StorageTransaction) => Promise<void>): Promise<boolean> {
    if (!this.options.storage) return false;
    try {
      await this.options.storage.transact('readwrite', work);
      return true;
    } catch (error) {
      this.storageFault = error;
      return false;
    }
  }
}
