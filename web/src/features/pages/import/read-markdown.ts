import { LIMITS, Refusal } from '@slipway/shared-types';
import { htmlFromMarkdown } from '@slipway/shared-types/editor/from-markdown';
import { formatSize } from '../../attachments/file-kinds';

export const MARKDOWN_ENDING = /\.(md|markdown|mdown|mkdn?|mdx|txt|text)$/i;

const FRONT_MATTER =
  /^(?:---[ \t]*\n(?=(?:#.*\n|\n)*[\w"'][^\n:]*:(?:\s))([^]*?)\n(?:---|\.\.\.)|\+\+\+[ \t]*\n([^]*?)\n\+\+\+)[ \t]*(?:\n|$)/;
/** Only a title on one line: one that is folded over several stays with the other fields. */
const TITLE_FIELD =
  /^title[ \t]*[:=][ \t]*(?:"((?:[^"\\\n]|\\["\\])*)"|'((?:[^'\n]|'')*)'|([^\s"'>|[{#].*?))(?:[ \t]+#.*)?[ \t]*(?:\n(?![ \t]+\S)|(?![^]))/im;
const LEADING_HEADING = /^\s*<h1>([^]*?)<\/h1>\n?/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

export interface ReadPage {
  name: string;
  html: string;
}

/** Undoes the escapes that the Markdown parser writes. */
export function unescaped(html: string): string {
  return html.replaceAll(/&(amp|lt|gt|quot);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}

export function demandFits(size: number): void {
  if (size <= LIMITS.documentBytes) return;
  const most = formatSize(LIMITS.documentBytes);
  throw new Refusal('too_large', `It is too large: a page holds at most ${most}. Split it first.`);
}

/** Without a byte order mark, UTF-16 shows in the zero bytes beside its spaces and line ends. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const blanks = [...bytes.subarray(0, 4096).entries()].filter(([, byte]) =>
    [10, 32].includes(byte),
  );
  const isWideAt = (side: number): boolean =>
    blanks.filter(([at]) => at % 2 === side && bytes[at ^ 1] === 0).length > blanks.length / 2;
  if (isWideAt(0)) return 'utf-16le';
  return isWideAt(1) ? 'utf-16be' : undefined;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(wideEncodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // A few damaged bytes among well-formed ones do not make a file Windows-1252.
    const lenient = new TextDecoder().decode(bytes);
    const damaged = lenient.split('\ufffd').length - 1;
    const isMostlyWhole = lenient.replaceAll(/[\p{ASCII}\ufffd]/gu, '').length > damaged;
    return isMostlyWhole ? lenient : new TextDecoder('windows-1252').decode(bytes);
  }
}

function textOf(bytes: Uint8Array): string {
  const decoded = decode(bytes);
  // oxlint-disable-next-line no-control-regex -- text holds only a stray one of these
  const text = decoded.replaceAll(/[\0-\x06\x0e-\x19]/g, '');
  if (decoded.length - text.length > Math.max(1, decoded.length / 100)) {
    throw new Refusal('invalid', 'It is a binary file, not text. Save it as Markdown first.');
  }
  if (!text.trim()) throw new Refusal('invalid', 'It is empty.');
  return text.replaceAll(/\r\n?/g, '\n');
}

function splitFrontMatter(text: string): { title?: string; fields: string; body: string } {
  const [whole = '', yaml, toml] = FRONT_MATTER.exec(text.replace(/^\n+/, '')) ?? [];
  if (!whole) return { fields: '', body: text };
  const matter = yaml ?? toml ?? '';
  const [line = '', double, single, plain] = TITLE_FIELD.exec(matter) ?? [];
  const title = (
    double?.replaceAll(/\\(.)/g, '$1') ??
    single?.replaceAll("''", "'") ??
    plain
  )?.trim();
  const isWhole = (title?.length ?? 0) <= LIMITS.name;
  const rest = (isWhole ? matter.replace(line, '') : matter).trim();
  const code = rest.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return {
    title,
    fields: code && `<pre><code class="language-${yaml ? 'yaml' : 'toml'}">${code}</code></pre>\n`,
    body: text.slice(text.indexOf(whole) + whole.length),
  };
}

/** A Markdown file as a page. Throws a `Refusal` that names the cause if it cannot be one. */
export function readMarkdown(fileName: string, bytes: Uint8Array): ReadPage {
  demandFits(bytes.length);
  const { title, fields, body } = splitFrontMatter(textOf(bytes));
  const html = htmlFromMarkdown(body);
  const [heading = '', inside = ''] = LEADING_HEADING.exec(html) ?? [];
  const words = unescaped(inside.replaceAll(/<[^>]*>/g, ''))
    .replaceAll(/\s+/g, ' ')
    .trim();
  const name = (title || words || fileName.replace(MARKDOWN_ENDING, ''))
    .slice(0, LIMITS.name)
    .replace(/\p{Surrogate}$/u, '')
    .trim();
  // The heading goes only if the title says all that it does.
  const isTitle = words === name && !/<(a|img)\b/i.test(inside);
  return { name, html: fields + (isTitle ? html.slice(heading.length) : html) };
}
