/** At most so many UTF-16 units, without half of a character at the end. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export function firstLine(text: string, most: number): string {
  return shortened(text.trim().split('\n', 1)[0]?.trim() ?? '', most);
}
