import type { Entity, Project, Rights, Row } from '@slipway/shared-types';
import type { Binary, ObjectId } from 'mongodb';
import { defineStore } from '../database/database';
import type { Effect, ServerTransaction } from '../pipeline/server-transaction';

export const EMPTY_HTML = '<p></p>';

/** An entity whose rows have a rich-text body. It is read by whoever may read the row. */
export interface DocumentKind<R extends Row = Row> {
  entity: Entity<R>;
  /** `project` is missing for a row of the workspace itself. */
  canEdit(rights: Rights, row: R, project: Project | undefined): boolean;
  keepsVersions?: boolean;
}

/** Where a document belongs, and its text as of the last save. */
export interface DocumentRecord {
  _id: string;
  workspace_id: string;
  project_id: string | null;
  html: string;
  /** The HTML is as a caller gave it, and has not been through the editor's schema yet. */
  is_raw: boolean;
}

/** The Yjs state, gzipped, that the updates build on. */
export interface DocumentState {
  _id: string;
  state: Binary;
  revision: number;
}

/** An update that has not been folded into the state. Its presence marks the document as unsaved. */
export interface DocumentUpdate {
  _id: ObjectId;
  name: string;
  update: Binary;
  user_id: string;
}

export interface StoredVersion {
  _id: string;
  name: string;
  /** From 1, within the document. */
  number: number;
  /** Gzipped. */
  html: Binary;
  editor_ids: string[];
  created_at: string;
  last_saved_at: string;
  /** It takes in no further edits. */
  is_closed: boolean;
  restored_from?: string;
}

export const recordStore = defineStore<DocumentRecord>('documents', { _id: String }, [
  { workspace_id: 1, project_id: 1 },
]);
export const stateStore = defineStore<DocumentState>('document_states', { _id: String });
export const updateStore = defineStore<DocumentUpdate>('document_updates', {}, [{ name: 1 }]);

export const versionStore = defineStore<StoredVersion>('document_versions', { _id: String }, [
  { name: 1, number: -1 },
]);

export const DOCUMENT_STORES = [recordStore, stateStore, updateStore, versionStore];

/** Stores each new document's first text in the commit that creates its row. */
export const storeDocumentSeeds: Effect = (tx) => {
  const { workspace_id } = tx.context;
  for (const { name, project_id, html } of tx.seeds) {
    const text = { html: html || EMPTY_HTML, is_raw: html !== '' };
    const document: DocumentRecord = { _id: name, workspace_id, project_id, ...text };
    tx.alsoWrite(recordStore, { name: 'insertOne', document });
  }
};

export function dropDocuments(tx: ServerTransaction, names: string[]): void {
  const $in = names;
  tx.alsoWrite(recordStore, { name: 'deleteMany', filter: { _id: { $in } } });
  tx.alsoWrite(stateStore, { name: 'deleteMany', filter: { _id: { $in } } });
  tx.alsoWrite(updateStore, { name: 'deleteMany', filter: { name: { $in } } });
  tx.alsoWrite(versionStore, { name: 'deleteMany', filter: { name: { $in } } });
}
