import type { Node as EditorNode } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import type { Editor, JSONContent } from '@tiptap/react';

/** Takes the place of the caret's line if that is empty, or else follows it. Gives its position. */
export function placeBlock(tr: Transaction, block: EditorNode): number {
  const { $to } = tr.selection;
  let position = $to.pos;
  for (let depth = $to.depth; depth > 0; depth -= 1) {
    const [parent, index] = [$to.node(depth - 1), $to.index(depth - 1)];
    const isEmptyLine = $to.node(depth).type.name === 'paragraph' && !$to.parent.content.size;
    if (isEmptyLine && parent.canReplaceWith(index, index + 1, block.type)) {
      position = $to.before(depth);
      tr.replaceWith(position, $to.after(depth), block);
      break;
    }
    if (parent.canReplaceWith(index + 1, index + 1, block.type)) {
      position = $to.after(depth);
      tr.insert(position, block);
      break;
    }
  }
  if ($to.depth === 0) tr.insert(position, block);
  tr.setSelection(Selection.near(tr.doc.resolve(position))).scrollIntoView();
  return position;
}

/** Adds a block at the caret, and puts the caret into it. */
export function insertBlock(editor: Editor, block: JSONContent): void {
  const { tr } = editor.state;
  placeBlock(tr, editor.schema.nodeFromJSON(block));
  editor.view.dispatch(tr);
}
