import { attributeOf, mediaIn, plainTextOf, readAdf, type AdfNode } from '../adf/adf-node';
import { adfToHtml } from '../adf/adf-to-html';
import { textHtml } from '../translation';
import type { JiraAttachment } from './jira-shapes';

const SHOWN_FILE =
  /<a\b[^>]*\bhref="[^"]*\/attachment\/(?:content\/)?(\d+)[^>]*>.*?<\/a>|<img\b[^>]*\bsrc="[^"]*\/(?:attachment\/(?:content|thumbnail)|attachment|thumbnail)\/(\d+)/gs;

function attachmentHtml({ id, filename, mimeType, content }: JiraAttachment): string {
  const [name, mark] = [textHtml(filename), `data-source-attachment="${textHtml(id)}"`];
  const address = textHtml(content ?? '');
  if (mimeType?.startsWith('image/')) return `<img ${mark} src="${address}" alt="${name}">`;
  return `<a ${mark} href="${address}">${name}</a>`;
}

/**
 * ADF names a file by an id that no attachment has. Jira's own rendering has the attachments' ids
 * in the same order; failing that, the alternative text is usually the file's name.
 */
function attachmentFinder(
  document: AdfNode,
  rendered: string,
  attachments: JiraAttachment[],
): (node: AdfNode) => JiraAttachment | undefined {
  const nodes = mediaIn(document);
  const ids = [...rendered.matchAll(SHOWN_FILE)].map((match) => match[1] ?? match[2]);
  return (node) => {
    const shownId = ids.length === nodes.length ? ids[nodes.indexOf(node)] : undefined;
    const [alt, mediaId] = [attributeOf(node, 'alt'), attributeOf(node, 'id')];
    return (
      attachments.find(({ id }) => id === shownId) ??
      attachments.find(({ filename }) => mediaId && filename.includes(`(${mediaId})`)) ??
      attachments.findLast(({ filename }) => filename === alt)
    );
  };
}

export function cloudHtml(body: unknown, rendered: string, attachments: JiraAttachment[]): string {
  const document = readAdf(body);
  const find = attachmentFinder(document, rendered, attachments);
  return adfToHtml(document, {
    media(node) {
      const attachment = find(node);
      return attachment && attachmentHtml(attachment);
    },
    issueAt: (address) => /^https?:\/\/[^/]+\/browse\/([A-Z][A-Z\d_]*-\d+)$/.exec(address)?.[1],
  });
}

/** Server's text is a string, and Cloud's a document. */
export function jiraPlainText(body: unknown): string {
  return typeof body === 'string' ? body : plainTextOf(readAdf(body)).trim();
}
