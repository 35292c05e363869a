/** Reduces a name to what identifies it: case, accents, spaces and punctuation do not. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const LONGEST_TERM = 80;

/** Builds a look-up from each meaning's comma-separated spellings. */
export function vocabulary<Meaning extends string>(
  spellings: Record<Meaning, string[]>,
): (name: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const meaning of Object.keys(spellings) as Meaning[]) {
    for (const term of spellings[meaning].flatMap((list) => list.split(','))) {
      meanings.set(fold(term), meaning);
    }
  }
  return (name) => (name.length > LONGEST_TERM ? undefined : meanings.get(fold(name)));
}
