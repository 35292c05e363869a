import { getSchema } from '@tiptap/core';
import { generateHTML, generateJSON } from '@tiptap/html/server';
import { updateYFragment, yXmlFragmentToProseMirrorRootNode } from '@tiptap/y-tiptap';
import * as Y from 'yjs';
import { BODY_FRAGMENT } from '../document-names';
import { documentExtensions } from './schema';

const schema = getSchema(documentExtensions);

/** Changes a document's body to this HTML, touching only what differs. */
export function writeHtml(doc: Y.Doc, html: string): void {
  const body = schema.nodeFromJSON(generateJSON(html || '<p></p>', documentExtensions));
  const binding = { mapping: new Map(), isOMark: new Map() };
  doc.transact(() => updateYFragment(doc, doc.getXmlFragment(BODY_FRAGMENT), body, binding));
}

/** The body as HTML that holds only what the schema allows. */
export function readHtml(doc: Y.Doc): string {
  // The conversion deletes nodes that it does not know, so it gets a copy.
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  const body = yXmlFragmentToProseMirrorRootNode(copy.getXmlFragment(BODY_FRAGMENT), schema);
  return generateHTML(body.toJSON(), documentExtensions) || '<p></p>';
}
