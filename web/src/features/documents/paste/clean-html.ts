import { all, rename, styleOf, unwrap, wrapContent } from './elements';
import { rebuildLists } from './office-lists';

const OFFICE =
  /urn:schemas-microsoft-com:office|class=["']?Mso|mso-list|docs-internal-guid|LibreOffice|OpenOffice|google-sheets|data-sheets/;
const BLOCKS = 'p, div, ul, ol, table, pre, blockquote, h1, h2, h3, h4, h5, h6';
const FIXED_WIDTH = /font-family:\s*["']?(?:Courier|Consolas|Menlo|[\w ]+ Mono\b|monospace)/i;
const LANGUAGE = /(?:^|\s)(?:language|lang|highlight-source)-([\w+#]+)/;

/** Spreadsheets say in a style sheet which cells are bold or italic. */
function inlineCellStyles(page: Document): void {
  const sheet = all(page, 'style').map((style) => style.textContent);
  const rules = sheet.join('\n').matchAll(/\.((?:xl|font)\d+)\s*\{([^}]*)\}/g);
  const styles = new Map([...rules].map(([, name, rule]) => [name, rule]));
  for (const element of all(page.body, 'td[class], font[class]')) {
    const style = styles.get(element.className)?.match(/font-(?:weight|style):[^;]+/g);
    if (style) element.setAttribute('style', [...style, styleOf(element)].join(';'));
  }
}

function tidyOfficeText(body: HTMLElement): void {
  // Google Docs wraps all that is copied in a <b> that is not bold.
  for (const wrapper of all(body, 'b[id^=docs-internal-guid]')) unwrap(wrapper);
  for (const title of all(body, 'p.MsoTitle')) rename(title, 'h1');
  for (const quote of all(body, 'p.MsoQuote, p.MsoIntenseQuote')) rename(quote, 'blockquote');
  for (const span of all(body, 'span[style]')) {
    const style = styleOf(span);
    if (/mso-list:\s*Ignore/i.test(style)) span.textContent = `${span.textContent.trim()} `;
    else if (/mso-highlight/.test(style)) wrapContent(span, 'mark');
    else if (FIXED_WIDTH.test(style) && span.textContent.trim() && !span.closest('pre')) {
      wrapContent(span, 'code');
    }
  }
  // LibreOffice writes each line of code as a block.
  for (const line of all(body, 'pre + pre')) {
    line.previousElementSibling?.append('\n', ...line.childNodes);
    line.remove();
  }
  // These only make room, which blocks here bring with them.
  for (const paragraph of all(body, 'p')) {
    if (!paragraph.textContent.trim() && !paragraph.querySelector('img')) paragraph.remove();
  }
  for (const gap of all(body, 'br')) {
    const holder = gap.parentElement;
    const isInEmptyCell = holder?.tagName === 'TD' && !holder.textContent.trim();
    const isBetweenBlocks = holder === body && body.querySelector(BLOCKS);
    if (isInEmptyCell || isBetweenBlocks) gap.remove();
  }
}

function tidyTables(body: HTMLElement): void {
  // Widths that suited another page would not suit this one.
  for (const column of all(body, 'colgroup, col')) column.remove();
  for (const caption of all(body, 'table > caption')) {
    caption.parentElement?.before(caption);
    rename(caption, 'p');
  }
  // One cell of a spreadsheet is a value, and one around a whole text is layout.
  for (const table of all(body, 'table')) {
    const [cell, ...others] = all(table, 'td, th');
    if (cell && others.length === 0) table.replaceWith(...cell.childNodes);
  }
}

function nameLanguages(body: HTMLElement): void {
  for (const block of all(body, 'pre')) {
    const holders = [block.querySelector('code'), block, block.parentElement];
    const name = LANGUAGE.exec(holders.map((holder) => holder?.className).join(' '))?.[1];
    if (name) wrapContent(block, 'code').className = `language-${name}`;
  }
}

/** A heading's weight and a link's underline are their look, and no marks of their own. */
function dropInheritedLooks(body: HTMLElement): void {
  for (const element of all(body, 'h1, h2, h3, h4, h5, h6, th')) {
    for (const part of [element, ...all(element, 'span')]) part.style.removeProperty('font-weight');
  }
  for (const link of all(body, 'a[href]')) {
    for (const underline of all(link, 'u')) unwrap(underline);
    if (link.parentElement?.tagName === 'U') unwrap(link.parentElement);
    for (const part of [link, ...all(link, 'span')]) part.style.removeProperty('text-decoration');
  }
}

/** Rewrites what web pages and office programs copy into HTML whose structure the schema reads. */
export function cleanPastedHtml(html: string): string {
  // Copied from an editor such as this one.
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  const { body } = page;
  inlineCellStyles(page);
  for (const extra of all(body, 'style, script, meta, link, title, button, svg')) extra.remove();
  for (const heading of all(body, 'p[role=heading][aria-level]')) {
    const level = heading.getAttribute('aria-level') ?? '';
    if (/^[1-6]$/.test(level)) rename(heading, `h${level}`);
  }
  rebuildLists(body);
  if (OFFICE.test(html)) tidyOfficeText(body);
  tidyTables(body);
  nameLanguages(body);
  dropInheritedLooks(body);
  return body.innerHTML;
}
