const MARK = '\0';

/**
 * Holds finished HTML while a one-line marker stands in its place, so that a code block or a
 * quote can sit inside a list item or a table cell.
 */
export class EmbeddedBlocks {
  private readonly blocks: string[] = [];

  markerFor(html: string): string {
    this.blocks.push(html);
    return `${MARK}${this.blocks.length - 1}${MARK}`;
  }

  /** Puts the blocks back, and renders the text around them with `renderText`. */
  expand(text: string, renderText: (text: string) => string): string {
    return text
      .split(MARK)
      .map((part, index) => (index % 2 === 0 ? renderText(part) : this.blocks[Number(part)]))
      .join('');
  }
}
