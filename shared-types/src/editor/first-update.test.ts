import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { applyFirstUpdate } from './first-update';

function updateOf(text) {
  const doc = new Y.Doc();
  doc.getText().insert(0, text);
  return Y.encodeStateAsUpdate(doc);
}

/** A document, and a copy that is fed only by its updates. */
function watched() {
  const [doc, copy, origins] = [new Y.Doc(), new Y.Doc(), []];
  doc.on('update', (update, origin) => {
    origins.push(origin);
    Y.applyUpdate(copy, update);
  });
  return { doc, copy, origins };
}

test('listeners hear the first update once, with its origin, and all that follows', () => {
  const { doc, copy, origins } = watched();
  applyFirstUpdate(doc, Y.encodeStateAsUpdate(new Y.Doc()), 'nothing');
  applyFirstUpdate(doc, updateOf('one'), 'first');
  applyFirstUpdate(doc, updateOf('two'), 'second');
  expect(origins).toEqual(['first', 'second']);
  expect(copy.getText().toString()).toMatch(/^(onetwo|twoone)$/);
});

test('what an observer changes in answer reaches the listeners as its own', () => {
  const { doc, copy, origins } = watched();
  const text = doc.getText();
  text.observe(({ transaction }) => {
    if (transaction.origin !== 'server') return;
    doc.transact(() => {
      text.delete(0, 1);
      text.insert(0, 'O');
    }, 'editor');
  });
  applyFirstUpdate(doc, updateOf('one'), 'server');
  expect(origins).toEqual(['server', 'editor']);
  expect(copy.getText().toString()).toBe('One');
});
