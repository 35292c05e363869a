import { setImmediate as nextTurn } from 'node:timers/promises';
import { demandAcceptableUpdate } from '@slipway/realtime';
import type { Caller, DocumentAccess, DocumentSource } from '@slipway/realtime';
import {
  fieldOf,
  notFound,
  parseDocumentName,
  Project,
  Refusal,
  Signal,
} from '@slipway/shared-types';
import { readHtml } from '@slipway/shared-types/editor';
import * as Y from 'yjs';
import type { Database } from '../database/database';
import type { Tables } from '../database/tables';
import type { Pipeline } from '../pipeline/pipeline';
import type { Access } from '../reads/access';
import { DocumentSaver } from './document-saver';
import { DocumentStorage } from './document-storage';
import { recordStore, type DocumentKind, type DocumentRecord } from './document-stores';
import { DocumentVersions, type Version } from './document-versions';
import { cleanHtml, replaceText } from './html-conversion';
import { Turns } from '../turns';

interface DocumentParts {
  database: Database;
  tables: Tables;
  pipeline: Pipeline;
  access: Access;
  kinds: readonly DocumentKind[];
  /** Shows an update that is stored already to those who have the document open. */
  show(name: string, update: Uint8Array): Promise<void>;
  /** Throws a refusal while the database's disk is full. */
  demandRoom(): Promise<void>;
  epochOf(workspaceId: string): Promise<string>;
  report(error: unknown): void;
  now(): Date;
}

/** Rich-text bodies, for the document socket and for REST. */
export class Documents implements DocumentSource {
  readonly saver: DocumentSaver;
  /** Names each document that is typed in on this server, before that is saved. */
  readonly edited = new Signal<string>();
  readonly versions: DocumentVersions;
  private readonly storage: DocumentStorage;
  private readonly replacing = new Turns();

  constructor(private readonly parts: DocumentParts) {
    this.storage = new DocumentStorage(parts.database, parts.demandRoom);
    this.versions = new DocumentVersions(parts.database, parts.now);
    this.saver = new DocumentSaver(
      parts.database,
      this.storage,
      parts.pipeline,
      parts.report,
      async (record, html, editorIds) => {
        if (await this.beginVersions(record)) await this.versions.note(record._id, html, editorIds);
      },
    );
  }

  async authorize(caller: Caller, name: string, epoch?: string): Promise<DocumentAccess> {
    const { database, access } = this.parts;
    const { id } = parseDocumentName(name);
    const kind = this.kindOf(name);
    const projection = { workspace_id: 1 };
    const record = await database.collection(recordStore).findOne({ _id: name }, { projection });
    if (!kind || !record || (caller.workspace_id ?? record.workspace_id) !== record.workspace_id) {
      throw notFound('Document');
    }
    const reader = await access.freshReaderOf(record.workspace_id, caller.user_id);
    const row = await reader.read(kind.entity, id);
    // A copy from before a restore would bring back edits and deletions that the restore undid.
    if (epoch && epoch !== (await this.parts.epochOf(record.workspace_id))) {
      throw new Refusal('conflict', 'The workspace has been restored since this copy was made.');
    }
    const projectId = fieldOf(row, 'project_id');
    const project = projectId ? await reader.read(Project, String(projectId)) : undefined;
    const can_edit = !caller.is_read_only && kind.canEdit(reader.rights, row, project);
    return { can_edit, depends_on: project?.id };
  }

  async load(name: string): Promise<Uint8Array[]> {
    return (await this.storage.read(name)).parts;
  }

  /** The whole document as one Yjs update. */
  async stateOf(name: string): Promise<Uint8Array> {
    return Y.encodeStateAsUpdate((await this.storage.load(name)).doc);
  }

  async append(name: string, update: Uint8Array, userId: string): Promise<void> {
    await this.storage.append(name, update, userId);
    this.saver.saveSoon(name);
    this.edited.emit(name);
  }

  /** The present text of each document, cleaned. The caller has read their rows. */
  async htmlOf(names: string[]): Promise<Map<string, string>> {
    // In this order: a save stores the text before it drops the updates.
    const unsaved = new Set(await this.storage.unsavedAmong(names));
    const records = this.parts.database.collection(recordStore);
    const texts = new Map<string, string>();
    for (const record of await records.find({ _id: { $in: names } }).toArray()) {
      const name = record._id;
      if (unsaved.has(name)) texts.set(name, readHtml((await this.storage.load(name)).doc));
      else texts.set(name, record.is_raw ? await this.clean(record) : record.html);
    }
    return texts;
  }

  /** Edits a document into this HTML as a co-author would. One at a time, or two texts would merge. */
  replaceHtml(
    name: string,
    html: string,
    userId: string,
    { isImported = false } = {},
  ): Promise<void> {
    return this.replacing.take(name, async () => {
      const update = replaceText((await this.storage.load(name)).doc, html);
      await this.store(name, update, userId);
      await this.saver.save(name, undefined, isImported);
    });
  }

  /** Merges a Yjs update, under the rules that hold on the socket. */
  async merge(name: string, update: Uint8Array, userId: string): Promise<void> {
    demandAcceptableUpdate(update, (await this.storage.load(name)).doc);
    await this.store(name, update, userId);
    await this.saver.save(name);
  }

  /** Newest first, with what has just been typed. */
  async versionsOf(name: string): Promise<Version[]> {
    await this.saver.save(name, async () => {
      const record = await this.parts.database.collection(recordStore).findOne({ _id: name });
      if (record) await this.beginVersions(record);
    });
    return this.versions.list(name);
  }

  /** The text as it is stays a version, and the restore becomes the next. */
  async restore(name: string, versionId: string, userId: string): Promise<void> {
    const { html } = await this.versions.read(name, versionId);
    await this.replacing.take(name, async () => {
      await this.saver.save(name, async () => {
        const { doc } = await this.storage.load(name);
        await this.store(name, replaceText(doc, html), userId);
        await this.versions.noteRestore(name, readHtml(doc), userId, versionId);
      });
      await this.saver.save(name);
    });
  }

  private async store(name: string, update: Uint8Array, userId: string): Promise<void> {
    await this.storage.append(name, update, userId);
    await this.parts.show(name, update);
  }

  private kindOf(name: string): DocumentKind | undefined {
    const { entity } = parseDocumentName(name);
    return this.parts.kinds.find((kind) => kind.entity.name === entity);
  }

  /** False for a document that keeps none. */
  private async beginVersions({ _id, workspace_id, html }: DocumentRecord): Promise<boolean> {
    const kind = this.kindOf(_id);
    if (!kind?.keepsVersions) return false;
    const row = await this.parts.tables.get(kind.entity, workspace_id, parseDocumentName(_id).id);
    if (row) await this.versions.begin(_id, row, () => cleanHtml(html));
    return true;
  }

  private async clean({ _id, html: raw }: DocumentRecord): Promise<string> {
    await nextTurn();
    const html = cleanHtml(raw);
    // Only saves the work next time, so nobody waits for it.
    this.parts.database
      .collection(recordStore)
      .updateOne(
        { _id, is_raw: true },
        { $set: { html, is_raw: false } },
        { writeConcern: { w: 1 } },
      )
      .catch(this.parts.report);
    return html;
  }
}
