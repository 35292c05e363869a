import { newId } from '@slipway/shared-types';
import { parseHtml } from '@slipway/shared-types/editor';
import { EditorState } from '@tiptap/pm/state';
import { ySyncPluginKey } from '@tiptap/y-tiptap';
import { expect, test } from 'vitest';
import { PlainText } from './quotes';
import { anchoredIn, showAnchors, threadAnchors } from './thread-anchors';
import { addThreadMark, markedRanges } from './thread-marks';

const TEXT = '<p>We launch on Friday, if it is ready.</p><p>The party is on Friday too.</p>';
const FRIDAY = { from: 14, to: 20 };

/** An editor's state with one thread on the first "Friday". */
function commented({ isMarked, status = 'open' }) {
  const id = newId();
  let state = EditorState.create({ doc: parseHtml(TEXT), plugins: [threadAnchors()] });
  const edit = (change) => {
    const { tr } = state;
    change(tr);
    state = state.apply(tr);
  };
  const anchors = [{ id, status, ...new PlainText(state.doc).quote(FRIDAY) }];
  if (isMarked) edit((tr) => addThreadMark(tr, id, FRIDAY));
  edit((tr) => showAnchors(tr, { anchors, activeId: undefined }));
  return {
    edit,
    arrive: (html) =>
      edit((tr) =>
        tr.replaceWith(0, tr.doc.content.size, parseHtml(html).content).setMeta(ySyncPluginKey, {}),
      ),
    hasMark: () => markedRanges(state.doc).has(id),
    lit: () =>
      anchoredIn(state)
        .highlights.find()
        .map(
          ({ from, to }) =>
            `${state.doc.resolve(from).index(0)}:${state.doc.textBetween(from, to)}`,
        ),
  };
}

test.each([true, false])('a thread follows typing and splitting; marked: %s', (isMarked) => {
  const { edit, lit, hasMark } = commented({ isMarked });
  edit((tr) => tr.insertText('So. ', 1));
  expect([lit(), hasMark()]).toEqual([['0:Friday'], isMarked]);
  edit((tr) => tr.insertText('-', 21));
  edit((tr) => tr.split(22));
  expect([lit(), hasMark()]).toEqual([['0:Fri-', '1:day'], true]);
});

test('a thread without a mark follows an edit that someone else makes inside it', () => {
  const { arrive, lit, hasMark } = commented({ isMarked: false });
  arrive(TEXT.replace('Friday', 'Fri-day'));
  expect([lit(), hasMark()]).toEqual([['0:Fri-day'], false]);
});

test('when the whole text is replaced, the quote is found by its context', () => {
  const { arrive, lit } = commented({ isMarked: true });
  arrive('<p>Last Friday was bad.</p><h2>We launch on <b>Friday</b>!</h2>');
  expect(lit()).toEqual(['1:Friday']);
});

test('a thread whose text is gone does not go to its like, and returns with the text', () => {
  const { edit, arrive, lit } = commented({ isMarked: true });
  edit((tr) => tr.delete(FRIDAY.from, FRIDAY.to));
  expect(lit()).toEqual([]);
  arrive(TEXT);
  expect(lit()).toEqual(['0:Friday']);
});

test('a thread goes along with moved text, and not with a copy', () => {
  const { edit, lit } = commented({ isMarked: true });
  edit((tr) =>
    tr.insert(tr.doc.content.size, tr.doc.firstChild).delete(0, tr.doc.firstChild.nodeSize),
  );
  expect(lit()).toEqual(['1:Friday']);
  edit((tr) => tr.insert(0, tr.doc.lastChild));
  expect(lit()).toEqual(['2:Friday']);
  edit((tr) => tr.insert(1, tr.doc.lastChild.child(1)).setMeta('uiEvent', 'paste'));
  expect(lit()).toEqual(['2:Friday']);
});

test('the mark of a resolved thread shows nothing', () => {
  expect(commented({ isMarked: true, status: 'resolved' }).lit()).toEqual([]);
});

test('a quote across blocks and chips is found again, and names no issue', () => {
  const { schema } = parseHtml('').type;
  const chip = schema.node('reference', { entity: 'issue', id: newId() });
  const doc = schema.node('doc', null, [
    schema.node('paragraph', null, [schema.text('See '), chip]),
    schema.node('paragraph', null, [schema.text('and 😀 more')]),
  ]);
  const text = new PlainText(doc);
  const quote = text.quote({ from: 5, to: 14 });
  expect(quote).toEqual({ quote: '[issue]\nand 😀', quote_before: 'See ', quote_after: ' more' });
  expect(text.find(quote)).toEqual({ from: 5, to: 14 });
});
