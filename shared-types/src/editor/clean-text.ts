import { formatHtml, parseHtml } from './html';
import { mentionText } from './mention';

export interface CleanText {
  html: string;
  /** One line for each block. */
  plain: string;
}

/** A text that is no shared document, such as a comment, with only what the schema allows. */
export function cleanText(html: string): CleanText {
  const body = parseHtml(html);
  const plain = body.textBetween(0, body.content.size, '\n', ({ type, attrs }) =>
    type.name === 'mention' ? mentionText(attrs['label']) : '\n',
  );
  return { html: formatHtml(body), plain: plain.trim() };
}
