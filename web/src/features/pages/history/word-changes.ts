import { Fragment, type Node } from '@tiptap/pm/model';
import { diffArrays } from 'diff';

/** Past this many edits a comparison gives up, and shows all as replaced. */
export const MOST_EDITS = 1500;

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  from: number;
  to: number;
  isBlock: boolean;
  /** What changed, where the text does not show it. */
  note?: string;
}

interface Word {
  key: string;
  from: number;
  to: number;
}

const ATOM = '\ufffc';
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The words, spaces, signs and mentions of a block of text, whatever their formatting. */
export function wordsOf(block: Node): Word[] {
  const text = block.textBetween(0, block.content.size, undefined, ATOM);
  return Array.from(segmenter.segment(text), ({ segment, index: from }) => {
    const key = segment.replaceAll(ATOM, (_atom, at: number) => {
      const atom = block.nodeAt(from + at);
      return JSON.stringify([atom?.type.name, atom?.attrs]);
    });
    return { key, from, to: from + segment.length };
  });
}

/** Both texts in one, with the changes at positions counted from `start`. */
export function mergeWords(before: Node, after: Node, start: number, changes: Change[]): Fragment {
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  const keysOf = (words: Word[]): string[] => words.map(({ key }) => key);
  const runs = diffArrays(keysOf(old), keysOf(fresh), { maxEditLength: MOST_EDITS }) ?? [];
  let merged = Fragment.empty;
  let [oldAt, freshAt, oldDone, freshDone] = [0, 0, 0, 0];

  function add(content: Fragment, kind?: Change['kind']): void {
    const from = start + merged.size;
    merged = merged.append(content);
    if (!kind || content.size === 0) return;
    const last = changes.at(-1);
    const to = from + content.size;
    if (last?.kind === kind && last.to === from && !last.isBlock) last.to = to;
    else changes.push({ kind, from, to, isBlock: false });
  }
  function addReplaced(oldEnd: number, freshEnd: number): void {
    if (oldEnd > oldDone) add(before.content.cut(oldDone, oldEnd), 'removed');
    if (freshEnd > freshDone) add(after.content.cut(freshDone, freshEnd), 'added');
  }

  for (const [index, { added, removed, count, value }] of runs.entries()) {
    // A space between two changed words is part of one change.
    const isBridge = index > 0 && index < runs.length - 1 && value.join('') === ' ';
    for (let step = 0; step < count && !added && !removed && !isBridge; step += 1) {
      const [was, is] = [old[oldAt + step], fresh[freshAt + step]];
      if (!was || !is) break;
      addReplaced(was.from, is.from);
      const word = after.content.cut(is.from, is.to);
      add(word, word.eq(before.content.cut(was.from, was.to)) ? undefined : 'changed');
      [oldDone, freshDone] = [was.to, is.to];
    }
    if (!added) oldAt += count;
    if (!removed) freshAt += count;
  }
  addReplaced(before.content.size, after.content.size);
  return merged;
}
