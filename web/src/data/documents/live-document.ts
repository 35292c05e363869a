import { HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { Signal } from '@slipway/shared-types';
import { IndexeddbPersistence } from 'y-indexeddb';
import * as Y from 'yjs';
import { absoluteUrl } from '../address';
import { keepLastTyping, lastTyping, markDocumentUnsent, unsentDocuments } from '../local-data';
import { DocumentProvider } from './document-provider';

export interface DocumentState {
  /** `saved` only when the server has stored all that was typed here. */
  status: 'connecting' | 'saved' | 'saving' | 'offline' | 'refused';
  /** Whether `doc` holds the text, from the server or from this browser's copy. */
  hasContent: boolean;
  isReadOnly: boolean;
  hasUnsent: boolean;
  /** Why the server closed the document, with the status `refused`. */
  reason: string | undefined;
}

/** The close code with which the server refuses what this client sent. */
const REFUSED_UPDATE = 4400;
/** An outage; or a restore, of which the feed is about to tell. */
const PASSING_REFUSALS = ['unavailable', 'conflict'];
const HAS_CONTENT = 'has-content';

/** A Yjs document with its socket and its copy in this browser. Loaded with the editor. */
export class LiveDocument {
  readonly doc = new Y.Doc();
  readonly provider: DocumentProvider;
  readonly changed = new Signal();
  state: DocumentState;
  /** Whether `doc` has what earlier visits stored. */
  isCopyRead = false;

  private readonly socket: HocuspocusProviderWebsocket;
  private readonly lifetime = new AbortController();
  private copy: IndexeddbPersistence | undefined;
  /** What was typed here since the server last had all of it. */
  private typed: Uint8Array[] = [];
  private isConnectWanted = false;

  constructor(
    name: string,
    { slug, epoch }: { slug: string; epoch: string },
    readonly databaseName: string,
    isStorageUsable: boolean,
  ) {
    const hasUnsent = unsentDocuments().includes(databaseName);
    this.state = {
      status: 'connecting',
      hasContent: false,
      isReadOnly: false,
      hasUnsent,
      reason: undefined,
    };
    this.socket = new HocuspocusProviderWebsocket({
      url: absoluteUrl(`/live/?${new URLSearchParams({ workspace: slug, epoch })}`).replace(
        /^http/,
        'ws',
      ),
      preserveTrailingSlash: true,
      autoConnect: false,
      delay: 500,
      minDelay: 500,
      maxDelay: 4000,
      // What was queued meanwhile is covered by the sync, and would be acknowledged twice.
      onOpen: () => (this.socket['messageQueue'] = []),
    });
    this.provider = new DocumentProvider({
      name,
      document: this.doc,
      websocketProvider: this.socket,
      onAuthenticated: ({ scope }) => this.update({ isReadOnly: scope === 'readonly' }),
      onAuthenticationFailed: ({ reason }) =>
        PASSING_REFUSALS.includes(reason) || this.refuse('You cannot open this document.'),
      onSynced: () => this.onSynced(),
      onUnsyncedChanges: () => this.onAcknowledged(),
      onClose: ({ event }) =>
        event.code === REFUSED_UPDATE ? this.refuse(event.reason) : this.onLost(),
    });
    this.provider.attach();

    this.doc.on('update', (update: Uint8Array, origin: unknown) => {
      if (origin === this.provider || origin instanceof IndexeddbPersistence) return;
      this.typed.push(update);
      this.update({ hasUnsent: true });
    });
    window.addEventListener('pagehide', () => this.keepTyped(), this.lifetime);
    window.addEventListener('offline', () => this.dropConnection(), this.lifetime);
    if (isStorageUsable) void this.openCopy();
    else this.isCopyRead = true;
  }

  /** Call it once the server has the document's row. */
  connect(): void {
    if (this.isConnectWanted) return;
    this.isConnectWanted = true;
    void this.socket.connect();
  }

  /** For a copy that the server will never take. */
  disconnect(): void {
    if (!this.isConnectWanted) return;
    this.isConnectWanted = false;
    this.socket.disconnect();
  }

  /** For a row that is still in the outbox: typing starts at once, and merges later. */
  startLocally(): void {
    this.update({ hasContent: true, status: 'offline' });
  }

  destroy(): void {
    this.lifetime.abort();
    this.provider.destroy();
    this.socket.destroy();
    void this.copy?.destroy();
    this.doc.destroy();
  }

  private async openCopy(): Promise<void> {
    this.copy = new IndexeddbPersistence(this.databaseName, this.doc);
    await this.copy.whenSynced;
    if (this.lifetime.signal.aborted) return;
    this.copy.db?.addEventListener('versionchange', () => this.dropCopy());
    for (const update of lastTyping(this.databaseName)) Y.applyUpdate(this.doc, update);
    this.isCopyRead = true;
    this.onAcknowledged();
    if (this.state.hasUnsent) this.changed.emit();
    if (await this.copy.get(HAS_CONTENT)) this.update({ hasContent: true });
  }

  private keepTyped(): void {
    if (!this.copy || this.typed.length === 0) return;
    keepLastTyping(this.databaseName, Y.mergeUpdates(this.typed.splice(0)));
  }

  /** The copy is being deleted. Writing to it now would throw inside the editor. */
  private dropCopy(): void {
    void this.copy?.destroy();
    this.copy = undefined;
  }

  private onSynced(): void {
    void this.copy?.set(HAS_CONTENT, 1);
    this.update({ hasContent: true });
    this.onAcknowledged();
  }

  private onAcknowledged(): void {
    if (!this.provider?.isSynced || this.state.status === 'refused') return;
    const isStored = !this.provider.hasUnsyncedChanges;
    this.update({ status: isStored || this.state.isReadOnly ? 'saved' : 'saving' });
    if (isStored) this.typed = [];
    if (isStored && this.isCopyRead) this.update({ hasUnsent: false });
  }

  private onLost(): void {
    if (this.state.status !== 'refused') this.update({ status: 'offline' });
  }

  /** Closing politely would wait for an answer that cannot come. */
  private dropConnection(): void {
    if (!this.socket.webSocket) return;
    this.socket['emit']('close', { event: { code: 1006, reason: 'offline' } });
  }

  private refuse(reason: string): void {
    this.update({ status: 'refused', isReadOnly: true, reason });
    this.socket.disconnect();
  }

  private update(change: Partial<DocumentState>): void {
    const fields = Object.keys(change) as (keyof DocumentState)[];
    if (fields.every((field) => change[field] === this.state[field])) return;
    this.state = { ...this.state, ...change };
    if ('hasUnsent' in change) markDocumentUnsent(this.databaseName, this.state.hasUnsent);
    this.changed.emit();
  }
}
