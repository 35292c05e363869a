// @vitest-environment happy-dom
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { Collaboration } from '@tiptap/extension-collaboration';
import { UndoRedo } from '@tiptap/extensions';
import { CellSelection } from '@tiptap/pm/tables';
import { Editor, type Extensions } from '@tiptap/react';
import { afterEach, describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { tokensOf } from '../code/highlighter';
import { indent, outdent } from '../code/indent';
import { DIAGRAM, LANGUAGES } from '../code/languages';
import { deleteBlock, moveBlock, stepBlock } from '../handle/block-edits';
import { selectedBlock } from '../handle/blocks';
import { emojiNamed, findEmoji } from '../suggestions/emoji-index';
import { extensionsOf } from '../text-kit';
import { BLOCK_KINDS, currentKind, turnInto } from './block-kinds';
import { BLOCK_KIT } from './block-kit';
import { MarkdownShortcuts } from './markdown-shortcuts';

const editors: Editor[] = [];
afterEach(() => editors.splice(0).forEach((editor) => editor.destroy()));

function open(content: string | undefined, extensions: Extensions = documentExtensions) {
  const editor = new Editor({ content, extensions });
  editors.push(editor);
  return editor;
}

const shapeOf = (editor: Editor) => editor.state.doc.content.toString().slice(1, -1);

/** Puts the caret behind these words, and gives their block. */
function goTo(editor: Editor, words: string) {
  editor.state.doc.descendants((node, position) => {
    if (node.text === words) editor.commands.setTextSelection(position + words.length);
  });
  return selectedBlock(editor.state)!;
}

function type({ view }: Editor, text: string) {
  for (const key of text) {
    const { from, to } = view.state.selection;
    const usual = () => view.state.tr.insertText(key);
    const enter = new KeyboardEvent('keydown', { key: 'Enter' });
    if (key === '\n') view.someProp('handleKeyDown', (handle) => handle(view, enter));
    else if (!view.someProp('handleTextInput', (handle) => handle(view, from, to, key, usual))) {
      view.dispatch(usual());
    }
  }
}

test.each([
  ['+++ Title', 'details(detailsSummary("Title"), detailsContent(paragraph))'],
  [':::tip Hint', 'callout(paragraph("Hint"))'],
  ['> [!WARNING] Mind', 'callout(paragraph("Mind"))'],
  ['- [x] Done', 'taskList(taskItem(paragraph("Done")))'],
  ['a ==b== c == d == e', 'paragraph("a ", highlight("b"), " c == d == e")'],
  ['[docs](https://example.com) x', 'paragraph(link("docs"), " x")'],
  ['![cat](https://example.com/c.png)x', 'image, paragraph("x")'],
  [
    '| A | B |\nx',
    'table(tableRow(tableHeader(paragraph("A")), tableHeader(paragraph("B"))), tableRow(tableCell(paragraph("x")), tableCell(paragraph)))',
  ],
])('typing %j makes its block', (typed, shape) => {
  const editor = open('', [...documentExtensions, MarkdownShortcuts]);
  type(editor, typed);
  expect(shapeOf(editor)).toBe(shape);
});

test('every kind of block turns into every other, and keeps its words', () => {
  const editor = open('');
  for (const from of BLOCK_KINDS) {
    for (const to of BLOCK_KINDS) {
      editor.commands.setContent('<p>Words</p>');
      goTo(editor, 'Words');
      turnInto(editor, from.id);
      turnInto(editor, to.id);
      const { doc } = editor.state;
      expect([currentKind(editor), doc.textContent, doc.childCount], from.id).toEqual([
        to.id,
        'Words',
        1,
      ]);
    }
  }
});

describe('moving a block', () => {
  const LIST = '<ul><li><p>A</p></li><li><p>B</p></li></ul>';

  test('takes the caret along, and is one step to undo', () => {
    const editor = open('<p>A</p><p>B</p><p>C</p>', [...documentExtensions, UndoRedo]);
    stepBlock(editor.view, goTo(editor, 'B'), -1);
    expect(editor.getHTML()).toBe('<p>B</p><p>A</p><p>C</p>');
    expect(editor.state.selection.head).toBe(2);
    editor.commands.undo();
    expect(editor.getHTML()).toBe('<p>A</p><p>B</p><p>C</p>');
  });

  test('gives an item a list outside its own, and leaves no empty list behind', () => {
    const editor = open(`${LIST}<p>C</p>`);
    stepBlock(editor.view, goTo(editor, 'B'), 1);
    expect(editor.getHTML()).toBe('<ul><li><p>A</p></li></ul><p>C</p><ul><li><p>B</p></li></ul>');
    moveBlock(editor.view, goTo(editor, 'B'), goTo(editor, 'A').to);
    expect(editor.getHTML()).toBe(`${LIST}<p>C</p>`);
    deleteBlock(editor.view, goTo(editor, 'A'));
    deleteBlock(editor.view, goTo(editor, 'B'));
    deleteBlock(editor.view, goTo(editor, 'C'));
    expect(editor.getHTML()).toBe('<p></p>');
  });

  test('makes a line an item between items, and parts the list for a heading', () => {
    const editor = open(`${LIST}<p>C</p><h2>D</h2>`);
    moveBlock(editor.view, goTo(editor, 'C'), goTo(editor, 'A').to);
    moveBlock(editor.view, goTo(editor, 'D'), goTo(editor, 'A').to);
    expect(editor.getHTML()).toBe(
      '<ul><li><p>A</p></li></ul><h2>D</h2><ul><li><p>C</p></li><li><p>B</p></li></ul>',
    );
  });
});

describe('with someone else', () => {
  const TABLE = '<table><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr></table>';

  function pair(html: string) {
    const docs = [new Y.Doc(), new Y.Doc()] as const;
    const [ada, ben] = docs.map((document) =>
      open(undefined, [...extensionsOf(BLOCK_KIT), Collaboration.configure({ document })]),
    ) as [Editor, Editor];
    function exchange() {
      const [first, second] = docs.map((doc) => Y.encodeStateAsUpdate(doc));
      Y.applyUpdate(docs[0], second!);
      Y.applyUpdate(docs[1], first!);
      // As the caret of another does.
      for (const editor of [ada, ben]) editor.commands.setMeta('idle', true);
    }
    ada.commands.setContent(html);
    Y.applyUpdate(docs[1], Y.encodeStateAsUpdate(docs[0]));
    return { ada, ben, exchange };
  }

  test('words typed in a block that another is moved past stay in it', () => {
    const { ada, ben, exchange } = pair('<p>A</p><p>B</p><p>C</p>');
    moveBlock(ada.view, goTo(ada, 'A'), ada.state.doc.content.size);
    goTo(ben, 'B');
    type(ben, '!');
    exchange();
    expect([ada.getHTML(), ben.getHTML()]).toEqual(Array(2).fill('<p>B!</p><p>C</p><p>A</p>'));
  });

  test('a row and a column added at once do not make the table grow on', () => {
    const { ada, ben, exchange } = pair(TABLE);
    goTo(ada, 'a');
    ada.commands.addRowAfter();
    goTo(ben, 'a');
    ben.commands.addColumnAfter();
    for (let round = 0; round < 4; round += 1) exchange();
    type(ada, '!');
    exchange();
    expect(ben.state.doc.child(0).children.map((row) => row.childCount)).toEqual([3, 3, 3]);
  });

  test('selected cells stay selected', () => {
    const { ada, ben, exchange } = pair(TABLE);
    const cellOf = (words: string) => goTo(ada, words) && ada.state.selection.$from.before(-1);
    ada.commands.setCellSelection({ anchorCell: cellOf('c'), headCell: cellOf('d') });
    goTo(ben, 'a');
    type(ben, 'and more');
    exchange();
    expect(ada.state.selection).toBeInstanceOf(CellSelection);
    expect(ada.state.selection.content().content.firstChild?.textContent).toBe('cd');
  });
});

test('Tab indents whole lines of code, and Shift Tab takes that back', () => {
  const editor = open('<pre>one\n\ttwo\nthree</pre>');
  editor.commands.setTextSelection({ from: 2, to: 7 });
  editor.commands.command(({ tr }) => indent(tr));
  expect(editor.state.doc.textContent).toBe('  one\n  \ttwo\nthree');
  editor.commands.command(({ tr }) => outdent(tr) && outdent(tr));
  expect(editor.state.doc.textContent).toBe('one\ntwo\nthree');
});

test('every language on offer is coloured', () => {
  const sample = '# a\n// b\n<a b="1">\nx = "y" + 1;\n+ z\nselect if';
  const plain = LANGUAGES.filter(({ value }) => tokensOf(sample, value).length === 0);
  expect(plain.map(({ value }) => value)).toEqual([DIAGRAM]);
});

test('emoji are found by name first, and then by description', () => {
  expect(findEmoji('smi')[0]).toEqual({ character: '😄', name: 'smile' });
  expect(findEmoji('party').map(({ name }) => name)).toContain('tada');
  expect([emojiNamed('+1'), emojiNamed('heart'), emojiNamed('none')]).toEqual([
    '👍',
    '❤️',
    undefined,
  ]);
});
