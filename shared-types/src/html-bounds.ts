import { LIMITS } from './limits';

const TAG = /<!--[^]*?(?:--!?>|$)|<(\/?)([a-z][^\s/<>]*)(?:[\s/][^<>]*)?>/gi;
const VOID = new Set('area base br col embed hr img input link meta source track wbr'.split(' '));

/** Elements whose end tag may be left out, and the open ones that each brings to an end. */
const ENDS = new Map(
  Object.entries({
    p: ['p'],
    li: ['p', 'li'],
    dt: ['p', 'dt', 'dd'],
    dd: ['p', 'dt', 'dd'],
    td: ['p', 'td', 'th'],
    th: ['p', 'td', 'th'],
    tr: ['p', 'td', 'th', 'tr'],
    option: ['option'],
  }),
);

export interface Tag {
  name: string;
  isEnd: boolean;
  /** How many elements are open after it. */
  depth: number;
  /** Where it stops in the text. */
  end: number;
}

/** A rough reading that builds no tree. It stops after the first tag that is too deep. */
export function* tagsIn(html: string): Generator<Tag> {
  const open: string[] = [];
  for (const { 0: whole, 1: slash, 2: written, index } of html.matchAll(TAG)) {
    if (!written) continue;
    const name = written.toLowerCase();
    if (slash) {
      if (open.includes(name)) open.length = open.lastIndexOf(name);
    } else if (!VOID.has(name) && !whole.endsWith('/>')) {
      while (ENDS.get(name)?.includes(open.at(-1) ?? '')) open.pop();
      open.push(name);
    }
    yield { name, isEnd: Boolean(slash), depth: open.length, end: index + whole.length };
    if (open.length > LIMITS.nesting) return;
  }
}

function occurrences(text: string, pattern: RegExp, enough = Infinity): number {
  let count = 0;
  while (count < enough && pattern.test(text)) count += 1;
  return count;
}

/** The limit on its shape that some HTML is past, as the end of a sentence. */
export function htmlExcess(html: string): string | undefined {
  if (occurrences(html, /<[a-z!?]/gi, LIMITS.documentElements + 1) > LIMITS.documentElements) {
    return `can hold at most ${LIMITS.documentElements} HTML elements`;
  }
  for (const { depth } of tagsIn(html)) {
    if (depth > LIMITS.nesting) return `can be nested at most ${LIMITS.nesting} levels deep`;
  }
  return undefined;
}

/** About how many bytes longer it is once the signs in its text are written as entities. */
export function growthOf(html: string): number {
  const signs = occurrences(html, /[<>\u00A0]|&(?!#?\w{2,8};)/g);
  return 4 * (signs - 2 * occurrences(html, /<[a-z/!][^<>]*>/gi));
}
