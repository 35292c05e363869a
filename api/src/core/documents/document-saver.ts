import { entities, parseDocumentName } from '@slipway/shared-types';
import { readHtml } from '@slipway/shared-types/editor';
import { z } from 'zod';
import type { Database } from '../database/database';
import type { Pipeline } from '../pipeline/pipeline';
import { AS_SYSTEM, defineServerMutation } from '../pipeline/server-transaction';
import type { DocumentStorage } from './document-storage';
import { recordStore, type DocumentRecord } from './document-stores';
import { Turns } from '../turns';

const SAVE_DELAY_MS = 2000;

/** Touches the document's row, so that the log sees edits of its text. */
const documentSaved = defineServerMutation({
  name: 'document.saved',
  args: z.object({ name: z.string(), html: z.string(), editor_ids: z.array(z.string()) }),
  ...AS_SYSTEM,
  run(tx, { name, html, editor_ids }) {
    const { entity: entityName, id } = parseDocumentName(name);
    const entity = entities.get(entityName);
    const row = entity && tx.get(entity, id);
    if (row) tx.touch(entity, row);
    tx.savedTexts.push({ name, html, editor_ids });
    const update = { $set: { html, is_raw: false } };
    tx.alsoWrite(recordStore, { name: 'updateOne', filter: { _id: name }, update });
  },
});

/** An import's text is nobody's edit: the row is not touched, and nobody is told. */
const documentImported = defineServerMutation({
  ...documentSaved,
  name: 'import.document',
  run(tx, { name, html }) {
    tx.savedTexts.push({ name, html, editor_ids: [] });
    const update = { $set: { html, is_raw: false } };
    tx.alsoWrite(recordStore, { name: 'updateOne', filter: { _id: name }, update });
  },
});

/** Derives a document's HTML and compacts its updates, soon after they are stored. */
export class DocumentSaver {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly saving = new Turns();

  constructor(
    private readonly database: Database,
    private readonly storage: DocumentStorage,
    private readonly pipeline: Pipeline,
    private readonly report: (error: unknown) => void,
    /** Is told of each new text before it replaces the saved one, again if the save fails. */
    private readonly beforeSave: (
      record: DocumentRecord,
      html: string,
      editorIds: string[],
    ) => Promise<void>,
  ) {}

  saveSoon(name: string): void {
    if (this.timers.has(name)) return;
    this.timers.set(
      name,
      setTimeout(() => this.save(name).catch(this.report), SAVE_DELAY_MS),
    );
  }

  /**
   * One at a time per document, so that older text never replaces newer. No other save comes
   * between this one and `next`.
   */
  save(name: string, next?: () => Promise<void>, isImported = false): Promise<void> {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
    return this.saving.take(name, () => this.saveNow(name, isImported).then(next));
  }

  /** Takes up what a crash or an outage left unsaved, and gives the documents' names. */
  async saveAll(): Promise<string[]> {
    const names = await this.storage.unsavedAmong();
    for (const name of names) await this.save(name).catch(this.report);
    return names;
  }

  /** What is still waiting is stored already, and is saved after the next start. */
  async stop(): Promise<void> {
    for (const timer of this.timers.values()) clearTimeout(timer);
    await this.saving.finished();
  }

  private async saveNow(name: string, isImported: boolean, userId?: string): Promise<void> {
    const record = await this.database.collection(recordStore).findOne({ _id: name });
    if (!record) return this.storage.dropUpdates(name);
    const stored = await this.storage.load(name);
    const user_id = stored.updates.at(-1)?.user_id ?? userId;
    if (!user_id) return;

    const html = readHtml(stored.doc);
    const actor = { workspace_id: record.workspace_id, user_id };
    const editor_ids = [...new Set(stored.updates.map((update) => update.user_id))];
    if (html !== record.html) {
      await this.beforeSave(record, html, editor_ids);
      await this.pipeline.mutate(actor, isImported ? documentImported : documentSaved, {
        name,
        html,
        editor_ids,
      });
    }
    if (stored.updates.length === 0 || (await this.storage.fold(name, stored))) return;
    // Another server has saved meanwhile, and this text may have replaced its newer one.
    await this.saveNow(name, isImported, user_id);
  }
}
