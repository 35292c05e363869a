import { BODY_FRAGMENT } from '@slipway/shared-types';
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { getSchema } from '@tiptap/react';
import { yXmlFragmentToProseMirrorRootNode } from '@tiptap/y-tiptap';
import { useCallback, useEffect, useState } from 'react';
import * as Y from 'yjs';

const schema = getSchema(documentExtensions);

function hasUnknownPart(node: Y.XmlFragment | Y.XmlText | Y.XmlHook): boolean {
  if (node instanceof Y.XmlText) {
    const runs: { attributes?: object }[] = node.toDelta();
    const marks = runs.flatMap((run) => Object.keys(run.attributes ?? {}));
    // A mark that may overlap itself is stored as "name--hash".
    return marks.some((mark) => !schema.marks[mark.replace(/--.*/, '')]);
  }
  if (node instanceof Y.XmlHook) return true;
  if (node instanceof Y.XmlElement && !schema.nodes[node.nodeName]) return true;
  return node.toArray().some(hasUnknownPart);
}

interface ContentCheck {
  isFromNewerVersion: boolean;
  onContentError(): void;
}

/**
 * The editor locks itself on content that breaks the schema. Blocks that it does not know must be
 * kept. But two valid edits can merge into, say, a list without items, and that is cleared away.
 */
export function useContentCheck(doc: Y.Doc, isEditable: boolean): ContentCheck {
  const [fault, setFault] = useState<{ isUnknown: boolean }>();
  const body = doc.getXmlFragment(BODY_FRAGMENT);

  useEffect(() => {
    if (!fault || !isEditable || hasUnknownPart(body)) return;
    doc.transact(() => {
      // The conversion deletes what it cannot convert.
      yXmlFragmentToProseMirrorRootNode(body, schema);
      if (body.length === 0) body.push([new Y.XmlElement('paragraph')]);
    });
  }, [fault, doc, body, isEditable]);

  return {
    isFromNewerVersion: fault?.isUnknown ?? false,
    onContentError: useCallback(() => setFault({ isUnknown: hasUnknownPart(body) }), [body]),
  };
}
