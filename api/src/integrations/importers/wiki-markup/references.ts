import { escapeHtml } from '../escape-html';

const SAFE_URL = /^(?:https?:\/\/|mailto:)\S+$/i;
const LINK_APPEARANCE = /^smart-(?:link|card|embed)$/;

export function anchor(url: string, labelHtml = escapeHtml(url)): string {
  return `<a href="${escapeHtml(url)}">${labelHtml}</a>`;
}

/** Renders what stands between square brackets; undefined for plain text such as [INFO]. */
export function renderBracketed(
  content: string,
  renderLabel: (label: string) => string,
): string | undefined {
  const mention = /^~(?:accountid:)?([^\s|/]+)$/.exec(content);
  if (mention) return escapeHtml(`@${mention[1]}`);

  const parts = content.split('|').map((part) => part.trim());
  const label = parts.length > 1 ? (parts.shift() ?? '') : '';
  const [target = '', ...extras] = parts;
  const tooltip = extras.filter((extra) => !LINK_APPEARANCE.test(extra)).join(' ');
  const suffix = tooltip && escapeHtml(` (${tooltip})`);

  if (SAFE_URL.test(target)) {
    return anchor(target, (label !== target && renderLabel(label)) || undefined) + suffix;
  }
  // A file name has an extension; [^a-z] is a regular expression.
  if (/^\^.*\w\.\w+$/.test(target)) {
    const attachment = escapeHtml(`[attachment: ${target.slice(1)}]`);
    return (label && `${renderLabel(label)} `) + attachment + suffix;
  }
  return undefined;
}

/** Renders `name|options` from between exclamation marks. The file itself is not in the export. */
export function renderImage(content: string, canLink: boolean): string | undefined {
  const [source = '', ...options] = content.split('|');
  const isUrl = SAFE_URL.test(source);
  const isFile = /\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|heic|mp4|mov|webm)(?: \([\w-]+\))?$/i;
  if (!isUrl && !isFile.test(source)) return undefined;
  const settings = options.join('|');
  if (settings && !/^\s*(?:thumbnail|\w+=)/.test(settings)) return undefined;

  const alt = /\balt="([^"]*)"/.exec(settings)?.[1];
  const caption = alt && alt !== source ? escapeHtml(` (${alt})`) : '';
  return `[image: ${isUrl && canLink ? anchor(source) : escapeHtml(source)}${caption}]`;
}

/** Drops the punctuation of the sentence, or the closing marks of emphasis, from a bare URL. */
export function trimUrl(candidate: string, openMarks: string): string {
  let surplusParentheses = candidate.split(')').length - candidate.split('(').length;
  let end = candidate.length;
  for (; end > 0; end -= 1) {
    const last = candidate.charAt(end - 1);
    if (last === ')' && surplusParentheses > 0) surplusParentheses -= 1;
    else if (!`.,;:!?'*${openMarks}`.includes(last)) break;
  }
  return candidate.slice(0, end);
}
