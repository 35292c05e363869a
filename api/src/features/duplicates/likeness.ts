import { stemmer } from 'stemmer';
import { termsOfQuery } from '../search/terms';

/** What is compared of an issue. */
export interface Wording {
  title: string;
  description: string;
}

export const DESCRIPTION_LENGTH = 2000;
const TITLE_WEIGHT = 3;
/** Between the words of an identifier such as `readHTTPHeader`. */
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** As the search index has them, with repeats. */
function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).flatMap((run) =>
    /^[a-z\d]{1,32}$/i.test(run) ? run.toLowerCase() : termsOfQuery(run),
  );
}

/** An identifier counts whole and by its parts. */
function stemsOf(text: string): string[] {
  const parts = (text.match(/\p{L}+/gu) ?? []).flatMap((run) => {
    const split = run.split(HUMP);
    return split.length > 1 ? split : [];
  });
  return wordsOf([text, ...parts].join(' ')).map(stemmer);
}

function countsOf({ title, description }: Wording): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [text, weight] of [
    [title, TITLE_WEIGHT],
    [description.slice(0, DESCRIPTION_LENGTH), 1],
  ] as const) {
    for (const stem of stemsOf(text)) counts.set(stem, (counts.get(stem) ?? 0) + weight);
  }
  return counts;
}

/** Of length 1, so that two give their cosine. */
export type Vector = ReadonlyMap<string, number>;

/** How rare each word is among a project's issues. */
export class Rarity {
  size = 0;
  private readonly holders = new Map<string, number>();

  add(wording: Wording): void {
    this.size += 1;
    for (const stem of countsOf(wording).keys())
      this.holders.set(stem, (this.holders.get(stem) ?? 0) + 1);
  }

  /** Repeats count by their logarithm, or a stack trace would drown all else. */
  vectorOf(wording: Wording): Vector {
    const weights = [...countsOf(wording)].map(([stem, count]): [string, number] => {
      // The two added issues keep a word that all of a tiny project's issues have from weighing nothing.
      const rarity = Math.log((this.size + 2) / (this.holders.get(stem) ?? 1));
      return [stem, (1 + Math.log(count)) * rarity];
    });
    const length = Math.hypot(...weights.map(([, weight]) => weight));
    return new Map(weights.map(([stem, weight]) => [stem, weight / length]));
  }
}

export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [stem, weight] of a) sum += weight * (b.get(stem) ?? 0);
  return sum;
}

/** The words that say most about a text, with their weights. */
export function tellingWords(text: string, vector: Vector, count: number): [string, number][] {
  return [...new Set(wordsOf(text))]
    .map((word): [string, number] => [word, vector.get(stemmer(word)) ?? 0])
    .sort((a, b) => b[1] - a[1])
    .slice(0, count);
}
