import { foldText } from '@slipway/shared-types/fold-text';

export interface Searchable {
  label: string;
  hint?: string;
  keywords?: readonly string[];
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
