import { removeControlCharacters } from '../control-characters';
import { escapeHtml } from '../escape-html';
import { renderBlocks } from './blocks';
import { EmbeddedBlocks } from './embedded-blocks';
import { embedMacros } from './macros';

// Six times Jira's own limit. Longer text is a pasted log, and converting it would stall the server.
const LONGEST_CONVERTED = 200_000;

/**
 * Converts Jira wiki markup to HTML in linear time. All text is escaped, and whatever is not
 * clearly markup stays as it was typed.
 */
export function wikiToHtml(markup: string): string {
  // Removing control characters also keeps the text from forging an embedded block's marker.
  const text = removeControlCharacters(markup);
  if (text.length > LONGEST_CONVERTED) return `<pre><code>${escapeHtml(text)}</code></pre>`;
  const embedded = new EmbeddedBlocks();
  return renderBlocks(embedMacros(text, embedded), embedded);
}
