import { htmlFromMarkdown } from '@slipway/shared-types/editor/from-markdown';
import { decodeHTML } from 'entities';
import { removeControlCharacters } from '../control-characters';
import { escapeHtml } from '../escape-html';
import type { SourcePerson } from '../source';
import { issueMark, mentionMark } from '../source-marks';

/** What a source knows about the things that its text refers to. Each answers undefined for others. */
export interface MarkdownReferences {
  /** `kim` for @kim. */
  personNamed?(handle: string): SourcePerson | undefined;
  /** The person whose profile a link leads to. */
  personAt?(address: string): SourcePerson | undefined;
  /** The id or name of the attachment that an image or a link leads to. */
  attachmentAt?(address: string): string | undefined;
  /** The `external_id` or `key` of the issue that a link leads to. */
  issueAt?(address: string): string | undefined;
  /** 12 for #12. */
  issueNumbered?(number: number): { reference: string; address?: string } | undefined;
}

// Longer text is a pasted log, and converting it would stall the server.
const LONGEST_CONVERTED = 100_000;

/** The parser takes far longer to start than such a line to read, and checklists are full of them. */
const PLAIN_LINE = /^(?!.*www\.)(?:\p{L}[\p{L}\p{N} ,.;'?!()-]*)?$/iu;

const TAG = /(<\/?[a-z][^<>]*>)/i;
const BLOCK_TAG =
  /^<\/?(?:p|br|hr|h\d|[uod]l|li|d[td]|blockquote|pre|table|t(?:head|body|foot|[rhd])|div|details|summary|section)\b/i;
const LINK = /<a href="([^"]*)"[^<>]*>[^<]*<\/a>/g;
const HANDLE_OR_NUMBER = /(?<![\w&/@.-])(?:@(\w(?:[\w.-]{0,60}\w)?)|#(\d{1,9}))(?![\w@/])/g;

/**
 * Converts the Markdown of Linear, Trello and GitHub, where a line break is one, and marks what it
 * refers to. The result is not safe until the pipeline has cleaned it.
 */
export function markdownToHtml(markdown: string, references: MarkdownReferences = {}): string {
  const text = removeControlCharacters(markdown);
  if (text.length > LONGEST_CONVERTED) return `<pre><code>${escapeHtml(text)}</code></pre>`;
  if (PLAIN_LINE.test(text)) return text && `<p>${text.trimEnd()}</p>`;
  const html = htmlFromMarkdown(text).replace(LINK, (link, address: string) => {
    const person = references.personAt?.(decodeHTML(address));
    return person ? mentionMark(person.id, person.name) : link;
  });

  // Text and tags alternate.
  const parts = html.trim().split(TAG);
  const inside = new Set<string>();
  const marked = parts.map((part, index) => {
    if (index % 2 === 1) {
      const [, slash, name] = /^<(\/?)(pre|code|a|span)\b/i.exec(part) ?? [];
      if (name) inside[slash ? 'delete' : 'add'](name.toLowerCase());
      return markAddress(part, references);
    }
    if (inside.has('pre')) return part;
    const lines = breakLines(part, parts[index - 1], parts[index + 1]);
    return inside.size > 0 ? lines : markWords(lines, references);
  });
  return marked.join('');
}

/** Line ends beside a block's tag are only the layout of the HTML. */
function breakLines(text: string, tagBefore = '<p>', tagAfter = '<p>'): string {
  const start = BLOCK_TAG.test(tagBefore) ? text.trimStart() : text;
  const whole = BLOCK_TAG.test(tagAfter) ? start.trimEnd() : start;
  return whole.replaceAll('\n', '<br>');
}

function markAddress(tag: string, references: MarkdownReferences): string {
  const [, name, written] = /^<(a|img)\b[^]*?\s(?:href|src)="([^"]*)"/i.exec(tag) ?? [];
  if (!name || !written) return tag;
  const address = decodeHTML(written);
  const withMark = (kind: string, reference: string): string =>
    `<${name} data-source-${kind}="${escapeHtml(reference)}"${tag.slice(name.length + 1)}`;
  const attachment = references.attachmentAt?.(address);
  if (attachment) return withMark('attachment', attachment);
  const issue = name === 'a' && references.issueAt?.(address);
  return issue ? withMark('issue', issue) : tag;
}

function markWords(html: string, references: MarkdownReferences): string {
  return html.replace(HANDLE_OR_NUMBER, (word, handle?: string, number?: string) => {
    const person = handle && references.personNamed?.(handle);
    if (person) return mentionMark(person.id, person.name);
    const issue = number && references.issueNumbered?.(Number(number));
    return issue ? issueMark(issue.reference, word, issue.address) : word;
  });
}
