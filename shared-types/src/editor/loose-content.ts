import * as Y from 'yjs';

/** A body is a list of blocks. An outside Yjs client can put text or plain values between them. */
export function dropLooseContent(body: Y.XmlFragment): void {
  const children = body.toArray();
  for (let index = children.length - 1; index >= 0; index -= 1) {
    if (!(children[index] instanceof Y.XmlElement)) body.delete(index);
  }
}
