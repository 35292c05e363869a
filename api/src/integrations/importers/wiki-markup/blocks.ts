import type { EmbeddedBlocks } from './embedded-blocks';
import { renderInline } from './inline';
import { readListItem, renderList, type ListItem } from './lists';
import { readTableRow, renderTable } from './tables';

const HEADING = /^h([1-6])\.(?:\s+|$)(.*)$/;
const QUOTE = /^bq\.\s+(.*)$/;
const RULE = /^-{4,}$/;

/** Renders the line-based markup: headings, quotes, rules, lists, tables and paragraphs. */
export function renderBlocks(text: string, embedded: EmbeddedBlocks): string {
  const lines = text.split('\n').map((line) => line.trim());
  const wrap = (tag: string, content: string): string =>
    embedded.expand(content, (part) => {
      const html = renderInline(part.trim());
      return html && `<${tag}>${html}</${tag}>`;
    });
  const paragraphs = (content: string): string => wrap('p', content);

  const output: string[] = [];
  let paragraph: string[] = [];
  let items: ListItem[] = [];
  let rows: string[] = [];
  // At most one of the three is in progress.
  const finishBlock = (): void => {
    if (paragraph.length > 0) output.push(paragraphs(paragraph.join('\n')));
    if (items.length > 0) output.push(renderList(items, paragraphs));
    if (rows.length > 0) output.push(renderTable(rows, paragraphs));
    paragraph = [];
    items = [];
    rows = [];
  };
  const singleLineBlock = (line: string): string | undefined => {
    if (line === '') return '';
    if (RULE.test(line)) return '<hr>';
    const heading = HEADING.exec(line);
    if (heading) return wrap(`h${heading[1]}`, heading[2] ?? '');
    const quote = QUOTE.exec(line);
    return quote ? `<blockquote>${paragraphs(quote[1] ?? '')}</blockquote>` : undefined;
  };

  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const html = singleLineBlock(line);
    const item = readListItem(line, items.length > 0);
    const row = readTableRow(lines, index, rows.length > 0);
    if (html !== undefined) {
      finishBlock();
      output.push(html);
    } else if (item) {
      if (items.length === 0) finishBlock();
      items.push(item);
    } else if (row) {
      if (rows.length === 0) finishBlock();
      rows.push(row.join('\n'));
      index += row.length - 1;
    } else {
      if (rows.length > 0) finishBlock();
      (items.at(-1)?.lines ?? paragraph).push(line);
    }
  }
  finishBlock();
  return output.join('');
}
