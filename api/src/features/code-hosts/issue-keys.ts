const MOST_KEYS = 50;

/** Looks ahead only, so that "2-eng-12" gives its last two parts as well. */
const KEY = /(?<![\p{L}\p{N}])(?=([\p{L}\p{N}]{1,12}-[1-9]\d{0,8})(?![\p{L}\p{N}]))/gu;
/** The word, and the list that follows it. */
const CLOSING =
  /\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)):? {1,3}([^\s,]+(?:(?:,? and |, ?)[^\s,]*-\d+)*)/giu;

/** Whatever looks like an issue's key, in upper case. */
export function keysIn(text: string): string[] {
  const keys = [...text.matchAll(KEY)].map(([, key = '']) => key.toUpperCase());
  return [...new Set(keys)].slice(0, MOST_KEYS);
}

/** The keys that follow a word such as "fixes". */
export function closedKeysIn(text: string): string[] {
  return keysIn([...text.matchAll(CLOSING)].map(([, list]) => list).join(' '));
}
