import { Fragment, type Node as EditorNode, type ResolvedPos } from '@tiptap/pm/model';
import { NodeSelection, Selection, TextSelection, type Transaction } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { Extension, type Editor } from '@tiptap/react';
import { blockAt, selectedBlock, type Block } from './blocks';

type View = Pick<EditorView, 'state' | 'dispatch'>;

const isList = (node: EditorNode): boolean => node.type.isInGroup('list');

/** Takes with it a list that it would leave empty. */
function remove(tr: Transaction, { from, to }: Block): Transaction {
  const $from = tr.doc.resolve(from);
  const isLastItem = isList($from.parent) && $from.parent.childCount === 1;
  return isLastItem ? tr.delete(from - 1, to + 1) : tr.delete(from, to);
}

/** The block in the form that the place takes: an item gets a list, and a list gets an item. */
function fitted(doc: EditorNode, { node, from }: Block, target: number): EditorNode {
  const [home, { parent }] = [doc.resolve(from).parent, doc.resolve(target)];
  if (parent.type.contentMatch.matchType(node.type)) return node;
  const item = isList(parent) ? parent.type.contentMatch.defaultType : null;
  const content = isList(home) ? node.content : Fragment.from(node);
  if (item?.validContent(content)) return item.create(null, content);
  return isList(home) ? home.copy(Fragment.from(node)) : node;
}

/**
 * Adds the block at the target and then removes the original, as two changes. Yjs would see one
 * change as a rewrite of all that lies between, and others' typing there would land astray.
 */
export function moveBlock(view: View, block: Block, target: number): void {
  if (target >= block.from && target <= block.to) return;
  const { doc, selection, tr: adding } = view.state;
  const moved = fitted(doc, block, target);
  const $target = doc.resolve(target);
  const isAtEdge = !$target.nodeBefore || !$target.nodeAfter;
  let start = target;
  if ($target.parent.type.contentMatch.matchType(moved.type)) adding.insert(start, moved);
  else if (isAtEdge) adding.insert((start += $target.nodeBefore ? 1 : -1), moved);
  else adding.split(target).insert((start += 1), moved);

  const original = blockAt(adding.doc, adding.mapping.map(block.from));
  if (!original || adding.doc.nodeAt(start) !== moved) return;
  view.dispatch(adding);

  const removing = remove(view.state.tr, original).setMeta('appendedTransaction', adding);
  start = removing.mapping.map(start);
  const shift = start - block.from + (moved.nodeSize - block.node.nodeSize) / 2;
  const follow = (position: number): ResolvedPos => removing.doc.resolve(position + shift);
  const hadCaret = selection.from > block.from && selection.to < block.to;
  removing.setSelection(
    hadCaret
      ? TextSelection.between(follow(selection.anchor), follow(selection.head))
      : Selection.near(removing.doc.resolve(start)),
  );
  view.dispatch(removing.scrollIntoView());
}

/** Past the next block, or out of the list or toggle that it starts or ends. */
export function stepTarget(doc: EditorNode, block: Block, step: 1 | -1): number | undefined {
  const $edge = doc.resolve(step > 0 ? block.to : block.from);
  const neighbour = step > 0 ? $edge.nodeAfter : $edge.nodeBefore;
  if (neighbour) return $edge.pos + step * neighbour.nodeSize;
  for (let depth = $edge.depth; depth > 0; depth -= 1) {
    const holder = $edge.node(depth - 1).type.name;
    if (['details', 'listItem', 'taskItem'].includes(holder)) continue;
    const outer = blockAt(doc, $edge.before(depth));
    if (!outer) return undefined;
    const isOwnList = depth === $edge.depth && isList(outer.node);
    if (!isOwnList) return step > 0 ? outer.to : outer.from;
    // Beside its own list, an item would seem not to have moved.
    const $outer = doc.resolve(step > 0 ? outer.to : outer.from);
    const next = step > 0 ? $outer.nodeAfter : $outer.nodeBefore;
    if (!next) return $outer.depth > 0 ? stepTarget(doc, outer, step) : undefined;
    return $outer.pos + step * (next.type === outer.node.type ? 1 : next.nodeSize);
  }
  return undefined;
}

export function stepBlock(view: View, block: Block, step: 1 | -1): void {
  const target = stepTarget(view.state.doc, block, step);
  if (target !== undefined) moveBlock(view, block, target);
}

function addAfter(view: View, { to }: Block, node: EditorNode): void {
  const tr = view.state.tr.insert(to, node);
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(to))).scrollIntoView());
}

export function duplicateBlock(view: View, block: Block): void {
  addAfter(view, block, block.node);
}

export function deleteBlock(view: View, block: Block): void {
  const tr = remove(view.state.tr, block);
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map(block.from)))));
}

/** Opens the slash menu on an empty line: this one, or a new one below. */
export function addBlockBelow(view: EditorView, block: Block): void {
  const { schema, doc } = view.state;
  const isItem = isList(doc.resolve(block.from).parent);
  const line = isItem ? block.node.type.createAndFill() : schema.node('paragraph');
  if (!line) return;
  if (block.node.eq(line)) selectBlock(view, block);
  else addAfter(view, block, line);
  view.focus();
  view.dispatch(view.state.tr.insertText('/'));
}

/** Puts the caret into the block's first line, or selects it if it has none. */
export function selectBlock(view: View, { node, from }: Block): void {
  const { doc, tr } = view.state;
  const inside = node.isAtom ? NodeSelection.create(doc, from) : Selection.near(doc.resolve(from));
  view.dispatch(tr.setSelection(inside));
}

function onSelected(edit: (view: View, block: Block) => void) {
  return ({ editor }: { editor: Editor }): boolean => {
    const block = selectedBlock(editor.state);
    if (block) edit(editor.view, block);
    return block !== undefined;
  };
}

export const BlockKeys = Extension.create({
  name: 'blockKeys',
  addKeyboardShortcuts: () => ({
    'Mod-Shift-ArrowUp': onSelected((view, block) => stepBlock(view, block, -1)),
    'Mod-Shift-ArrowDown': onSelected((view, block) => stepBlock(view, block, 1)),
    'Mod-d': onSelected(duplicateBlock),
  }),
});
