import { Fragment, type Node } from '@tiptap/pm/model';
import { diffArrays } from 'diff';
import { mergeWords, MOST_EDITS, wordsOf, type Change } from './word-changes';

/** Blocks that share fewer of their words are not taken for one block, edited. */
const LEAST_SHARED = 0.4;
/** Comparing each block with each takes too long beyond this many pairs. */
const MOST_PAIRS = 40_000;

type Pair = [before: Node | undefined, after: Node | undefined];

/** Comments are no part of a text's history. */
function withoutThreads(node: Node): Node {
  const marks = node.marks.filter((mark) => mark.type.name !== 'thread');
  if (node.isLeaf) return node.mark(marks);
  return node.copy(Fragment.fromArray(node.children.map(withoutThreads))).mark(marks);
}

const vocabularies = new WeakMap<Node, Set<string>>();

function vocabularyOf(node: Node): Set<string> {
  const known = vocabularies.get(node);
  if (known) return known;
  const words = node.isTextblock
    ? wordsOf(node).flatMap(({ key }) => (/[\p{L}\p{N}]/u.test(key) ? key.toLowerCase() : []))
    : node.children.flatMap((child) => [...vocabularyOf(child)]);
  const vocabulary = new Set(node.isLeaf ? [String(node.attrs['src'])] : words);
  vocabularies.set(node, vocabulary);
  return vocabulary;
}

const isList = (node: Node): boolean => ['bulletList', 'orderedList'].includes(node.type.name);
const isCell = (node: Node): boolean => ['tableCell', 'tableHeader'].includes(node.type.name);
const isProse = (node: Node): boolean => ['paragraph', 'heading'].includes(node.type.name);
const isDiagram = (node: Node): boolean => node.attrs['language'] === 'mermaid';

/** Whether the one's content can stand inside the other. Two diagrams merged would draw neither. */
function isSameKind(a: Node, b: Node): boolean {
  if (isDiagram(a) || isDiagram(b)) return false;
  return a.type === b.type || [isList, isCell, isProse].some((is) => is(a) && is(b));
}

function isAlike(a: Node, b: Node): boolean {
  if (!isSameKind(a, b)) return false;
  const [one, other] = [vocabularyOf(a), vocabularyOf(b)];
  const shared = [...one].filter((word) => other.has(word)).length;
  return 2 * shared >= LEAST_SHARED * (one.size + other.size);
}

type Pairing = (before: readonly Node[], after: readonly Node[]) => Pair[];

/** Pairs the blocks that match, in order, and leaves each stretch between them to `rest`. */
function pairing(matches: (a: Node, b: Node) => boolean, rest: Pairing): Pairing {
  return (before, after) => {
    const options = { comparator: matches, maxEditLength: MOST_EDITS };
    const pairs: Pair[][] = [];
    let [oldAt, freshAt, oldDone, freshDone] = [0, 0, 0, 0];
    for (const { added, removed, count } of diffArrays([...before], [...after], options) ?? []) {
      if (!added && !removed) {
        pairs.push(rest(before.slice(oldDone, oldAt), after.slice(freshDone, freshAt)));
        pairs.push(
          Array.from({ length: count }, (_, n) => [before[oldAt + n], after[freshAt + n]]),
        );
        [oldDone, freshDone] = [oldAt + count, freshAt + count];
      }
      if (!added) oldAt += count;
      if (!removed) freshAt += count;
    }
    return [...pairs.flat(), ...rest(before.slice(oldDone), after.slice(freshDone))];
  };
}

/** Blocks that took each other's places one for one, as a table's cells do, still belong together. */
const pairByPlace: Pairing = (before, after) => {
  const fits = (node: Node, at: number): boolean => {
    const other = after[at];
    return other !== undefined && !node.isLeaf && isSameKind(node, other);
  };
  if (before.length === after.length && before.every(fits)) {
    return before.map((node, at) => [node, after[at]]);
  }
  return [
    ...before.map((node): Pair => [node, undefined]),
    ...after.map((node): Pair => [undefined, node]),
  ];
};
const pairAlike = pairing(isAlike, pairByPlace);
const pairBlocks = pairing(
  (a, b) => a.eq(b),
  (before, after) =>
    (before.length * after.length > MOST_PAIRS ? pairByPlace : pairAlike)(before, after),
);

/** Their parts have fixed places, however alike the words of neighbours are. */
function isFixed(before: Node, after: Node): boolean {
  return (
    ['tableRow', 'details'].includes(after.type.name) && before.childCount === after.childCount
  );
}

function noteOn(before: Node, after: Node): string {
  const { type, attrs } = before;
  if (type.name === 'taskItem') return after.attrs['checked'] ? 'Ticked' : 'Unticked';
  if (type.name === 'image') {
    return attrs['width'] === after.attrs['width'] ? 'Description changed' : 'Resized';
  }
  if (type.name === 'heading') return `Was heading ${attrs['level']}`;
  if (type.name === 'codeBlock') return `Was ${attrs['language'] ?? 'plain text'}`;
  if (type.name === 'callout') return `Was: ${attrs['kind']}`;
  if (type === after.type || isCell(before)) return 'Formatting changed';
  if (isList(before)) return type.name === 'bulletList' ? 'Was bulleted' : 'Was numbered';
  return 'Was plain text';
}

function mergeBlocks(before: Node, after: Node, start: number, changes: Change[]): Fragment {
  const pair = isFixed(before, after) ? pairByPlace : pairBlocks;
  const blocks: Node[] = [];
  let from = start;
  for (const [was, is] of pair(before.children, after.children)) {
    let block = is ?? was;
    if (!block) continue;
    if (was && is && !was.eq(is) && !is.isLeaf) {
      block = is.copy((is.isTextblock ? mergeWords : mergeBlocks)(was, is, from + 1, changes));
    }
    const place = { from, to: from + block.nodeSize, isBlock: true };
    if (!was || !is) changes.push({ ...place, kind: is ? 'added' : 'removed' });
    else if (!was.sameMarkup(is))
      changes.push({ ...place, kind: 'changed', note: noteOn(was, is) });
    blocks.push(block);
    from = place.to;
  }
  return Fragment.fromArray(blocks);
}

/** A document that holds the later text with what was removed put back, and where each change is. */
export function compareTexts(before: Node, after: Node): { doc: Node; changes: Change[] } {
  const changes: Change[] = [];
  const isBlank = (doc: Node): boolean =>
    doc.content.size <= 2 && doc.firstChild?.isTextblock === true;
  const bodyOf = (doc: Node, other: Node): Node =>
    isBlank(doc) && !isBlank(other) ? doc.copy(Fragment.empty) : withoutThreads(doc);
  const content = mergeBlocks(bodyOf(before, after), bodyOf(after, before), 0, changes);
  return { doc: after.copy(content), changes: changes.toSorted((a, b) => a.from - b.from) };
}
