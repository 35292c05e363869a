/** Terms are told apart by so many first characters, and a shorter one rules nothing out. */
const START = 4;
/** Of 32 bits each. A text of a hundred words sets about a sixth of them. */
const WORDS = 16;

function bitOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < START; at += 1) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return (hash >>> 16) % (32 * WORDS);
}

function bitsOf(terms: readonly string[]): Int32Array {
  const bits = new Int32Array(WORDS);
  for (const bit of terms.filter((term) => term.length >= START).map(bitOf)) {
    bits[bit >> 5] = (bits[bit >> 5] ?? 0) | (1 << (bit & 31));
  }
  return bits;
}

/** A Bloom filter of each row's terms. It rules rows out, and never one that holds the terms. */
export class WordSieve {
  private readonly ids: string[] = [];
  private bits = new Int32Array(256 * WORDS);

  get size(): number {
    return this.ids.length;
  }

  add(id: string, terms: readonly string[]): void {
    const at = this.ids.length * WORDS;
    if (at === this.bits.length) {
      const full = this.bits;
      this.bits = new Int32Array(2 * full.length);
      this.bits.set(full);
    }
    this.bits.set(bitsOf(terms), at);
    this.ids.push(id);
  }

  /** The rows that may hold the start of every term, unless they are more than `most`. */
  passing(terms: readonly string[], most: number): string[] | undefined {
    const { bits, ids } = this;
    const wanted = [...bitsOf(terms)].flatMap((mask, word) => (mask ? { mask, word } : []));
    const passed: string[] = [];
    for (let row = 0; row < ids.length; row += 1) {
      const at = row * WORDS;
      if (wanted.some(({ mask, word }) => ((bits[at + word] ?? 0) & mask) !== mask)) continue;
      if (passed.push(ids[row] ?? '') > most) return undefined;
    }
    return passed;
  }
}
