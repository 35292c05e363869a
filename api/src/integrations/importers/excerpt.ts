/** Cuts text to `limit` UTF-16 units, ellipsis included, without splitting a surrogate pair. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '');
  return `${kept.trimEnd()}…`;
}

/** A value from the file, fit to appear in a message. */
export function excerpt(value: string): string {
  return `"${shorten(value, 60).replace(/\s+/g, ' ')}"`;
}
