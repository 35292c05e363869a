import { Details, DetailsContent } from '@tiptap/extension-details';
import type { Node as EditorNode, ResolvedPos } from '@tiptap/pm/model';
import { Plugin, Selection, type Transaction } from '@tiptap/pm/state';
import type { EditorView, NodeView } from '@tiptap/pm/view';
import type { Editor, NodeViewRendererProps } from '@tiptap/react';
import { placeBlock } from './insert-block';

const isBlank = (content: EditorNode): boolean =>
  content.childCount === 1 && content.child(0).type.name === 'paragraph' && content.nodeSize === 4;

/** The first selected line becomes the title, and the others what it hides. */
export function makeToggle(tr: Transaction): boolean {
  const { schema } = tr.doc.type;
  const build = (title: readonly EditorNode[], body: readonly EditorNode[]): EditorNode =>
    schema.node('details', null, [
      schema.node('detailsSummary', null, title),
      schema.node('detailsContent', null, body.length > 0 ? body : schema.node('paragraph')),
    ]);
  const range = tr.selection.$from.blockRange(tr.selection.$to);
  const empty = build([], []);
  if (!range?.parent.canReplaceWith(range.startIndex, range.endIndex, empty.type)) {
    placeBlock(tr, empty);
    return true;
  }
  const blocks = range.parent.children.slice(range.startIndex, range.endIndex);
  const [first, ...rest] = blocks;
  // A title holds text alone.
  const isTitle = first?.isTextblock && first.children.every((part) => part.isText);
  const toggle = isTitle ? build(first.children, rest) : build([], blocks);
  tr.replaceWith(range.start, range.end, toggle);
  tr.setSelection(Selection.near(tr.doc.resolve(range.start + toggle.child(0).nodeSize)));
  return true;
}

/** With the caret in a title: that becomes a line, above what it hid. */
export function unmakeToggle(tr: Transaction): boolean {
  const { $from } = tr.selection;
  if ($from.parent.type.name !== 'detailsSummary') return false;
  const content = $from.node(-1).child(1);
  const title = tr.doc.type.schema.node('paragraph', null, $from.parent.content);
  const start = $from.before(-1);
  tr.replaceWith(start, $from.after(-1), [title, ...(isBlank(content) ? [] : content.children)]);
  tr.setSelection(Selection.near(tr.doc.resolve($from.pos - 1)));
  return true;
}

function buttonOf(view: EditorView, position: number): HTMLElement | undefined {
  const dom = view.nodeDOM(position);
  const button = dom instanceof HTMLElement && dom.firstElementChild;
  return button instanceof HTMLElement ? button : undefined;
}

/** Whether it is open is the reader's own business, so that is kept in the button alone. */
function toggleView({ node, editor, getPos }: NodeViewRendererProps): NodeView {
  const dom = document.createElement('div');
  dom.dataset['type'] = 'details';
  const button = dom.appendChild(document.createElement('button'));
  Object.assign(button, { type: 'button', contentEditable: 'false' });
  button.ariaExpanded = String(isBlank(node.child(1)));
  const contentDOM = dom.appendChild(document.createElement('div'));

  function update(next: EditorNode): boolean {
    if (next.type !== node.type) return false;
    button.ariaLabel = next.child(0).textContent || 'Toggle';
    return true;
  }
  update(node);

  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    const isOpen = button.ariaExpanded === 'true';
    const position = getPos();
    const toggle = position === undefined ? null : editor.state.doc.nodeAt(position);
    if (isOpen && position !== undefined && toggle) {
      const titleEnd = position + toggle.child(0).nodeSize;
      const { head } = editor.state.selection;
      const hidesCaret = head > titleEnd && head < position + toggle.nodeSize;
      if (hidesCaret) editor.commands.setTextSelection(titleEnd);
    }
    button.ariaExpanded = String(!isOpen);
  });
  return {
    dom,
    contentDOM,
    update,
    stopEvent: ({ target }) => target === button,
    ignoreMutation: ({ type, target }) => type !== 'selection' && target === button,
  };
}

function openAround(view: EditorView, $head: ResolvedPos): void {
  for (let depth = $head.depth; depth > 1; depth -= 1) {
    if ($head.node(depth).type.name !== 'detailsContent') continue;
    buttonOf(view, $head.before(depth - 1))?.setAttribute('aria-expanded', 'true');
  }
}

/** Nobody types into what they cannot see. */
const revealCaret = (): Plugin =>
  new Plugin({
    view: () => ({
      update(view) {
        if (view.editable && view.hasFocus()) openAround(view, view.state.selection.$head);
      },
    }),
  });

function enterBlankContent({ state, view, commands }: Editor): boolean {
  const { $head } = state.selection;
  if ($head.parent.type.name !== 'detailsSummary' || !isBlank($head.node(-1).child(1)))
    return false;
  const start = $head.after() + 2;
  openAround(view, state.doc.resolve(start));
  return commands.setTextSelection(start);
}

export const Toggle = Details.extend({
  addNodeView: () => toggleView,
  addProseMirrorPlugins: () => [revealCaret()],
  addKeyboardShortcuts() {
    const usual = this.parent?.() ?? {};
    return {
      ...usual,
      Enter: (props) => enterBlankContent(props.editor) || (usual['Enter']?.(props) ?? false),
      Backspace({ editor }) {
        const { empty, $from } = editor.state.selection;
        const isAtStart = empty && $from.parentOffset === 0;
        return isAtStart && editor.commands.command(({ tr }) => unmakeToggle(tr));
      },
      'Alt-Enter'({ editor: { state, view } }) {
        const { $head } = state.selection;
        if ($head.parent.type.name !== 'detailsSummary') return false;
        buttonOf(view, $head.before(-1))?.click();
        return true;
      },
    };
  },
});

/** The style sheet hides it. */
export const ToggleContent = DetailsContent.extend({ addNodeView: () => null });
