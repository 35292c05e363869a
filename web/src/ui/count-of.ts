/** '1 change', '2,503 changes'. For nouns whose plural adds an s. */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
