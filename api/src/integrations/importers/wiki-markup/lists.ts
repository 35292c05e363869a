export interface ListItem {
  /** One character for each level: `#*` is a bullet inside a numbered item. */
  marker: string;
  lines: string[];
}

const ITEM = /^([*#-]{1,10})\s+(.*)$/;

export function readListItem(line: string, isInList: boolean): ListItem | undefined {
  const [, marker, text] = ITEM.exec(line) ?? [];
  if (!marker || !text) return undefined;
  // Outside a list, "-- note" and "### banner ###" are decoration.
  if (!isInList && marker.length > 1) return undefined;
  return { marker, lines: [text] };
}

export function renderList(items: ListItem[], renderContent: (text: string) => string): string {
  const open: string[] = [];
  let html = '';
  const closeTo = (depth: number): void => {
    while (open.length > depth) html += `</li></${open.pop()}>`;
  };
  for (const { marker, lines } of items) {
    const tag = marker.endsWith('#') ? 'ol' : 'ul';
    // A skipped level would need an empty item to hang from.
    const depth = Math.min(marker.length, open.length + 1);
    closeTo(open[depth - 1] === tag ? depth : depth - 1);
    if (open.length === depth) {
      html += '</li><li>';
    } else {
      open.push(tag);
      html += `<${tag}><li>`;
    }
    html += renderContent(lines.join('\n'));
  }
  closeTo(0);
  return html;
}
