import {
  newId,
  Refusal,
  Signal,
  textFileId,
  textFilePath,
  TRASH_DAYS,
} from '@slipway/shared-types';
import type { LocalStorage, SyncClient } from '@slipway/shared-types';
import { errorMessage } from '../../ui/error-message';
import { upload, workspacePath } from '../http';
import { indexedDbStorage } from '../indexed-db';
import { databaseName } from '../local-data';

const RETRY_MS = 5000;
const REFUSED_KEPT_MS = TRASH_DAYS * 24 * 3600_000;

interface WaitingFile {
  key: string;
  src: string;
  file: File;
  holder: string | undefined;
  /** Why the server will not take it, and when it said so. */
  error?: string;
  refusedAt?: number;
}

export interface QueuedFile extends WaitingFile {
  /** From 0 to 1, while it is being sent. */
  share?: number;
  /** Why the last try failed, if another will follow. */
  hindrance?: string;
}

function warn(error: unknown): void {
  console.warn('Waiting files could not be kept in this browser.', error);
}

/**
 * Sends the images and files that are put into texts. A text names a file at once, and the file
 * waits here, also across a reload, until the server has it. A refused one is kept for as long as
 * the trash keeps things, since a pasted image exists nowhere else.
 */
export class UploadQueue {
  readonly changed = new Signal();
  private readonly files = new Map<string, QueuedFile>();
  private readonly name: string;
  private readonly storage: LocalStorage;
  private isSending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly userId: string,
    private readonly slug: string,
    private readonly client: SyncClient,
    private readonly lifetime: AbortSignal,
  ) {
    this.name = databaseName('outbox', userId, slug, 'files');
    this.storage = indexedDbStorage(this.name);
  }

  get unsentCount(): number {
    return [...this.files.values()].filter((queued) => !queued.error).length;
  }

  async start(): Promise<void> {
    window.addEventListener('online', () => void this.send(), { signal: this.lifetime });
    try {
      if (!(await indexedDB.databases()).some(({ name }) => name === this.name)) return;
      const stored = await this.storage.transact('readonly', (tx) => tx.values<WaitingFile>(''));
      for (const waiting of stored) {
        const { src, refusedAt = Infinity } = waiting;
        if (refusedAt > Date.now() - REFUSED_KEPT_MS) this.show(src, waiting);
        else await this.keep(src, undefined);
      }
    } catch (error) {
      warn(error);
    }
    await this.send();
  }

  at(src: string): QueuedFile | undefined {
    return this.files.get(src);
  }

  heldBy(holder: string): QueuedFile[] {
    return [...this.files.values()].filter((queued) => queued.holder === holder);
  }

  /** Gives the path by which a text holds the file. */
  add(file: File, holder: string | undefined): string {
    const key = newId();
    const { workspace_id } = this.client.replica.position;
    const src = textFilePath({ workspace_id, id: textFileId(this.userId, key) });
    this.enqueue({ key, src, file, holder });
    return src;
  }

  retry(src: string): void {
    const queued = this.files.get(src);
    if (queued) this.enqueue({ ...queued, error: undefined, refusedAt: undefined });
  }

  private enqueue(waiting: WaitingFile): void {
    void this.keep(waiting.src, waiting);
    this.show(waiting.src, waiting);
    void this.send();
  }

  private async send(): Promise<void> {
    const unsent = [...this.files.values()].filter((queued) => !queued.error);
    const next = unsent.find((queued) => !queued.hindrance) ?? unsent[0];
    if (!next || this.isSending || this.lifetime.aborted) return;
    this.isSending = true;
    const isAnswered = await this.sendOne(next);
    this.isSending = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), isAnswered ? 0 : RETRY_MS);
  }

  private async sendOne(queued: QueuedFile): Promise<boolean> {
    const { key, src, file, holder } = queued;
    const query = new URLSearchParams({ key, ...(holder && { holder }) });
    const form = new FormData();
    form.append('file', file);
    let outcome: QueuedFile | undefined;
    try {
      const showShare = (share: number): void => this.show(src, { ...queued, share });
      await upload(`${workspacePath(this.slug)}/files/?${query}`, form, showShare, this.lifetime);
    } catch (error) {
      if (!(error instanceof Refusal && ['invalid', 'too_large'].includes(error.code))) {
        // It goes to the back, so that one file which keeps failing holds up no other.
        this.files.delete(src);
        this.files.set(src, { ...queued, hindrance: errorMessage(error) });
        this.changed.emit();
        return false;
      }
      outcome = { key, src, file, holder, error: error.message, refusedAt: Date.now() };
    }
    this.show(src, outcome);
    await this.keep(src, outcome);
    return true;
  }

  private async keep(src: string, waiting: WaitingFile | undefined): Promise<void> {
    await this.storage
      .transact('readwrite', (tx) => (waiting ? tx.put(src, waiting) : tx.delete(src)))
      .catch(warn);
  }

  private show(src: string, queued: QueuedFile | undefined): void {
    const before = this.unsentCount;
    if (queued) this.files.set(src, queued);
    else this.files.delete(src);
    this.changed.emit();
    if (this.unsentCount !== before) this.client.statusChanged.emit();
  }
}
