import { escapeHtml } from '../../../integrations/importers/escape-html';
import type { Survey } from '../read/survey';
import { fingerprint } from '../receipts';

/** What the marks of a source's rich text stand for here. */
export interface MarkTargets {
  person(sourceId: string): { id: string | undefined; name: string } | undefined;
  issue(ref: string): string | undefined;
  /** The path of the stored file, if there is one, and otherwise its address in the source. */
  file(ref: string): { path?: string; url: string | null; name: string } | undefined;
}

const MARKED =
  /<(span|a)\b([^<>]*\bdata-source-[^<>]*)>(.*?)<\/\1>|<img\b([^<>]*\bdata-source-[^<>]*)>/gs;
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  '#39': "'",
  '#x27': "'",
};

function attribute(attributes: string, name: string): string | undefined {
  const value = new RegExp(`(?:^|\\s)${name}="([^"]*)"`).exec(attributes)?.[1];
  return value?.replaceAll(
    /&(amp|lt|gt|quot|#39|#x27);/g,
    (whole, entity: string) => ENTITIES[entity] ?? whole,
  );
}

function linkTo(address: string | null | undefined, inner: string): string {
  return address ? `<a href="${escapeHtml(address)}">${inner}</a>` : inner;
}

function image(attributes: string, targets: MarkTargets): string {
  const ref = attribute(attributes, 'data-source-attachment') ?? '';
  const file = targets.file(ref);
  const name = escapeHtml(file?.name ?? ref);
  const alt = escapeHtml(attribute(attributes, 'alt') ?? file?.name ?? ref);
  // The source's address needs its sign-in, so it would show as a broken image.
  if (!file?.path) return linkTo(attribute(attributes, 'src') || file?.url, alt || name);
  const width = Number(attribute(attributes, 'width'));
  return `<img src="${file.path}" alt="${alt}"${width ? ` width="${width}"` : ''}>`;
}

function inline(attributes: string, inner: string, targets: MarkTargets): string {
  const personId = attribute(attributes, 'data-source-person');
  if (personId !== undefined) {
    const person = targets.person(personId);
    const text = person && person.name !== personId ? `@${escapeHtml(person.name)}` : inner;
    return person?.id ? `<span data-type="mention" data-id="${person.id}">${text}</span>` : text;
  }
  const href = attribute(attributes, 'href');
  const issueRef = attribute(attributes, 'data-source-issue');
  if (issueRef !== undefined) {
    const id = targets.issue(issueRef);
    if (!id) return linkTo(href, inner);
    const reference = `<span data-type="reference" data-entity="issue" data-id="${id}">[issue]</span>`;
    const isOwnText = ![issueRef, href].includes(inner) && !/^(\S+-|#)\d+$/.test(inner);
    return isOwnText ? `${inner} ${reference}` : reference;
  }
  const file = targets.file(attribute(attributes, 'data-source-attachment') ?? '');
  return linkTo(file?.path ?? (href || file?.url), inner);
}

/** Turns the marks that `source.ts` describes into mentions, references and stored files. */
export function resolveMarks(html: string, targets: MarkTargets): string {
  if (!html.includes('data-source-')) return html;
  return html.replaceAll(
    MARKED,
    (_whole, _tag, attributes: string, inner: string, ofImage?: string) =>
      ofImage === undefined
        ? inline(attributes, resolveMarks(inner, targets), targets)
        : image(ofImage, targets),
  );
}

/** Changes when a text does, or when an issue of another project that it names has arrived. */
export function versionOf(html: string, { foreignKeys, issueIds }: Survey): string {
  const marks = foreignKeys.size > 0 ? [...html.matchAll(/ data-source-issue="[^"]*"/g)] : [];
  const foreignIds = marks
    .map(([mark]) => attribute(mark, 'data-source-issue') ?? '')
    .flatMap((key) => (foreignKeys.has(key) && issueIds.get(key)) || []);
  return fingerprint(html + foreignIds.join());
}

/** The attachments that a text shows or links to. */
export function filesMarkedIn(html: string): string[] {
  const marks = [...html.matchAll(/ data-source-attachment="[^"]*"/g)];
  return marks.flatMap(([mark]) => attribute(mark, 'data-source-attachment') ?? []);
}
