import type { Node as EditorNode, ResolvedPos } from '@tiptap/pm/model';
import type { EditorState } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';

/** What a handle takes hold of. Its position is good until the next edit, whoever makes it. */
export interface Block {
  node: EditorNode;
  from: number;
  to: number;
}

const HOLDERS = new Set(['doc', 'detailsContent', 'bulletList', 'orderedList', 'taskList']);

export function blockAt(doc: EditorNode, from: number): Block | undefined {
  const node = doc.nodeAt(from);
  return node ? { node, from, to: from + node.nodeSize } : undefined;
}

/** The innermost list item or block of a toggle there, or else the block of the text itself. */
function blockAround($position: ResolvedPos): Block | undefined {
  for (let depth = $position.depth; depth >= 0; depth -= 1) {
    if (!HOLDERS.has($position.node(depth).type.name)) continue;
    const block = blockAt($position.doc, $position.before(depth + 1));
    if (block) return block;
  }
  return undefined;
}

export function selectedBlock({ selection }: EditorState): Block | undefined {
  return blockAround(selection.$from);
}

/** The block at this height of the window, unless that is a gap between two. */
export function blockAtHeight(view: EditorView, top: number): Block | undefined {
  const { right } = view.dom.getBoundingClientRect();
  // Nested blocks are indented at the left only.
  const inside = view.posAtCoords({ left: right - 4, top })?.inside ?? -1;
  if (inside < 0) return undefined;
  const { doc } = view.state;
  return HOLDERS.has(doc.nodeAt(inside)?.type.name ?? '')
    ? undefined
    : blockAround(doc.resolve(inside));
}

export function elementOf(view: EditorView, block: Block | undefined): Element | undefined {
  const dom = block && view.nodeDOM(block.from);
  return dom instanceof Element ? dom : undefined;
}

/** An element stays with its block while others type, as a position does not. */
export function blockOf(view: EditorView, element: Element | undefined): Block | undefined {
  const parent = element?.parentNode;
  if (!element || !parent || !view.dom.contains(element)) return undefined;
  const from = view.posAtDOM(parent, [...parent.childNodes].indexOf(element));
  return view.nodeDOM(from) === element ? blockAt(view.state.doc, from) : undefined;
}
