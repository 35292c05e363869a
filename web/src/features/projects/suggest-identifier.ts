import { foldText } from '@slipway/shared-types/fold-text';

const FROM_ONE_WORD = 3;
const MOST_INITIALS = 4;

/** A short identifier for a project of this name, which none of `taken` has. */
export function suggestIdentifier(name: string, taken: readonly string[]): string {
  const text = foldText(name).normalize().toUpperCase();
  const words = (text.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => Array.from(word));
  const letters =
    words.length > 1
      ? words.slice(0, MOST_INITIALS).map(([initial]) => initial)
      : words.flat().slice(0, FROM_ONE_WORD);
  const stem = letters.join('');
  let identifier = stem;
  for (let number = 2; taken.includes(identifier); number += 1) identifier = `${stem}${number}`;
  return identifier;
}
