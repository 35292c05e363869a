import { decodeHTML } from 'entities';
import { removeControlCharacters } from '../control-characters';
import { escapeHtml } from '../escape-html';
import { mentionMark } from '../source-marks';
import { renderBlocks } from './blocks';
import { EmbeddedBlocks } from './embedded-blocks';
import { embedMacros } from './macros';

// Six times Jira's own limit. Longer text is a pasted log, and converting it would stall the server.
const LONGEST_CONVERTED = 200_000;

const MENTION = /<span data-source-person="([^"]*)">[^<]*<\/span>/g;

/**
 * Converts Jira wiki markup to HTML in linear time. All text is escaped, and whatever is not
 * clearly markup stays as it was typed. Markup mentions people by id, which `nameOf` names.
 */
export function wikiToHtml(markup: string, nameOf?: (id: string) => string | undefined): string {
  // Removing control characters also keeps the text from forging an embedded block's marker.
  const text = removeControlCharacters(markup);
  if (text.length > LONGEST_CONVERTED) return `<pre><code>${escapeHtml(text)}</code></pre>`;
  const embedded = new EmbeddedBlocks();
  const html = renderBlocks(embedMacros(text, embedded), embedded);
  return html.replace(MENTION, (mention, escapedId: string) => {
    const id = decodeHTML(escapedId);
    const name = nameOf?.(id);
    return name ? mentionMark(id, name) : mention;
  });
}
