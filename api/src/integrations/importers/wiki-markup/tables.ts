// Escapes, links, monospace and images are matched only so that their bars do not split a cell.
const SEPARATOR = /\\.|\[[^[\]\n]*\]|\{\{[^{}\n]*\}\}|![^\s!|]+\|[^!|\n]*!|(\|\|?)/g;

/** The lines of the row that starts at `start`: a cell's text can continue on further lines. */
export function readTableRow(
  lines: string[],
  start: number,
  isInTable: boolean,
): string[] | undefined {
  const first = lines[start] ?? '';
  if (!first.startsWith('|') || !/[^|]/.test(first)) return undefined;
  for (let end = start; ; end += 1) {
    if (lines[end]?.endsWith('|')) return lines.slice(start, end + 1);
    const next = lines[end + 1];
    if (!next || (next.startsWith('|') && next !== '|')) break;
  }
  // Without a closing bar, a line may instead be part of a drawn tree: |  +- child
  return isInTable || /^\|(?:\||\s?\w[^|]*\|)/.test(first) ? [first] : undefined;
}

export function renderTable(rows: string[], renderContent: (text: string) => string): string {
  const html = rows.map((row) => `<tr>${renderCells(row, renderContent)}</tr>`);
  return `<table>${html.join('')}</table>`;
}

function renderCells(row: string, renderContent: (text: string) => string): string {
  const separators = [...row.matchAll(SEPARATOR)].filter((match) => match[1]);
  return separators
    .map((separator, index) => {
      const next = separators[index + 1];
      const text = row.slice(separator.index + separator[0].length, next?.index);
      if (!next && text === '') return '';
      const tag = separator[0] === '||' ? 'th' : 'td';
      return `<${tag}>${renderContent(text) || '<p></p>'}</${tag}>`;
    })
    .join('');
}
