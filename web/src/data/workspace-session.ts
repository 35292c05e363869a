import {
  inboxSet,
  issueSet,
  newId,
  projectOfAudience,
  REFERENCE_SET,
  RELATIONS_SET,
  SyncClient,
  UndoHistory,
  type Ack,
  type LocalStorage,
  type SetChunk,
  type SubscribeRequest,
  type Subscription,
  type TabMessage,
} from '@slipway/shared-types';
import { subscribeToStoredValues } from '../ui/stored-value';
import { refreshUser } from './account';
import { DocumentPool } from './documents/document-pool';
import { UploadQueue } from './documents/upload-queue';
import { createFeedSocket, type FeedSocket } from './feed-socket';
import { request, workspacePath } from './http';
import { deleteDatabases, indexedDbStorage } from './indexed-db';
import { databaseName, isLocalDatabaseEnabled, purgeCopies } from './local-data';
import { Presence } from './presence';
import { RowWatchers } from './row-watchers';

const ANSWER_PATIENCE = 30_000;

/** One tab's live copy of one workspace, for one user. */
export class WorkspaceSession {
  readonly client: SyncClient;
  readonly history: UndoHistory;
  readonly presence: Presence;
  readonly documents: DocumentPool;
  readonly uploads: UploadQueue;
  /** Resolves once what earlier visits stored is in memory. */
  readonly restored: Promise<void>;

  private readonly lifetime = new AbortController();
  private readonly socket: FeedSocket;
  private readonly otherTabs: BroadcastChannel;
  private rowWatchers: RowWatchers | undefined;
  private isCacheWanted = isLocalDatabaseEnabled();
  private seenAudiences: string[] = [];
  private isFaultHandled = false;

  constructor(
    readonly userId: string,
    readonly slug: string,
  ) {
    const { signal } = this.lifetime;
    const outboxName = databaseName('outbox', userId, slug);
    this.socket = createFeedSocket(slug, signal);
    this.otherTabs = new BroadcastChannel(outboxName);
    this.client = new SyncClient({
      workspace: slug,
      cacheStorage: this.openCache(),
      outboxStorage: indexedDbStorage(outboxName),
      newId,
      now: () => new Date(),
      later: (work, delay) => setTimeout(() => signal.aborted || work(), delay),
      tellOtherTabs: (message) => signal.aborted || this.otherTabs.postMessage(message),
      subscribe: (subscription) => this.subscribe(subscription),
      push: (mutations) => this.socket.timeout(ANSWER_PATIENCE).emitWithAck('push', { mutations }),
      readChunk: (set, chunk) => this.readChunk(set, chunk),
    });
    this.history = new UndoHistory(this.client);
    this.presence = new Presence(this.socket, userId);
    this.otherTabs.addEventListener('message', (event: MessageEvent<TabMessage>) =>
      this.client.outbox.hear(event.data),
    );
    this.restored = this.client.restore().then(() => this.start());
    this.documents = new DocumentPool(userId, slug, this.client);
    this.uploads = new UploadQueue(userId, slug, this.client, signal);
  }

  /** Made on first use: while nobody listens, restoring need not work out what changed. */
  get watchers(): RowWatchers {
    return (this.rowWatchers ??= new RowWatchers(this.client.replica));
  }

  close(): void {
    void this.client.save();
    this.lifetime.abort();
    this.otherTabs.close();
    this.documents.close();
  }

  private start(): void {
    const { signal } = this.lifetime;
    const { client, socket } = this;
    if (signal.aborted) return;

    socket.on('connect', () => void client.connected().then(() => this.presence.announce()));
    socket.on('changes', (frame) => client.receive(frame));
    socket.on('disconnect', () => client.disconnected());
    socket.on('connect_error', () => client.disconnected());
    socket.connect();
    client.sets.wantEventually(inboxSet(this.userId));
    this.documents.start();
    void this.uploads.start();

    client.statusChanged.listen(() => this.followAudiences());
    signal.addEventListener(
      'abort',
      subscribeToStoredValues(() => this.followSwitch()),
    );
    document.addEventListener('visibilitychange', () => void client.save(), { signal });
    window.addEventListener('beforeunload', (event) => this.warnOfLoss(event), { signal });
  }

  private async subscribe(subscription: SubscribeRequest): Promise<Ack<Subscription>> {
    const answer: Ack<Subscription> = await this.socket
      .timeout(ANSWER_PATIENCE)
      .emitWithAck('subscribe', subscription);
    if (!answer.ok || answer.user_id === this.userId) return answer;
    // The cookie is someone else's now. This user's outbox must not go out under it.
    await refreshUser();
    throw new Error('Another user has signed in.');
  }

  private readChunk(set: string, chunk?: number): Promise<SetChunk> {
    const query = chunk === undefined ? '' : `?chunk=${chunk}`;
    return request('GET', `${workspacePath(this.slug)}/sets/${set}/${query}`);
  }

  private openCache(): LocalStorage | null {
    return this.isCacheWanted
      ? indexedDbStorage(databaseName('cache', this.userId, this.slug))
      : null;
  }

  /** With a local database every joined project is fetched, so that it is there offline. */
  private followAudiences(): void {
    const { client } = this;
    if (client.cacheFault && this.isCacheWanted && !this.isFaultHandled) {
      // A broken cache is deleted, so that the next visit starts with a sound one.
      this.isFaultHandled = true;
      void deleteDatabases((name) => name === databaseName('cache', this.userId, this.slug));
    }
    const { audiences } = client.replica.position;
    if (audiences === this.seenAudiences || !client.isCaching) return;
    if (!client.replica.loadedSets.has(REFERENCE_SET)) return;
    this.seenAudiences = audiences;
    client.sets.wantEventually(RELATIONS_SET);
    for (const projectId of new Set(audiences.map(projectOfAudience))) {
      if (projectId) client.sets.wantEventually(issueSet(projectId));
    }
  }

  private followSwitch(): void {
    if (isLocalDatabaseEnabled() === this.isCacheWanted) return;
    this.isCacheWanted = !this.isCacheWanted;
    this.isFaultHandled = false;
    this.client.setCacheStorage(this.openCache());
    if (!this.isCacheWanted) void purgeCopies();
  }

  private warnOfLoss(event: BeforeUnloadEvent): void {
    const { outbox } = this.client;
    const isUnsent =
      outbox.calls.length + this.documents.unsentCount + this.uploads.unsentCount > 0;
    if (outbox.storageFault && isUnsent) event.preventDefault();
  }
}
