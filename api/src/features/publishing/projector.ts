import {
  isSameValue,
  newId,
  Signal,
  type LogEntry,
  type PublicBoard,
  type PublicChange,
  type PublicFrame,
  type PublicPage,
  type Publication,
} from '@slipway/shared-types';
import type { Services } from '../../core/services';

/** Changes that come this close together share a frame. */
const FLUSH_MS = 50;

/**
 * Holds what visitors may see of one publication, and tells them of changes to that. Nothing else
 * is ever sent to a visitor.
 */
export abstract class Projector<
  Summary extends PublicBoard | PublicPage = PublicBoard | PublicPage,
> {
  readonly frames = new Signal<PublicFrame>();
  readonly ended = new Signal();
  readonly epoch = newId();
  seq = 0;
  summary: Summary | undefined;
  isEnded = false;

  private heard: LogEntry[] = [];
  private timer: NodeJS.Timeout | undefined;
  private turn: Promise<void> = Promise.resolve();
  private isDue = true;

  constructor(
    protected readonly services: Services,
    readonly publication: Publication,
  ) {}

  hear(entries: readonly LogEntry[]): void {
    const mine = entries.filter((entry) => this.concerns(entry));
    for (const entry of mine) this.heard.push(entry);
    if (mine.length > 0) this.refreshSoon();
  }

  refreshSoon(delay = FLUSH_MS): void {
    this.isDue = true;
    this.timer ??= setTimeout(() => this.current().catch(this.services.report), delay).unref();
  }

  /** Resolves once all that has been heard is taken in. A failure ends it, and visitors ask again. */
  current(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.turn = this.turn.then(() => this.step()));
  }

  end(isUnpublished: boolean): void {
    if (this.isEnded) return;
    if (isUnpublished)
      this.send([{ entity: 'published', op: 'remove', id: this.publication.anchor }]);
    this.isEnded = true;
    clearTimeout(this.timer);
    this.ended.emit();
  }

  protected abstract concerns(entry: LogEntry): boolean;

  /** The first call has no entries, and loads everything. Gives nothing if the subject is gone. */
  protected abstract project(
    entries: readonly LogEntry[],
  ): Promise<{ summary: Summary; changes: PublicChange[] } | undefined>;

  private async step(): Promise<void> {
    if (!this.isDue || this.isEnded) return;
    this.isDue = false;
    const next = await this.project(this.heard.splice(0)).catch((error: unknown) => {
      this.end(false);
      throw error;
    });
    if (!next) return this.end(true);
    const { summary: data, changes } = next;
    const isSame = isSameValue(data, this.summary);
    this.summary = data;
    const id = this.publication.anchor;
    this.send(isSame ? changes : [{ entity: 'published', op: 'put', id, data }, ...changes]);
  }

  private send(changes: PublicChange[]): void {
    if (changes.length === 0 || this.isEnded) return;
    const from = this.seq;
    this.frames.emit({ from, to: (this.seq += changes.length), changes });
  }
}
