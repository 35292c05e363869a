import type { Node as EditorNode } from '@tiptap/pm/model';
import { formatHtml, parseHtml } from './html';
import { mentionText } from './mention';
import { referenceText } from './reference';

export interface CleanText {
  html: string;
  /** One line for each block. */
  plain: string;
}

function leafText({ type, attrs }: EditorNode): string {
  if (type.name === 'mention') return mentionText(attrs['label']);
  if (type.name === 'reference') return referenceText(attrs['entity']);
  if (type.name === 'image') return String(attrs['alt'] || '[image]');
  return type.name === 'file' ? String(attrs['name'] || '[file]') : '\n';
}

/** A text that is no shared document, such as a comment, with only what the schema allows. */
export function cleanText(html: string): CleanText {
  const body = parseHtml(html);
  const plain = body.textBetween(0, body.content.size, '\n', leafText);
  return { html: formatHtml(body), plain: plain.trim() };
}
