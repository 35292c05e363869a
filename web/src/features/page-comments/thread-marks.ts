import type { Mark, Node as EditorNode } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import { ReplaceStep } from '@tiptap/pm/transform';
import type { TextRange } from './quotes';

const isThread = (mark: Mark): boolean => mark.type.name === 'thread';

/** The stretches that carry each thread's mark, in the order of the text. */
export function markedRanges(doc: EditorNode): Map<string, TextRange[]> {
  const marked = new Map<string, TextRange[]>();
  doc.descendants((node, from) => {
    for (const mark of node.marks) {
      if (!isThread(mark)) continue;
      const id = String(mark.attrs['id']);
      const range = { from, to: from + node.nodeSize };
      if (!marked.get(id)?.push(range)) marked.set(id, [range]);
    }
  });
  return marked;
}

/** Marks the text alone, since a shared document keeps no mark on a chip. */
export function addThreadMark(tr: Transaction, id: string, { from, to }: TextRange): void {
  const mark = tr.doc.type.schema.mark('thread', { id });
  tr.doc.nodesBetween(from, to, (node, at) => {
    if (node.isText) tr.addMark(Math.max(at, from), Math.min(at + node.nodeSize, to), mark);
  });
}

const lengthOf = (ranges: TextRange[] = []): number =>
  ranges.reduce((sum, { from, to }) => sum + to - from, 0);

/** What an edit has pasted, dropped or added as whole blocks, if that carries a thread's mark. */
function arrivals(edit: Transaction): TextRange[] {
  const isBrought = ['paste', 'drop'].includes(edit.getMeta('uiEvent'));
  return edit.steps.flatMap((step, index) => {
    if (!(step instanceof ReplaceStep)) return [];
    const { content, size } = step.slice;
    let hasMark = false;
    content.descendants((node) => void (hasMark ||= node.marks.some(isThread)));
    if (!hasMark || !(isBrought || content.firstChild?.isBlock)) return [];
    const later = edit.mapping.slice(index + 1);
    return { from: later.map(step.from), to: later.map(step.from + size, -1) };
  });
}

/** A thread goes along with text that is moved, and stays behind when its text is copied. */
export function unmarkCopies(edit: Transaction, tr: Transaction): void {
  const arrived = arrivals(edit);
  if (arrived.length === 0) return;
  const before = markedRanges(edit.before);
  for (const [id, ranges] of markedRanges(edit.doc)) {
    if (!before.has(id) || lengthOf(ranges) <= lengthOf(before.get(id))) continue;
    const isArrived = (range: TextRange): boolean =>
      arrived.some(({ from, to }) => from <= range.from && range.to <= to);
    if (ranges.every(isArrived)) continue;
    const mark = tr.doc.type.schema.mark('thread', { id });
    for (const { from, to } of ranges.filter(isArrived)) tr.removeMark(from, to, mark);
  }
}
