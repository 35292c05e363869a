import { escapeHtml } from '../escape-html';
import { renderBlocks } from './blocks';
import type { EmbeddedBlocks } from './embedded-blocks';

interface Container {
  name: string;
  title: string;
  content: string;
}

const MACRO = /(?<![\\$])\{(code|noformat|quote|panel|info|note|warning|tip)(?::([^{}\n\0]*))?\}/gi;
const CALLOUTS: Record<string, string> = {
  info: 'note',
  tip: 'tip',
  note: 'important',
  warning: 'warning',
};
const LANGUAGE = /^[a-z][a-z0-9+#-]{0,19}$/i;
const STYLE_PARAMETER =
  /^(?:border\w+|\w*color|collapse|linenumbers|firstline|theme|nopanel|icon)$/i;

/** Replaces block macros with markers. As in Jira, one that is never closed runs to the end. */
export function embedMacros(text: string, embedded: EmbeddedBlocks): string {
  const root: Container = { name: '', title: '', content: '' };
  // A macro's next tag closes it, so this is never deeper than the number of macro names.
  const open: Container[] = [];
  const append = (content: string): void => {
    (open.at(-1) ?? root).content += content;
  };
  const closeFrom = (depth: number): void => {
    while (open.length > depth) {
      const { name, title, content } = open.pop() ?? root;
      const inner = title + renderBlocks(content, embedded);
      const callout = CALLOUTS[name] ? ` data-type="callout" data-kind="${CALLOUTS[name]}"` : '';
      append(embedded.markerFor(inner && `<blockquote${callout}>${inner}</blockquote>`));
    }
  };

  const macros = new RegExp(MACRO);
  let position = 0;
  for (let match = macros.exec(text); match; match = macros.exec(text)) {
    const isMonospacedWord = text[match.index - 1] === '{' && text[macros.lastIndex] === '}';
    if (isMonospacedWord) continue;
    append(text.slice(position, match.index));
    position = macros.lastIndex;
    const name = (match[1] ?? '').toLowerCase();
    const { language, title } = readParameters(match[2] ?? '', name === 'code');

    if (name === 'code' || name === 'noformat') {
      const closingTag = new RegExp(`\\{${name}\\}`, 'gi');
      closingTag.lastIndex = position;
      const closing = closingTag.exec(text);
      append(embedded.markerFor(title + codeBlock(text.slice(position, closing?.index), language)));
      position = closing ? closingTag.lastIndex : text.length;
      macros.lastIndex = position;
      continue;
    }
    const depth = open.findIndex((container) => container.name === name);
    if (depth !== -1) closeFrom(depth);
    // A tag with parameters always opens.
    if (depth === -1 || match[2]) open.push({ name, title, content: '' });
  }
  append(text.slice(position));
  closeFrom(0);
  return root.content;
}

/** Keeps every parameter that is neither the language nor styling, as a caption. */
function readParameters(parameters: string, isCode: boolean): { language: string; title: string } {
  let language = '';
  const captions: string[] = [];
  for (const parameter of parameters.split('|')) {
    const [, key = '', value = ''] = /^(?:(\w+)=)?(.*)$/.exec(parameter.trim()) ?? [];
    if (isCode && !language && /^(?:lang|language)?$/i.test(key) && LANGUAGE.test(value)) {
      language = value.toLowerCase();
    } else if (!STYLE_PARAMETER.test(key)) {
      captions.push(key.toLowerCase() === 'title' ? value : parameter.trim());
    }
  }
  const caption = captions.join(' ').trim();
  return { language, title: caption && `<p><strong>${escapeHtml(caption)}</strong></p>` };
}

function codeBlock(body: string, language: string): string {
  const code = body.replace(/^[ \t]*\n/, '').trimEnd();
  if (code === '') return '';
  const attribute = language && language !== 'none' ? ` class="language-${language}"` : '';
  return `<pre><code${attribute}>${escapeHtml(code)}</code></pre>`;
}
