import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller, DocumentAccess, DocumentSource } from '@slipway/realtime';
import { fieldOf, notFound, parseDocumentName, Project } from '@slipway/shared-types';
import { readHtml } from '@slipway/shared-types/editor';
import * as Y from 'yjs';
import type { Database } from '../database/database';
import type { Pipeline } from '../pipeline/pipeline';
import type { Access } from '../reads/access';
import { DocumentSaver } from './document-saver';
import { DocumentStorage } from './document-storage';
import { recordStore, type DocumentKind, type DocumentRecord } from './document-stores';
import { cleanHtml, replaceText } from './html-conversion';
import { Turns } from '../turns';

interface DocumentParts {
  database: Database;
  pipeline: Pipeline;
  access: Access;
  kinds: readonly DocumentKind[];
  /** Shows an update that is stored already to those who have the document open. */
  show(name: string, update: Uint8Array): Promise<void>;
  report(error: unknown): void;
}

/** Rich-text bodies, for the document socket and for REST. */
export class Documents implements DocumentSource {
  readonly saver: DocumentSaver;
  private readonly storage: DocumentStorage;
  private readonly replacing = new Turns();

  constructor(private readonly parts: DocumentParts) {
    this.storage = new DocumentStorage(parts.database);
    this.saver = new DocumentSaver(parts.database, this.storage, parts.pipeline, parts.report);
  }

  async authorize(caller: Caller, name: string): Promise<DocumentAccess> {
    const { database, access, kinds } = this.parts;
    const { entity, id } = parseDocumentName(name);
    const kind = kinds.find((other) => other.entity.name === entity);
    const projection = { workspace_id: 1 };
    const record = await database.collection(recordStore).findOne({ _id: name }, { projection });
    if (!kind || !record || (caller.workspace_id ?? record.workspace_id) !== record.workspace_id) {
      throw notFound('Document');
    }
    const reader = await access.freshReaderOf(record.workspace_id, caller.user_id);
    const row = await reader.read(kind.entity, id);
    const project = await reader.read(Project, String(fieldOf(row, 'project_id')));
    return { can_edit: kind.canEdit(reader.rights, row, project), depends_on: project.id };
  }

  async load(name: string): Promise<Uint8Array> {
    return Y.encodeStateAsUpdate((await this.storage.load(name)).doc);
  }

  async append(name: string, update: Uint8Array, userId: string): Promise<void> {
    await this.storage.append(name, update, userId);
    this.saver.saveSoon(name);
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
  replaceHtml(name: string, html: string, userId: string): Promise<void> {
    return this.replacing.take(name, async () => {
      const update = replaceText((await this.storage.load(name)).doc, html);
      await this.storage.append(name, update, userId);
      await this.parts.show(name, update);
      await this.saver.save(name);
    });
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
