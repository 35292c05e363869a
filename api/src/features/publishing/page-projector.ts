import {
  documentName,
  Page,
  Publication,
  publicPageSchema,
  type LogEntry,
  type PublicChange,
  type PublicPage,
} from '@slipway/shared-types';
import { writeHtml } from '@slipway/shared-types/editor';
import * as Y from 'yjs';
import { Projector } from './projector';
import { publicTextOf, type PublicText } from './public-text';

const LEAST_PAUSE_MS = 200;
/** Typing is shown less often on a page that takes long to filter. */
const PAUSE_PER_MS_OF_WORK = 10;

/** Keeps a document of its own for visitors, which never holds more than the filtered text. */
export class PageProjector extends Projector<PublicPage> {
  readonly doc = new Y.Doc();
  readonly name = documentName(Page, this.publication.entity_identifier);
  text: PublicText = { html: '', imageIds: [] };
  private pause = LEAST_PAUSE_MS;

  noteTyping(): void {
    this.refreshSoon(this.pause);
  }

  protected concerns({ id }: LogEntry): boolean {
    return id === this.publication.entity_identifier || id === this.publication.id;
  }

  protected async project(): Promise<{ summary: PublicPage; changes: PublicChange[] } | undefined> {
    const { tables } = this.services;
    const { id, workspace_id, entity_identifier, anchor } = this.publication;
    const start = performance.now();
    // In this order, so that nothing that was written after unpublishing can be shown.
    const text = await publicTextOf(this.services, anchor, this.name);
    const page = await tables.get(Page, workspace_id, entity_identifier);
    const publication = await tables.get(Publication, workspace_id, id);
    if (!page || publication?.anchor !== anchor) return undefined;
    if (text.html !== this.text.html) writeHtml(this.doc, text.html);
    this.text = text;
    this.pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_MS_OF_WORK * (performance.now() - start));
    return { summary: publicPageSchema.parse({ ...page, kind: 'page' }), changes: [] };
  }
}
