import emoji from 'emojibase-data/en/compact.json';
import shortcodes from 'emojibase-data/en/shortcodes/github.json';

export interface NamedEmoji {
  character: string;
  /** Such as `thumbsup`. */
  name: string;
}

const EMOJI = emoji
  .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
  .map(({ hexcode, unicode, label, tags = [] }) => ({
    // The data asks for the emoji style even of characters that have no other.
    character: unicode.replace(/^(\p{Emoji_Presentation})\uFE0F$/u, '$1'),
    names: [shortcodes[hexcode] ?? []].flat(),
    words: [...label.toLowerCase().split(/\W+/), ...tags],
  }))
  .filter(({ names }) => names.length > 0);

export function emojiNamed(name: string): string | undefined {
  return EMOJI.find(({ names }) => names.includes(name))?.character;
}

/** By name, shortest first, and then by a word of the name or the description. */
export function findEmoji(query: string): NamedEmoji[] {
  const starts = (word: string): boolean => word.startsWith(query);
  const byName: NamedEmoji[] = [];
  const byWord: NamedEmoji[] = [];
  for (const { character, names, words } of EMOJI) {
    const name = names.find(starts);
    if (name) byName.push({ character, name });
    else if (words.some(starts) || names.some((other) => other.split('_').some(starts))) {
      byWord.push({ character, name: names[0] ?? '' });
    }
  }
  if (!query) return byName;
  return [...byName.toSorted((a, b) => a.name.length - b.name.length), ...byWord];
}
