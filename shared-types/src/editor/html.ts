import { getSchema } from '@tiptap/core';
import { DOMParser, DOMSerializer, Fragment, type Node as EditorNode } from '@tiptap/pm/model';
import { Window } from 'happy-dom';
import { tagsIn } from '../html-bounds';
import { documentExtensions } from './schema';

export const documentSchema = getSchema(documentExtensions);

/** A window takes far longer to make than a text to convert, but keeps a little of each one. */
const USES_PER_WINDOW = 500;

let window: Window | undefined;
let uses = 0;

/** Never attached to its document, so that no link, script or frame in it is loaded. */
function looseElement(): HTMLElement {
  if (!window || (uses += 1) > USES_PER_WINDOW) {
    void window?.happyDOM.close();
    window = new Window({
      settings: {
        disableJavaScriptFileLoading: true,
        disableCSSFileLoading: true,
        disableIframePageLoading: true,
        disableComputedStyleRendering: true,
      },
    });
    uses = 0;
  }
  return window.document.createElement('div') as unknown as HTMLElement;
}

/** Ours breaks lines only in code, so each of its spaces was typed. Others' spaces may be layout. */
function isLaidOut(html: string): boolean {
  return html.split('</pre>').some((part) => part.split('<pre')[0]?.includes('\n'));
}

/** happy-dom repeats the text before a `-->` that ends no comment, as a diagram's arrows do. */
function withArrowsEscaped(html: string): string {
  return html.replaceAll(/<!--[^]*?(?:--!?>|$)|(--!?)>/g, (whole, shaft?: string) =>
    shaft ? `${shaft}&gt;` : whole,
  );
}

/** happy-dom takes some 10 KB for each element, so a long text goes through it a part at a time. */
const ELEMENTS_AT_ONCE = 1000;
const BLOCKS_AT_ONCE = 200;
const BLOCK = /^(p|h\d|ul|ol|pre|table|blockquote|details|div)$/;

function partsOf(html: string): string[] {
  const parts: string[] = [];
  let [start, elements] = [0, 0];
  for (const { name, isEnd, depth, end } of tagsIn(html)) {
    if (!isEnd) elements += 1;
    else if (depth === 0 && elements >= ELEMENTS_AT_ONCE && BLOCK.test(name)) {
      parts.push(html.slice(start, end));
      [start, elements] = [end, 0];
    }
  }
  const rest = html.slice(start);
  return parts.length > 0 && !rest.trim() ? parts : [...parts, rest];
}

const LARGEST_GROWTH = 2 * 1024 * 1024;

/** One long link around many blocks would be written out again for each of them. */
function demandModestMarks(body: EditorNode, html: string): void {
  let size = 0;
  body.descendants(({ marks }) => {
    for (const value of marks.flatMap(({ attrs }) => Object.values(attrs))) {
      size += typeof value === 'string' ? value.length : 0;
    }
  });
  if (size > html.length + LARGEST_GROWTH) throw new RangeError('The links repeat too often.');
}

/** Keeps only what the schema allows. */
export function parseHtml(html: string): EditorNode {
  const preserveWhitespace = !isLaidOut(html);
  const blocks = partsOf(html).flatMap((part) => {
    const element = looseElement();
    element.innerHTML = withArrowsEscaped(part);
    return DOMParser.fromSchema(documentSchema).parse(element, { preserveWhitespace }).children;
  });
  const body = documentSchema.topNodeType.create(null, blocks);
  demandModestMarks(body, html);
  return body;
}

function formatAtOnce(content: Fragment): string {
  const element = looseElement();
  const options = { document: element.ownerDocument };
  DOMSerializer.fromSchema(documentSchema).serializeFragment(content, options, element);
  return element.innerHTML;
}

export function formatContent(content: Fragment): string {
  if (content.firstChild?.isInline) return formatAtOnce(content);
  const parts: string[] = [];
  for (let at = 0; at < content.childCount; at += BLOCKS_AT_ONCE) {
    parts.push(formatAtOnce(Fragment.fromArray(content.content.slice(at, at + BLOCKS_AT_ONCE))));
  }
  return parts.join('');
}

export function formatHtml(body: EditorNode): string {
  return formatContent(body.content) || '<p></p>';
}
