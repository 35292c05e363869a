function firstLetter(word: string | undefined): string {
  return word?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? '';
}

/** The first letters of a name's first and last words, or '?' when it has no letters. */
export function initials(name: string): string {
  const words = name.split(/\s+/).filter(firstLetter);
  const last = words.length > 1 ? words.at(-1) : undefined;
  return (firstLetter(words[0]) + firstLetter(last)).toUpperCase() || '?';
}
