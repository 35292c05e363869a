import { BODY_FRAGMENT } from '@slipway/shared-types';
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { getHTMLFromFragment, getSchema } from '@tiptap/react';
import { yXmlFragmentToProseMirrorRootNode } from '@tiptap/y-tiptap';
import * as Y from 'yjs';

const schema = getSchema(documentExtensions);

/** Empty for a document with nothing in it. */
export function htmlOf(doc: Y.Doc): string {
  // The conversion deletes what it cannot convert, so it is given a copy.
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  const { content } = yXmlFragmentToProseMirrorRootNode(copy.getXmlFragment(BODY_FRAGMENT), schema);
  const html = getHTMLFromFragment(content, schema);
  return html === '<p></p>' ? '' : html;
}
