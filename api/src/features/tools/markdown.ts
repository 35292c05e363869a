import {
  fields,
  Issue,
  issueKey,
  LIMITS,
  Page,
  parseOrRefuse,
  Project,
} from '@slipway/shared-types';
import {
  formatHtml,
  markdownOf,
  parseHtml,
  referencesIn,
  replaceReferences,
} from '@slipway/shared-types/editor';
import { htmlFromMarkdown } from '@slipway/shared-types/editor/from-markdown';
import { escapeUTF8 } from 'entities';
import { EMPTY_HTML } from '../../core/documents/document-stores';
import type { WorkspaceScope } from '../../core/http/scopes';

export const markdown = fields
  .textUpTo(LIMITS.documentBytes)
  .refine(
    (text) => text.split('\n', LIMITS.documentElements + 1).length <= LIMITS.documentElements,
    `can have at most ${LIMITS.documentElements} lines`,
  )
  .describe(
    'Markdown. Links to /person/ID, /issue/ID and /page/ID are mentions: keep them as they are',
  );

const MENTION = /<span data-type="mention" data-id="([\da-f-]{36})">([^<]*)<\/span>/g;
const CHIP_LINK = /<a href="\/(person|issue|page)\/([\da-f-]{36})">(.*?)<\/a>/g;

type Body = ReturnType<typeof parseHtml>;

/** Markdown has no mentions, so they travel as links, named as far as the caller may read them. */
async function linking(
  { reader }: WorkspaceScope,
  html: string,
): Promise<(part: string) => string> {
  const issueIds = referencesIn(html, 'issue');
  const [pages, issues] = await Promise.all([
    reader.getMany(Page, referencesIn(html, 'page')),
    reader.getMany(Issue, issueIds),
  ]);
  const projects = await reader.getMany(
    Project,
    issues.map((issue) => issue.project_id),
  );
  const names = new Map(pages.map((page) => [page.id, page.name || 'Untitled']));
  for (const issue of issues) {
    const project = projects.find(({ id }) => id === issue.project_id);
    if (project) names.set(issue.id, issueKey(project, issue));
  }
  const linkTo = (id: string): string =>
    `<a href="/${issueIds.includes(id) ? 'issue' : 'page'}/${id}">${escapeUTF8(names.get(id) ?? 'not available')}</a>`;
  return (part) =>
    replaceReferences(part, linkTo).replaceAll(MENTION, '<a href="/person/$1">$2</a>');
}

export async function asMarkdown(scope: WorkspaceScope, html: string): Promise<string> {
  return markdownOf(parseHtml((await linking(scope, html))(html))).trimEnd();
}

/** Like any HTML from outside, it is cleaned where it is stored. */
export function asHtml(text: string): string {
  return htmlFromMarkdown(text).replaceAll(
    CHIP_LINK,
    (_link, kind: string, id: string, label: string) =>
      kind === 'person'
        ? `<span data-type="mention" data-id="${id}">${label}</span>`
        : `<span data-type="reference" data-entity="${kind}" data-id="${id}"></span>`,
  );
}

async function storedHtml({ services }: WorkspaceScope, name: string): Promise<string> {
  return (await services.documents.htmlOf([name])).get(name) ?? EMPTY_HTML;
}

/** The caller has read the document's row. */
export async function textOf(scope: WorkspaceScope, name: string): Promise<string> {
  return asMarkdown(scope, await storedHtml(scope, name));
}

function blocksOf(body: Body): string[] {
  return body.children.map((block) => formatHtml(body.type.create(null, block)));
}

/**
 * The caller may change the document. A block whose Markdown is unchanged stays as it was, with
 * whatever Markdown cannot say, such as colours.
 */
export async function writeText(scope: WorkspaceScope, name: string, text: string): Promise<void> {
  const html = await storedHtml(scope, name);
  const link = await linking(scope, html);
  const originals = new Map<string, string[]>();
  for (const block of blocksOf(parseHtml(html))) {
    const plain = formatHtml(parseHtml(asHtml(markdownOf(parseHtml(link(block))))));
    if (!originals.get(plain)?.push(block)) originals.set(plain, [block]);
  }
  const blocks = blocksOf(parseHtml(parseOrRefuse(fields.html, asHtml(text)))).map(
    (block) => originals.get(block)?.shift() ?? block,
  );
  await scope.services.documents.replaceHtml(name, blocks.join(''), scope.caller.user_id);
}
