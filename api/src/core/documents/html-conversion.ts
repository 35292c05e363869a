import { randomInt } from 'node:crypto';
import { readHtml, writeHtml } from '@slipway/shared-types/editor';
import * as Y from 'yjs';
import { EMPTY_HTML } from './document-stores';

/** For HTML that the editor's parser gives up on, such as thousands of nested elements. */
export function asPlainParagraph(html: string): string {
  const words = html
    .replaceAll(/<[^<>]*>/g, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim();
  return `<p>${words.replaceAll('<', '&lt;')}</p>`;
}

/** Changes a document to this HTML, and gives the update that does so. */
export function replaceText(doc: Y.Doc, html: string): Uint8Array {
  const before = Y.encodeStateVector(doc);
  try {
    writeHtml(doc, html);
  } catch {
    writeHtml(doc, asPlainParagraph(html));
  }
  return Y.encodeStateAsUpdate(doc, before);
}

export function documentFromHtml(html: string): Y.Doc {
  const doc = new Y.Doc();
  // Of two texts begun at once, Yjs puts first the one with the lower id. A browser's is 32 bits.
  doc.clientID = randomInt(256);
  // A browser may have begun a blank document offline, and a paragraph here would be added to it.
  if (html !== EMPTY_HTML) replaceText(doc, html);
  return doc;
}

/** Paragraphs of ordinary words with single spaces between them, in which there is nothing to clean. */
const PLAIN = /^(?:<p>[\w.,:;!?()/-]+(?: [\w.,:;!?()/-]+)*<\/p>)+$/;
const LONGEST_PLAIN = 10_000;

export function cleanHtml(html: string): string {
  if (html.length <= LONGEST_PLAIN && PLAIN.test(html)) return html;
  return readHtml(documentFromHtml(html));
}
