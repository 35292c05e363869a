import { renderBlocks } from './blocks';
import { EmbeddedBlocks } from './embedded-blocks';
import { embedMacros } from './macros';

/**
 * Converts Jira wiki markup to HTML in linear time. All text is escaped, and whatever is not
 * clearly markup stays as it was typed.
 */
export function wikiToHtml(markup: string): string {
  // Removing control characters also keeps the text from forging an embedded block's marker.
  const text = markup
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
  const embedded = new EmbeddedBlocks();
  return renderBlocks(embedMacros(text, embedded), embedded);
}
