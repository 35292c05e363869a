import { LIMITS, QUOTE_CONTEXT, type Quote } from '@slipway/shared-types';
import type { Node as EditorNode } from '@tiptap/pm/model';

export interface TextRange {
  from: number;
  to: number;
}

/** So many characters of a quote and its context must agree, lest a short one go to its like. */
const CONVINCING = 16;

/** A stretch of the plain text, and the node that it comes from. */
interface Piece extends TextRange {
  start: number;
  end: number;
}

function leafText({ type, attrs }: EditorNode): string {
  if (type.name === 'mention') return `@${attrs['label']}`;
  return type.name === 'reference' ? `[${attrs['entity']}]` : ' ';
}

/** Cutting by length may halve an emoji. */
const whole = (text: string): string => text.replaceAll(/\p{Surrogate}/gu, '');

/** A document as plain text, one line for each block, that can tell where each character is. */
export class PlainText {
  private readonly text: string;
  private readonly pieces: Piece[] = [];

  constructor(doc: EditorNode) {
    let text = '';
    doc.descendants((node, from) => {
      if (node.isTextblock && text) text += '\n';
      if (!node.isInline) return;
      const start = text.length;
      text += node.text ?? leafText(node);
      this.pieces.push({ from, to: from + node.nodeSize, start, end: text.length });
    });
    this.text = text;
  }

  /** The quote is empty if the range holds no text. */
  quote({ from, to }: TextRange): Quote {
    const first = this.pieces.find((piece) => piece.to > from);
    const last = this.pieces.findLast((piece) => piece.from < to);
    const start = first ? first.start + Math.max(0, from - first.from) : this.text.length;
    const wholeEnd = last ? last.end - Math.max(0, last.to - to) : 0;
    const quote = whole(this.text.slice(start, Math.min(wholeEnd, start + LIMITS.summary)));
    const end = start + quote.length;
    return {
      quote,
      quote_before: whole(this.text.slice(Math.max(0, start - QUOTE_CONTEXT), start)),
      quote_after: whole(this.text.slice(end, end + QUOTE_CONTEXT)),
    };
  }

  /** The occurrence whose surroundings agree best with the quote's. */
  find({ quote, quote_before: before, quote_after: after }: Quote): TextRange | undefined {
    if (!quote) return undefined;
    const { text } = this;
    const most = before.length + quote.length + after.length;
    let best = { start: -1, score: Math.min(CONVINCING, most) - 1 };
    for (let start = text.indexOf(quote); start >= 0; start = text.indexOf(quote, start + 1)) {
      let [back, ahead] = [0, 0];
      while (back < before.length && text[start - back - 1] === before.at(-back - 1)) back += 1;
      while (ahead < after.length && text[start + quote.length + ahead] === after[ahead])
        ahead += 1;
      const score = back + quote.length + ahead;
      if (score > best.score) best = { start, score };
      if (score === most) break;
    }
    return best.start < 0 ? undefined : this.rangeOf(best.start, best.start + quote.length);
  }

  private rangeOf(start: number, end: number): TextRange | undefined {
    const first = this.pieces.find((piece) => piece.end > start);
    const last = this.pieces.findLast((piece) => piece.start < end);
    if (!first || !last) return undefined;
    const from = Math.min(first.from + Math.max(0, start - first.start), first.to - 1);
    const to = Math.max(last.to - Math.max(0, last.end - end), last.from + 1);
    return from < to ? { from, to } : undefined;
  }
}
