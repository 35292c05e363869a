import { AllSelection, Plugin, Selection } from '@tiptap/pm/state';
import { isInTable, selectedRect } from '@tiptap/pm/tables';
import type { EditorView } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';

function addLastLine(view: EditorView): boolean {
  const { tr, doc, schema } = view.state;
  tr.insert(doc.content.size, schema.node('paragraph'));
  view.dispatch(tr.setSelection(Selection.atEnd(tr.doc)).scrollIntoView());
  view.focus();
  return true;
}

function isOnLastLine(view: EditorView): boolean {
  const { state } = view;
  const { $head, $to, empty } = state.selection;
  if (state.selection instanceof AllSelection) return false;
  if ($to.depth === 0) return $to.pos === state.doc.content.size;
  if (!empty || $head.index(0) < state.doc.childCount - 1) return false;
  if (!view.endOfTextblock('down')) return false;
  if ($head.depth === 4 && isInTable(state)) {
    const { bottom, map } = selectedRect(state);
    return bottom === map.height && $head.indexAfter(-1) === $head.node(-1).childCount;
  }
  return $head.sameParent(Selection.atEnd(state.doc).$head);
}

/** Adds a line below a last block when someone asks for one, and never by itself. */
export const LastLine = Extension.create({
  name: 'lastLine',
  priority: 110,
  addKeyboardShortcuts: () => ({
    ArrowDown({ editor: { view, state } }) {
      const last = state.doc.lastChild?.type;
      const isEasilyLeft = (last?.isTextblock && !last.spec.code) || last?.isInGroup('list');
      return !isEasilyLeft && isOnLastLine(view) && addLastLine(view);
    },
  }),
  addProseMirrorPlugins: () => [
    new Plugin({
      props: {
        handleClick(view, _position, { target, clientY }) {
          if (!view.editable || target !== view.dom) return false;
          const { lastChild, content } = view.state.doc;
          if (!lastChild || lastChild.type.name === 'paragraph') return false;
          const last = view.nodeDOM(content.size - lastChild.nodeSize);
          const isBelow = last instanceof Element && clientY > last.getBoundingClientRect().bottom;
          return isBelow && addLastLine(view);
        },
      },
    }),
  ],
});
