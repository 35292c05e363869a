import { escapeHtml } from '../escape-html';
import { attachmentMark, imageMark, issueMark, mentionMark } from '../source-marks';

const SAFE_URL = /^(?:https?:\/\/|mailto:)\S+$/i;
const ISSUE_KEY = /^[A-Z][A-Z\d_]{1,19}-[1-9]\d{0,8}$/;
const VIDEO = /\.(?:mp4|mov|webm)$/i;
const LINK_APPEARANCE = /^smart-(?:link|card|embed)$/;

export function anchor(url: string, labelHtml = escapeHtml(url)): string {
  return `<a href="${escapeHtml(url)}">${labelHtml}</a>`;
}

/** Renders what stands between square brackets; undefined for plain text such as [INFO]. */
export function renderBracketed(
  content: string,
  renderLabel: (label: string) => string,
): string | undefined {
  const mention = /^~(?:accountid:)?([^\s|/]+)$/.exec(content)?.[1];
  if (mention) return mentionMark(mention, mention);

  const parts = content.split('|').map((part) => part.trim());
  const label = parts.length > 1 ? (parts.shift() ?? '') : '';
  const [target = '', ...extras] = parts;
  const tooltip = extras.filter((extra) => !LINK_APPEARANCE.test(extra)).join(' ');
  const suffix = tooltip && escapeHtml(` (${tooltip})`);

  if (SAFE_URL.test(target)) {
    return anchor(target, (label !== target && renderLabel(label)) || undefined) + suffix;
  }
  if (ISSUE_KEY.test(target)) return issueMark(target, renderLabel(label) || target) + suffix;
  // A file name has an extension; [^a-z] is a regular expression.
  if (/^\^.*\w\.\w+$/.test(target)) {
    return attachmentMark(target.slice(1), renderLabel(label) || undefined) + suffix;
  }
  return undefined;
}

/** Renders `name|options` from between exclamation marks. */
export function renderImage(content: string, isInLink: boolean): string | undefined {
  const [source = '', ...options] = content.split('|');
  const isUrl = SAFE_URL.test(source);
  const isFile = /\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|heic|mp4|mov|webm)(?: \([\w-]+\))?$/i;
  if (!isUrl && !isFile.test(source)) return undefined;
  const settings = options.join('|');
  if (settings && !/^\s*(?:thumbnail|\w+=)/.test(settings)) return undefined;

  const alt = /\balt="([^"]*)"/.exec(settings)?.[1];
  // The editor's images cannot be links, so the link stays and is labelled with the name.
  if (isInLink) return escapeHtml(alt && alt !== source ? `${source} (${alt})` : source);
  if (VIDEO.test(source)) return isUrl ? anchor(source) : attachmentMark(source);
  if (!isUrl) return imageMark(source, alt || source);
  return `<img src="${escapeHtml(source)}" alt="${escapeHtml(alt ?? '')}">`;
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
