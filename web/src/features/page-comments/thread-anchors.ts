import type { Quote } from '@slipway/shared-types';
import type { Node as EditorNode } from '@tiptap/pm/model';
import { Plugin, PluginKey, type EditorState, type Transaction } from '@tiptap/pm/state';
import { StepMap, type Mappable } from '@tiptap/pm/transform';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { ySyncPluginKey } from '@tiptap/y-tiptap';
import { PlainText, type TextRange } from './quotes';
import { addThreadMark, markedRanges, unmarkCopies } from './thread-marks';

export interface Anchor extends Quote {
  id: string;
  /** A draft is a thread whose first comment is still being written. */
  status: 'draft' | 'open' | 'resolved';
}

interface Shown {
  anchors: readonly Anchor[];
  activeId: string | undefined;
}

interface Anchored extends Shown {
  /** Where each thread's text is now. One whose text is gone has no entry. */
  places: ReadonlyMap<string, TextRange[]>;
  /** The threads that no mark holds in place. */
  unmarked: ReadonlySet<string>;
  highlights: DecorationSet;
}

const key = new PluginKey<Anchored>('threadAnchors');

const NOTHING: Anchored = {
  anchors: [],
  activeId: undefined,
  places: new Map(),
  unmarked: new Set(),
  highlights: DecorationSet.empty,
};

export const anchoredIn = (state: EditorState): Anchored => key.getState(state) ?? NOTHING;

export const showAnchors = (tr: Transaction, shown: Shown): Transaction => tr.setMeta(key, shown);

const isFromYjs = (tr: Transaction): boolean => tr.getMeta(ySyncPluginKey) !== undefined;

/** Yjs replaces the whole document at each change, so what has changed is found by comparing. */
function movesOf(tr: Transaction): Mappable {
  if (!tr.docChanged || !isFromYjs(tr)) return tr.mapping;
  const start = tr.before.content.findDiffStart(tr.doc.content);
  const end = tr.before.content.findDiffEnd(tr.doc.content);
  if (start === null || !end) return StepMap.empty;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  return new StepMap([start, end.a + overlap - start, end.b + overlap - start]);
}

function moved({ from, to }: TextRange, moves: Mappable): TextRange | undefined {
  const [start, end] = [moves.mapResult(from, 1), moves.mapResult(to, -1)];
  const isGone = start.pos >= end.pos || (start.deleted && end.deleted);
  return isGone ? undefined : { from: start.pos, to: end.pos };
}

const isSameText = (before: EditorNode, was: TextRange, doc: EditorNode, now: TextRange): boolean =>
  before.textBetween(was.from, was.to, '\n') === doc.textBetween(now.from, now.to, '\n');

function highlightsOf({ anchors, activeId }: Shown, places: Anchored['places']): Decoration[] {
  return anchors.flatMap(({ id, status }) => {
    if (status === 'resolved') return [];
    const attrs = { class: id === activeId ? 'commented commented-active' : 'commented' };
    return (places.get(id) ?? []).map(({ from, to }) => Decoration.inline(from, to, attrs, { id }));
  });
}

function anchor(tr: Transaction, last: Anchored, shown: Shown): Anchored {
  if (shown.anchors.length === 0) return NOTHING;
  const marked = markedRanges(tr.doc);
  const places = new Map<string, TextRange[]>();
  const unmarked = new Set<string>();
  let moves: Mappable | undefined;
  let plain: PlainText | undefined;

  function placeWithoutMark(thread: Anchor): TextRange | undefined {
    const was = last.unmarked.has(thread.id) ? last.places.get(thread.id)?.[0] : undefined;
    const now = was && moved(was, (moves ??= movesOf(tr)));
    if (now && isSameText(tr.before, was, tr.doc, now)) return now;
    return (plain ??= new PlainText(tr.doc)).find(thread) ?? now;
  }

  for (const thread of shown.anchors.filter(({ quote }) => quote)) {
    const ranges = marked.get(thread.id) ?? [placeWithoutMark(thread) ?? []].flat();
    if (ranges.length > 0) places.set(thread.id, ranges);
    if (!marked.has(thread.id)) unmarked.add(thread.id);
  }
  const highlights = DecorationSet.create(tr.doc, highlightsOf(shown, places));
  return { anchors: shown.anchors, activeId: shown.activeId, places, unmarked, highlights };
}

/** Whoever edits a quote that has no mark, such as a guest's, gives it one, or it would be lost. */
function markEditedQuotes(
  edits: readonly Transaction[],
  before: EditorState,
  tr: Transaction,
): void {
  const { anchors, places, unmarked } = anchoredIn(before);
  for (const { id, status } of anchors) {
    const [was] = (status !== 'draft' && unmarked.has(id) && places.get(id)) || [];
    const now = edits.reduce((range, edit) => range && moved(range, edit.mapping), was);
    if (was && now && !isSameText(before.doc, was, tr.doc, now)) addThreadMark(tr, id, now);
  }
}

/** Keeps track of where the threads' texts are, and highlights those of the open ones. */
export function threadAnchors(): Plugin<Anchored> {
  return new Plugin<Anchored>({
    key,
    state: {
      init: () => NOTHING,
      apply(tr, last) {
        const shown: Shown | undefined = tr.getMeta(key);
        return shown || tr.docChanged ? anchor(tr, last, shown ?? last) : last;
      },
    },
    appendTransaction(transactions, before, { tr }) {
      const edits = transactions.filter((one) => one.docChanged);
      if (edits.length === 0 || edits.some(isFromYjs)) return null;
      markEditedQuotes(edits, before, tr);
      for (const edit of edits) unmarkCopies(edit, tr);
      return tr.docChanged ? tr : null;
    },
    props: { decorations: (state) => anchoredIn(state).highlights },
  });
}

/** The open thread whose text is at a position. Of several, the one with the least text. */
export function threadAt(state: EditorState, position: number): string | undefined {
  const { highlights, places } = anchoredIn(state);
  const sizeOf = (id: string): number =>
    (places.get(id) ?? []).reduce((sum, { from, to }) => sum + to - from, 0);
  const ids = highlights.find(position, position).map(({ spec }): string => spec.id);
  return ids.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
}
