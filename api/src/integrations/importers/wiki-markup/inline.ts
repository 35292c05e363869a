import { escapeHtml } from '../escape-html';
import { EmphasisWriter, flanksOf } from './emphasis';
import { anchor, renderBracketed, renderImage, trimUrl } from './references';

interface Context {
  inCode: boolean;
  inLink: boolean;
}

// Every alternative is bounded or stops at its own opening character, which keeps scanning linear.
const TOKEN = new RegExp(
  [
    /(?<path>(?<!\w)[A-Z]:\\[^\s{}|[\]]*(?<!\\))/,
    /(?<lineBreak>(?<!\\)\\\\(?=\s|$))/,
    /\\(?<escaped>[-*_+^~?{}[\]|!#()])/,
    /(?<dropped>\{color(?::[^{}\s]{0,40})?\}|\{\{\}\}(?!\}))/,
    /\{(?<braced>[*_+^~-])\}/,
    /\{\{(?<code>(?:(?!\{\{)[^]){1,1000}?)\}\}(?!\})/,
    /\[(?<bracketed>(?:\\[^]|[^[\]\\]|\[[^[\]]*\]){1,2000})\]/,
    /!(?<image>[^\s!][^!]{0,1000})!/,
    /(?<![a-z\d])(?<url>(?:https?:\/\/|mailto:)[^\s<>"{}|[\]\\`]+)/,
    /(?<mark>[*_+-])/,
  ]
    .map((alternative) => alternative.source)
    .join('|'),
  'g',
);

const STACK_TRACE = /^(?:at [\w$.<>/]+ ?\(|Caused by: |File ".*", line \d|#\d+ +0x)/;

/** Renders emphasis, monospace and references. As in Jira, none of them spans lines. */
export function renderInline(text: string): string {
  const lines = text.split('\n').map((line) => renderLine(line, { inCode: false, inLink: false }));
  return lines.filter((line) => line.trim() !== '').join('<br>');
}

function renderLine(line: string, context: Context): string {
  const writer = new EmphasisWriter();
  const takesBareMarks = !context.inCode && !STACK_TRACE.test(line);
  let position = 0;
  for (let match = nextToken(line, 0); match; match = nextToken(line, position)) {
    writer.write(escapeHtml(line.slice(position, match.index)));
    position = match.index + match[0].length;
    const { mark, braced, url } = match.groups ?? {};
    if (mark) {
      if (takesBareMarks) writer.writeMark(mark, flanksOf(line, match.index));
      else writer.write(mark);
    } else if (braced) {
      // Superscript and subscript have no tag here, so their marks stay visible.
      if ('^~'.includes(braced)) writer.write(braced);
      else writer.writeMark(braced, { canOpen: true, canClose: true });
    } else if (url) {
      const address = trimUrl(url, writer.openMarks());
      const canLink = !context.inLink && /:\/*[^/]/.test(address);
      writer.write(canLink ? anchor(address) : escapeHtml(address));
      position = match.index + address.length;
    } else {
      const html = renderToken(match, context);
      // What only looked like a reference may still hold markup after its first character.
      if (html === undefined) position = match.index + 1;
      writer.write(html ?? line.charAt(match.index));
    }
  }
  writer.write(escapeHtml(line.slice(position)));
  return writer.html();
}

function nextToken(line: string, from: number): RegExpExecArray | null {
  TOKEN.lastIndex = from;
  return TOKEN.exec(line);
}

function renderToken(match: RegExpExecArray, context: Context): string | undefined {
  const { path, lineBreak, escaped, dropped, code, bracketed, image } = match.groups ?? {};
  if (dropped) return '';
  if (lineBreak && !context.inCode) {
    // The end of the line breaks it already.
    return match.index + lineBreak.length === match.input.length ? '' : '<br>';
  }
  if (code && !context.inCode) {
    // Jira's editor pads monospace with empty braces: {{{}text{}}}
    const content = code.replace(/^\{\}(?=.)|(?<=.)\{\}$/g, '');
    return `<code>${renderLine(content, { ...context, inCode: true })}</code>`;
  }
  // In monospace, only an address is a link: [A-1] and [~a] are code.
  if (bracketed && !context.inLink && (!context.inCode || bracketed.includes('://'))) {
    return renderBracketed(bracketed, (label) => renderLine(label, { ...context, inLink: true }));
  }
  if (image && !context.inCode) return renderImage(image, context.inLink);
  const literal = path ?? escaped;
  return literal && escapeHtml(literal);
}
