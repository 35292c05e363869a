import { removeControlCharacters } from './control-characters';
import { escapeHtml } from './escape-html';
import { anchor, trimUrl } from './wiki-markup/references';

/** Text without markup: blank lines part paragraphs, and addresses become links. */
export function plainToHtml(text: string): string {
  return removeControlCharacters(text)
    .split(/\n[ \t]*\n/)
    .map((paragraph) => paragraph.replace(/^\n+/, '').trimEnd())
    .filter(Boolean)
    .map((paragraph) => `<p>${withLinks(paragraph).replaceAll('\n', '<br>')}</p>`)
    .join('');
}

function withLinks(text: string): string {
  const parts = text.split(/(https?:\/\/\w[^\s<>"]*)/).map((part, index) => {
    if (index % 2 === 0) return escapeHtml(part);
    const address = trimUrl(part, '');
    return anchor(address) + escapeHtml(part.slice(address.length));
  });
  return parts.join('');
}
