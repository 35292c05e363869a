import { newId, Refusal, Signal, textFileId, textFilePath } from '@slipway/shared-types';
import type { LocalStorage, SyncClient } from '@slipway/shared-types';
import { upload, workspacePath } from '../http';
import { indexedDbStorage } from '../indexed-db';
import { databaseName } from '../local-data';

const RETRY_MS = 5000;

interface WaitingFile {
  key: string;
  src: string;
  file: File;
  holder: string | undefined;
}

export interface QueuedFile extends WaitingFile {
  /** From 0 to 1, while it is being sent. */
  share?: number;
  /** Why the server will not take it. */
  error?: string;
}

function warn(error: unknown): void {
  console.warn('Waiting files could not be kept in this browser.', error);
}

/**
 * Sends the images and files that are put into texts. A text names a file at once, and the file
 * waits here, also across a reload, until the server has it.
 */
export class UploadQueue {
  readonly changed = new Signal();
  private readonly files = new Map<string, QueuedFile>();
  private readonly name: string;
  private readonly storage: LocalStorage;
  private isSending = false;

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
      for (const waiting of stored) this.show(waiting.src, waiting);
    } catch (error) {
      warn(error);
    }
    await this.send();
  }

  at(src: string): QueuedFile | undefined {
    return this.files.get(src);
  }

  /** Gives the path by which a text holds the file. */
  add(file: File, holder: string | undefined): string {
    const key = newId();
    const { workspace_id } = this.client.replica.position;
    const src = textFilePath({ workspace_id, id: textFileId(this.userId, key) });
    const waiting = { key, src, file, holder };
    this.storage.transact('readwrite', (tx) => tx.put(src, waiting)).catch(warn);
    this.show(src, waiting);
    void this.send();
    return src;
  }

  retry(src: string): void {
    const queued = this.files.get(src);
    if (queued) this.show(src, { ...queued, error: undefined });
    void this.send();
  }

  private async send(): Promise<void> {
    const next = [...this.files.values()].find((queued) => !queued.error);
    if (!next || this.isSending || this.lifetime.aborted) return;
    this.isSending = true;
    const isAnswered = await this.sendOne(next);
    this.isSending = false;
    setTimeout(() => void this.send(), isAnswered ? 0 : RETRY_MS);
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
      const isFinal = error instanceof Refusal && ['invalid', 'too_large'].includes(error.code);
      outcome = isFinal ? { ...queued, error: error.message } : queued;
    }
    this.show(src, outcome);
    if (outcome === queued) return false;
    await this.storage.transact('readwrite', (tx) => tx.delete(src)).catch(warn);
    return true;
  }

  private show(src: string, queued: QueuedFile | undefined): void {
    const before = this.unsentCount;
    if (queued) this.files.set(src, queued);
    else this.files.delete(src);
    this.changed.emit();
    if (this.unsentCount !== before) this.client.statusChanged.emit();
  }
}
