import { foldText } from '@slipway/shared-types';
import { decodeHTML } from 'entities';

/** Longer words are told apart by their start alone. */
const LONGEST_TERM = 32;

/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
/** Bounded, because matching a run of millions of letters overflows the stack. */
const SOME = '{1,10000}';
const RUNS = new RegExp(
  `((?:(?=${LETTER})[${UNSPACED}])${SOME})|(?:(?![${UNSPACED}])${LETTER})${SOME}`,
  'gu',
);

function* runsOf(text: string): Generator<{ letters: string[]; isUnspaced: boolean }> {
  for (const [run, unspaced] of foldText(text).normalize().matchAll(RUNS)) {
    const isUnspaced = unspaced !== undefined;
    yield { letters: [...(isUnspaced ? run : run.slice(0, 2 * LONGEST_TERM))], isUnspaced };
  }
}

function termsIn(text: string, isQuery: boolean): string[] {
  const terms = new Set<string>();
  for (const { letters, isUnspaced } of runsOf(text)) {
    if (!isUnspaced) {
      terms.add(letters.slice(0, LONGEST_TERM).join(''));
      continue;
    }
    const starts = isQuery && letters.length > 1 ? letters.length - 1 : letters.length;
    for (let at = 0; at < starts; at += 1) terms.add(letters.slice(at, at + 2).join(''));
  }
  return [...terms];
}

/** The words of a text; where there are no spaces, each character with the one after it. */
export function termsOfText(text: string): string[] {
  return termsIn(text, false);
}

/** A text is found if each of these starts one of its terms. */
export function termsOfQuery(query: string): string[] {
  return termsIn(query, true);
}

/** Good enough to search by, and far quicker than the editor's parser. It is never shown as HTML. */
export function textOfHtml(html: string): string {
  const bare = html
    .replaceAll(/<\/?(?:a|b|i|u|s|em|strong|code|span|mark)(?:\s[^<>]*)?>/gi, '')
    .replaceAll(/<[a-z/!][^<>]*>/gi, ' ');
  return decodeHTML(bare).replaceAll(/\s+/g, ' ').trim();
}
