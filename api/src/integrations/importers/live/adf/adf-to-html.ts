import { issueMark } from '../../source-marks';
import { linkHtml, mentionHtml, textHtml } from '../translation';
import { attributeOf, isLine, plainTextOf, readAdf, type AdfNode } from './adf-node';

export interface AdfContext {
  /** The HTML for an uploaded file, if its attachment is known. */
  media?(node: AdfNode): string | undefined;
  /** The key of the issue that an address leads to. */
  issueAt?(address: string): string | undefined;
}

const INLINE =
  /^(text|hardBreak|mention|emoji|date|status|inlineCard|mediaInline|inlineExtension)$/;

const MARK_TAGS = new Map([
  ['strong', 'strong'],
  ['em', 'em'],
  ['underline', 'u'],
  ['strike', 's'],
  ['code', 'code'],
  ['backgroundColor', 'mark'],
]);

const PLAIN_BLOCKS = new Map([
  ['paragraph', 'p'],
  ['caption', 'p'],
  ['blockquote', 'blockquote'],
  ['bulletList', 'ul'],
  ['decisionList', 'ul'],
  ['listItem', 'li'],
  ['decisionItem', 'li'],
  ['table', 'table'],
  ['tableRow', 'tr'],
]);

const CALLOUTS = new Map([
  ['success', 'tip'],
  ['tip', 'tip'],
  ['note', 'important'],
  ['warning', 'warning'],
  ['error', 'caution'],
]);

function numberAttribute(node: AdfNode, name: string, as = name): string {
  const value = Number(attributeOf(node, name));
  return Number.isSafeInteger(value) && value > 1 ? ` ${as}="${value}"` : '';
}

function card(node: AdfNode, context: AdfContext): string {
  const address = attributeOf(node, 'url');
  const key = context.issueAt?.(address);
  return key ? issueMark(key, textHtml(key), address) : linkHtml(address, textHtml(address));
}

function marked(node: AdfNode, html: string): string {
  return node.marks.reduce((inner, mark) => {
    if (mark.type === 'link') return linkHtml(attributeOf(mark, 'href'), inner);
    const tag = MARK_TAGS.get(mark.type);
    return tag ? `<${tag}>${inner}</${tag}>` : inner;
  }, html);
}

function media(node: AdfNode, context: AdfContext): string {
  const [alt, url] = [attributeOf(node, 'alt'), attributeOf(node, 'url')];
  if (/^https?:\/\/\S+$/i.test(url)) return `<img src="${textHtml(url)}" alt="${textHtml(alt)}">`;
  return context.media?.(node) ?? textHtml(`[attachment${alt && `: ${alt}`}]`);
}

function date(node: AdfNode): string {
  const day = new Date(Number(attributeOf(node, 'timestamp') || Number.NaN));
  return Number.isNaN(day.getTime()) ? '' : day.toISOString().slice(0, 10);
}

/** ADF puts a nested list beside the item that it belongs to; HTML puts it inside. */
function taskList(node: AdfNode, context: AdfContext): string {
  const items: { isDone: boolean; html: string }[] = [];
  for (const child of node.content) {
    const html = adfToHtml(placed(child, node.type), context);
    const last = items.at(-1);
    if (child.type === 'taskList' && last) last.html += html;
    else items.push({ isDone: child.attrs['state'] === 'DONE', html });
  }
  const rows = items.map(
    ({ isDone, html }) =>
      `<li data-type="taskItem" data-checked="${isDone}"><div>${html}</div></li>`,
  );
  return `<ul data-type="taskList">${rows.join('')}</ul>`;
}

function leaf(node: AdfNode, context: AdfContext): string {
  const text = attributeOf(node, 'text');
  switch (node.type) {
    case 'hardBreak':
      return '<br>';
    case 'rule':
      return '<hr>';
    case 'mention':
      return mentionHtml(attributeOf(node, 'id'), text || 'someone');
    case 'status':
      return `<code>${textHtml(text)}</code>`;
    case 'date':
      return date(node);
    case 'inlineCard':
      return card(node, context);
    case 'blockCard':
    case 'embedCard':
      return `<p>${card(node, context)}</p>`;
    case 'media':
      return `<p>${media(node, context)}</p>`;
    case 'mediaInline':
      return media(node, context);
    case 'extension':
    case 'inlineExtension':
      return textHtml(text || `[${attributeOf(node, 'extensionKey') || 'macro'}]`);
    default:
      return textHtml(text || attributeOf(node, 'shortName'));
  }
}

/** An HTML parser may drop the text around a block in a line, or around a stray part of a table. */
function placed(child: AdfNode, parent: string): AdfNode {
  const isCell = /^table(Cell|Header)$/.test(child.type);
  const wrapped = (type: string): AdfNode => ({ ...readAdf({ type }), content: [child] });
  if (parent === 'table') return child.type === 'tableRow' ? child : wrapped('tableRow');
  if (parent === 'tableRow') return isCell ? child : wrapped('tableCell');
  if (isLine(parent) && !INLINE.test(child.type)) {
    return readAdf({ type: 'text', text: plainTextOf(child) });
  }
  return isCell || child.type === 'tableRow' ? { ...child, type: '' } : child;
}

/** All text is escaped. A node of an unknown type gives its text and its children. */
export function adfToHtml(node: AdfNode, context: AdfContext = {}): string {
  if (node.type === 'taskList') return taskList(node, context);
  if (node.type === 'codeBlock') {
    const language = /^[\w+#-]+$/.exec(attributeOf(node, 'language'))?.[0];
    const code = textHtml(plainTextOf(node).replace(/\n$/, ''));
    return `<pre><code${language ? ` class="language-${language}"` : ''}>${code}</code></pre>`;
  }
  const own = node.text ? textHtml(node.text).replaceAll('\n', '<br>') : leaf(node, context);
  const inner =
    own + node.content.map((child) => adfToHtml(placed(child, node.type), context)).join('');

  const tag = PLAIN_BLOCKS.get(node.type);
  if (tag) return `<${tag}>${inner}</${tag}>`;
  switch (node.type) {
    case 'text':
      return marked(node, inner);
    case 'taskItem':
      return `<p>${inner}</p>`;
    case 'heading': {
      const level = /^[1-6]$/.exec(attributeOf(node, 'level'))?.[0] ?? '1';
      return `<h${level}>${inner}</h${level}>`;
    }
    case 'orderedList':
      return `<ol${numberAttribute(node, 'order', 'start')}>${inner}</ol>`;
    case 'tableHeader':
    case 'tableCell': {
      const cell = node.type === 'tableHeader' ? 'th' : 'td';
      const spans = numberAttribute(node, 'colspan') + numberAttribute(node, 'rowspan');
      return `<${cell}${spans}>${inner}</${cell}>`;
    }
    case 'panel': {
      const kind = CALLOUTS.get(attributeOf(node, 'panelType')) ?? 'note';
      return `<blockquote data-type="callout" data-kind="${kind}">${inner}</blockquote>`;
    }
    case 'expand':
    case 'nestedExpand': {
      const summary = `<summary>${textHtml(attributeOf(node, 'title'))}</summary>`;
      return `<details>${summary}<div data-type="detailsContent">${inner}</div></details>`;
    }
    default:
      return inner;
  }
}
