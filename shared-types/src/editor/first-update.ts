import * as Y from 'yjs';

/**
 * `Y.applyUpdate`, in about half the time if the document is empty. Yjs encodes what a transaction
 * has added for those who listen to updates, and here that is the update itself.
 */
export function applyFirstUpdate(doc: Y.Doc, update: Uint8Array, origin?: unknown): void {
  if (doc.store.clients.size > 0) return Y.applyUpdate(doc, update, origin);
  const listeners = [...(doc._observers.get('update') ?? [])];
  const transactions: Y.Transaction[] = [];
  const note = (transaction: Y.Transaction): void => void transactions.push(transaction);
  for (const listener of listeners) doc.off('update', listener);
  doc.on('afterTransaction', note);
  try {
    Y.applyUpdate(doc, update, origin);
  } finally {
    doc.off('afterTransaction', note);
    for (const listener of listeners) doc.on('update', listener);
  }

  const [own, reaction] = transactions;
  if (own && doc.store.clients.size > 0) doc.emit('update', [update, origin, doc, own]);
  // An observer has made changes of its own, of which the listeners must hear too.
  if (reaction) {
    const since = Y.encodeStateAsUpdate(doc, Y.encodeStateVectorFromUpdate(update));
    doc.emit('update', [since, reaction.origin, doc, reaction]);
  }
}
