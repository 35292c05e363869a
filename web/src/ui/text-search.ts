export interface Searchable {
  label: string;
  hint?: string;
  keywords?: readonly string[];
}

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

/** Text without case or accents, for comparing. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .trim();
}

/** The items that hold every word of the query: exact labels, then prefixes, then the rest. */
export function searchItems<Item extends Searchable>(
  items: readonly Item[],
  query: string,
): readonly Item[] {
  const wanted = foldText(query);
  if (!wanted) return items;
  const words = wanted.split(/\s+/);
  const exact: Item[] = [];
  const prefixed: Item[] = [];
  const others: Item[] = [];
  for (const item of items) {
    const label = foldText(item.label);
    const text = `${label} ${foldText([item.hint, ...(item.keywords ?? [])].join(' '))}`;
    if (label === wanted) exact.push(item);
    else if (label.startsWith(wanted)) prefixed.push(item);
    else if (words.every((word) => text.includes(word))) others.push(item);
  }
  return [...exact, ...prefixed, ...others];
}
