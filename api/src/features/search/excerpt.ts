import { foldText } from '@slipway/shared-types';

const BEFORE = 30;
const LENGTH = 140;

function positionOf(term: string, text: string): number {
  for (const { 0: piece, index } of text.matchAll(/\S{1,200}/gu)) {
    const folded = foldText(piece).normalize();
    const inner = folded.indexOf(term);
    if (inner >= 0) return index + Math.min(inner, piece.length);
  }
  return -1;
}

/** The stretch around the first place where one of the texts holds the term. */
export function excerptOf(texts: readonly string[], term: string): string | null {
  for (const text of texts) {
    const position = foldText(text).normalize().includes(term) ? positionOf(term, text) : -1;
    if (position < 0) continue;
    const earliest = Math.max(0, position - BEFORE);
    const space = text.indexOf(' ', earliest);
    const start = earliest > 0 && space >= 0 && space < position ? space + 1 : earliest;
    const stretch = text.slice(start, start + LENGTH).replaceAll(/\p{Surrogate}/gu, '');
    return `${start > 0 ? '…' : ''}${stretch}${start + LENGTH < text.length ? '…' : ''}`;
  }
  return null;
}
