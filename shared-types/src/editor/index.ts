import { updateYFragment, yXmlFragmentToProseMirrorRootNode } from '@tiptap/y-tiptap';
import * as Y from 'yjs';
import { BODY_FRAGMENT } from '../document-names';
import { documentSchema, formatHtml, parseHtml } from './html';
import { dropLooseContent } from './loose-content';

export { cleanText, type CleanText } from './clean-text';
export { mayHoldMention, mentionsIn } from './mention';
export { markdownOf } from './markdown/to-markdown';
export { mayHoldReference, referencesIn, replaceReferences } from './reference';
export { publicHtml } from './public-html';
export { formatHtml, parseHtml } from './html';

/** Changes a document's body to this HTML, touching only what differs. */
export function writeHtml(doc: Y.Doc, html: string): void {
  const body = parseHtml(html);
  const binding = { mapping: new Map(), isOMark: new Map() };
  const fragment = doc.getXmlFragment(BODY_FRAGMENT);
  doc.transact(() => {
    dropLooseContent(fragment);
    updateYFragment(doc, fragment, body, binding);
  });
}

/** The body as HTML that holds only what the schema allows. */
export function readHtml(doc: Y.Doc): string {
  // The conversion deletes nodes that it does not know, so it gets a copy.
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  const fragment = copy.getXmlFragment(BODY_FRAGMENT);
  dropLooseContent(fragment);
  return formatHtml(yXmlFragmentToProseMirrorRootNode(fragment, documentSchema));
}
