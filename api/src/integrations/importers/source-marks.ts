import { escapeHtml } from './escape-html';

// The marks in rich text that the pipeline resolves; `source.ts` describes them.

export function mentionMark(id: string, name: string): string {
  return `<span data-source-person="${escapeHtml(id)}">@${escapeHtml(name)}</span>`;
}

export function issueMark(reference: string, labelHtml: string, address?: string): string {
  const href = address ? ` href="${escapeHtml(address)}"` : '';
  return `<a data-source-issue="${escapeHtml(reference)}"${href}>${labelHtml}</a>`;
}

export function attachmentMark(reference: string, labelHtml = escapeHtml(reference)): string {
  return `<a data-source-attachment="${escapeHtml(reference)}">${labelHtml}</a>`;
}

export function imageMark(reference: string, alt: string): string {
  return `<img data-source-attachment="${escapeHtml(reference)}" alt="${escapeHtml(alt)}">`;
}
