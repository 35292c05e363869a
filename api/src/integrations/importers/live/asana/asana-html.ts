import { decodeHTML } from 'entities';
import { removeControlCharacters } from '../../control-characters';
import { attachmentMark, imageMark, issueMark } from '../../source-marks';
import { linkHtml, mentionHtml, textHtml } from '../translation';

interface Element {
  name: string;
  attributes: Map<string, string>;
  children: Child[];
}
type Child = Element | string;

const TAG = /<(\/?)([a-z][a-z\d]*)((?:\s+[\w:-]+="[^"<]*")*)\s*(\/?)>/g;
const EMPTY_TAGS = new Set(['hr', 'br', 'img']);
const MARKS = new Set(['strong', 'em', 'u', 's', 'code', 'b', 'i']);
const BLOCKS = new Set(['h1', 'h2', 'h3', 'p', 'ul', 'ol', 'blockquote', 'pre', 'hr', 'table']);
const DEEPEST = 60;

/** Asana writes XML. Whatever is not a well-formed tag stays text, and a stray end tag is dropped. */
function parse(xml: string): Child[] {
  const root: Element = { name: '', attributes: new Map(), children: [] };
  const open = [root];
  let done = 0;
  const add = (child: Child): unknown => open.at(-1)?.children.push(child);
  for (const match of xml.matchAll(TAG)) {
    const [tag, isEnd, name = '', written = '', isWhole] = match;
    add(decodeHTML(xml.slice(done, match.index)));
    done = match.index + tag.length;
    if (isEnd) {
      const depth = open.findLastIndex((element) => element.name === name);
      if (depth > 0) open.length = depth;
    } else if (name !== 'body') {
      const pairs = [...written.matchAll(/\s([\w:-]+)="([^"]*)"/g)];
      const attributes = new Map(pairs.map(([, key = '', value = '']) => [key, decodeHTML(value)]));
      const element = { name, attributes, children: [] };
      add(element);
      if (!isWhole && !EMPTY_TAGS.has(name) && open.length < DEEPEST) open.push(element);
    }
  }
  add(decodeHTML(xml.slice(done)));
  return root.children;
}

function plainText(child: Child): string {
  return typeof child === 'string' ? child : child.children.map(plainText).join('');
}

function anchor(element: Element, inner: string): string {
  const [gid, type, href = ''] = ['data-asana-gid', 'data-asana-type', 'href'].map((name) =>
    element.attributes.get(name),
  );
  if (gid && type === 'user') return mentionHtml(gid, plainText(element) || 'someone');
  const label = inner || textHtml(href);
  const address = /^https?:\/\//.test(href) ? href : undefined;
  if (gid && type === 'task') return issueMark(`asana:${gid}`, label, address);
  return gid && type === 'attachment' ? attachmentMark(gid, label) : linkHtml(href, label);
}

function inline(child: Child): string {
  if (typeof child === 'string') return textHtml(child).replaceAll('\n', '<br>');
  const { name, attributes } = child;
  const inner = child.children.map(inline).join('');
  if (name === 'a') return anchor(child, inner);
  if (name === 'br') return '<br>';
  if (name === 'img') {
    const [gid, alt = ''] = [attributes.get('data-asana-gid'), attributes.get('alt')];
    const source = attributes.get('src') ?? '';
    return gid ? imageMark(gid, alt) : linkHtml(source, textHtml(alt || source));
  }
  return MARKS.has(name) ? `<${name}>${inner}</${name}>` : inner;
}

/** The children of a list, a table or a row, where only line ends stand between the parts. */
function parts({ children }: Element, tag: string, render: (part: Element) => string): string {
  return children
    .filter((child) => typeof child !== 'string' || child.trim())
    .map((child) => {
      const isPart = typeof child !== 'string' && (child.name === tag || child.name === 'th');
      const part = isPart ? child : { name: tag, attributes: new Map(), children: [child] };
      return `<${tag}>${render(part)}</${tag}>`;
    })
    .join('');
}

function block(element: Element): string {
  const { name, children } = element;
  const content = (part: Element): string => blocks(part.children);
  if (name === 'hr') return '<hr>';
  if (name === 'pre') return `<pre><code>${textHtml(plainText(element))}</code></pre>`;
  if (name === 'blockquote') return `<blockquote>${content(element)}</blockquote>`;
  if (name === 'ul' || name === 'ol') return `<${name}>${parts(element, 'li', content)}</${name}>`;
  if (name !== 'table') return `<${name}>${children.map(inline).join('')}</${name}>`;
  return `<table>${parts(element, 'tr', (row) => parts(row, 'td', content))}</table>`;
}

/** Asana has no paragraphs: each line becomes one. */
function blocks(children: Child[]): string {
  let [html, line] = ['', ''];
  function endLine(): void {
    if (line.trim()) html += `<p>${line}</p>`;
    line = '';
  }
  for (const child of children) {
    if (typeof child === 'string') {
      for (const [index, text] of child.split('\n').entries()) {
        if (index > 0) endLine();
        line += textHtml(text);
      }
    } else if (BLOCKS.has(child.name)) {
      endLine();
      html += block(child);
    } else line += inline(child);
  }
  endLine();
  return html;
}

/** Converts a task's `html_notes` or a comment's `html_text`. */
export function asanaToHtml(xml: string): string {
  return blocks(parse(removeControlCharacters(xml)));
}
