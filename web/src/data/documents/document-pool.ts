import {
  entities,
  NO_PROJECT,
  parseDocumentName,
  projectOfAudience,
  REFERENCE_SET,
  Trash,
  type SyncClient,
} from '@slipway/shared-types';
import { deleteDatabases } from '../indexed-db';
import {
  databaseName,
  isDatabaseOf,
  isLocalDatabaseEnabled,
  markDocumentUnsent,
  unsentDocuments,
} from '../local-data';
import type { LiveDocument } from './live-document';

interface Entry {
  users: number;
  opening: Promise<LiveDocument>;
  document?: LiveDocument;
}

/** A text as it was in this browser, with typing that was unsent when the server was restored. */
export interface RecoveredCopy {
  name: string;
  document: LiveDocument;
}

export interface DocumentLease {
  opening: Promise<LiveDocument>;
  release(): void;
}

/**
 * The open documents of a workspace. One stays open after its editor has gone until the server
 * has its text, and those that an earlier visit left unsent are opened again to be sent.
 */
export class DocumentPool {
  /** The same list for as long as its items are. */
  recovered: readonly RecoveredCopy[] = [];

  private readonly entries = new Map<string, Entry>();
  private purgedFor: unknown;
  private seenEpoch = '';
  private isClosed = false;

  constructor(
    private readonly userId: string,
    private readonly slug: string,
    private readonly client: SyncClient,
  ) {}

  get unsentCount(): number {
    const isWaiting = ({ document }: Entry): boolean =>
      Boolean(
        document?.state.hasUnsent &&
        !document.state.isReadOnly &&
        !this.isStale(document.databaseName),
      );
    return [...this.entries.values()].filter(isWaiting).length;
  }

  start(): void {
    this.client.statusChanged.listen(() => {
      this.followEpoch();
      this.followAccess();
    });
    this.client.replica.changed.listen((changes) => {
      for (const [database, { document }] of this.entries) {
        if (document) this.connectIfStored(database, document);
      }
      if (changes.some((change) => !change.after && change.before?.seq)) void this.purge();
    });
    this.followEpoch();
  }

  open(projectId: string | null, name: string): DocumentLease {
    return this.lease(this.databaseOf(projectId ?? NO_PROJECT, name));
  }

  async discard({ document }: RecoveredCopy): Promise<void> {
    const database = document.databaseName;
    this.entries.delete(database);
    document.destroy();
    markDocumentUnsent(database, false);
    this.publish();
    await deleteDatabases((name) => name === database);
  }

  close(): void {
    this.isClosed = true;
    for (const database of this.entries.keys()) setTimeout(() => this.closeIfDone(database));
  }

  private lease(database: string): DocumentLease {
    const entry = this.entries.get(database) ?? { users: 0, opening: this.create(database) };
    this.entries.set(database, entry);
    entry.users += 1;
    const release = (): void => {
      entry.users -= 1;
      // After the editor's own clean-up, which still uses the document.
      setTimeout(() => this.closeIfDone(database));
    };
    return { opening: entry.opening, release };
  }

  private async create(database: string): Promise<LiveDocument> {
    const { name, epoch } = this.partsOf(database);
    const { LiveDocument } = await import('./live-document').catch((error: unknown) => {
      this.entries.delete(database);
      throw error;
    });
    const document = new LiveDocument(
      name,
      { slug: this.slug, epoch },
      database,
      !this.client.outbox.storageFault,
    );
    const entry = this.entries.get(database);
    if (entry) entry.document = document;
    this.connectIfStored(database, document);
    document.changed.listen(() => {
      setTimeout(() => this.closeIfDone(database));
      this.publish();
    });
    this.publish();
    setTimeout(() => this.closeIfDone(database));
    return document;
  }

  private publish(): void {
    const copies = [...this.entries].flatMap(([database, { document }]) =>
      document?.isCopyRead && document.state.hasUnsent && this.isStale(database)
        ? { name: this.partsOf(database).name, document }
        : [],
    );
    const isSame =
      copies.length === this.recovered.length &&
      copies.every(({ document }, index) => document === this.recovered[index]?.document);
    if (!isSame) this.recovered = copies;
    this.client.statusChanged.emit();
  }

  /** Opens every unsent document: to send it or, if it is from before a restore, to offer it. */
  private followEpoch(): void {
    const { epoch } = this.client.replica.position;
    if (!epoch || epoch === this.seenEpoch) return;
    this.seenEpoch = epoch;
    for (const [database, { document }] of this.entries) {
      if (document) this.connectIfStored(database, document);
    }
    for (const database of unsentDocuments()) {
      if (this.isOurs(database)) this.lease(database).release();
    }
    this.publish();
  }

  private isStale(database: string): boolean {
    const { epoch } = this.client.replica.position;
    return epoch !== '' && epoch !== this.partsOf(database).epoch;
  }

  private connectIfStored(database: string, document: LiveDocument): void {
    if (this.isStale(database)) return document.disconnect();
    const { entity: entityName, id } = parseDocumentName(this.partsOf(database).name);
    const entity = entities.get(entityName);
    if (entity && this.client.replica.get(entity, id)?.seq === 0) document.startLocally();
    else document.connect();
  }

  private closeIfDone(database: string): void {
    const entry = this.entries.get(database);
    if (!entry?.document) return;
    const { hasUnsent, isReadOnly } = entry.document.state;
    if (
      !this.isClosed &&
      (entry.users > 0 || (hasUnsent && (!isReadOnly || this.isStale(database))))
    )
      return;
    this.entries.delete(database);
    entry.document.destroy();
    if (!hasUnsent && !isLocalDatabaseEnabled()) void deleteDatabases((name) => name === database);
  }

  private followAccess(): void {
    const { link, replica } = this.client;
    const isKnown =
      link === 'no_access' || (link === 'online' && replica.loadedSets.has(REFERENCE_SET));
    if (!isKnown || this.purgedFor === replica.position.audiences) return;
    this.purgedFor = replica.position.audiences;
    void this.purge();
  }

  /** Deletes the copies of documents that the user can no longer read. */
  private purge(): Promise<void> {
    return deleteDatabases((database) => {
      if (!this.isOurs(database) || !this.isLost(database)) return false;
      markDocumentUnsent(database, false);
      return true;
    });
  }

  private isLost(database: string): boolean {
    const { replica, link } = this.client;
    if (link === 'no_access') return true;
    const { projectId, name, epoch } = this.partsOf(database);
    // After a restore an old copy would delete text again. It is kept only if it has unsent text.
    if (epoch !== replica.position.epoch) return !unsentDocuments().includes(database);
    const places = [NO_PROJECT, ...replica.position.audiences.map(projectOfAudience)];
    if (!places.includes(projectId)) return true;

    const { entity: entityName, id } = parseDocumentName(name);
    const entity = entities.get(entityName);
    if (!entity?.set) return false;
    const set = entity.set.by.length > 0 ? `${entity.set.kind}:${projectId}` : entity.set.kind;
    return replica.loadedSets.has(set) && !replica.get(entity, id) && !replica.get(Trash, id);
  }

  private databaseOf(projectId: string, name: string): string {
    const { epoch } = this.client.replica.position;
    return databaseName('document', this.userId, this.slug, epoch, projectId, name);
  }

  private partsOf(database: string): { epoch: string; projectId: string; name: string } {
    const [epoch = '', projectId = '', ...name] = database.split(':').slice(-4);
    return { epoch, projectId, name: name.join(':') };
  }

  private isOurs(database: string): boolean {
    return isDatabaseOf(database, 'document', this.userId, this.slug);
  }
}
