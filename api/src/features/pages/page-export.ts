import { buffer } from 'node:stream/consumers';
import {
  Issue,
  issueKey,
  Page,
  pagePath,
  Project,
  TEXT_FILES_PATH,
  textFilePath,
  fileIdsIn,
} from '@slipway/shared-types';
import {
  markdownOf,
  parseHtml,
  referencesIn,
  replaceReferences,
} from '@slipway/shared-types/editor';
import { escapeUTF8 } from 'entities';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { filesOf } from '../../core/files/disk-file-store';
import { eitherRoute, type EitherScope } from '../../core/http/either-route';
import { withBodies } from '../../core/http/row-routes';
import { mayReadFile, TextFile, textFileKey } from '../text-files/text-file';
import { EXPORT_STYLE } from './export-style';
import { pageOf } from './page-answers';

/** Images past this many bytes in all stay links. */
const EMBEDDED_BYTES = 30 * 2 ** 20;

function urlOf({ services, ctx }: EitherScope, path: string): string {
  return services.address.url(path, ctx.req);
}

/** Mentions of issues and pages become links, named as far as the caller may read them. */
async function withLinks(request: EitherScope, html: string): Promise<string> {
  const { reader } = request;
  const slug = request.param('slug');
  const links = new Map<string, string>();
  const add = (id: string, path: string, text: string): unknown =>
    links.set(id, `<a href="${escapeUTF8(urlOf(request, path))}">${escapeUTF8(text)}</a>`);

  for (const page of await reader.getMany(Page, referencesIn(html, 'page'))) {
    add(page.id, pagePath(slug, page), page.name || 'Untitled');
  }
  const projects = await reader.list(Project);
  for (const issue of await reader.getMany(Issue, referencesIn(html, 'issue'))) {
    const project = projects.find(({ id }) => id === issue.project_id);
    const key = project && issueKey(project, issue);
    if (key) add(issue.id, `/${slug}/browse/${key}`, `${key} ${issue.name}`);
  }
  return replaceReferences(html, (id) => links.get(id) ?? '[not available]');
}

async function withImages({ services, reader }: EitherScope, html: string): Promise<string> {
  let room = EMBEDDED_BYTES;
  let text = html;
  for (const file of await services.tables.getMany(TextFile, reader.workspaceId, fileIdsIn(html))) {
    const tag = `<img src="${textFilePath(file)}"`;
    const size = (html.split(tag).length - 1) * file.size;
    if (size === 0 || size > room || !(await mayReadFile(reader, file))) continue;
    const bytes = await filesOf(services).read(textFileKey(file));
    if (!bytes) continue;
    room -= size;
    const address = `data:${file.type};base64,${(await buffer(bytes)).toString('base64')}`;
    text = text.replaceAll(tag, () => `<img src="${escapeUTF8(address)}"`);
  }
  return text;
}

function htmlFile(title: string, body: string): string {
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${EXPORT_STYLE}</style>
</head>
<body>${body}</body>
</html>
`;
}

export const exportRoutes = eitherRoute({
  method: 'GET',
  path: '/pages/{id}/export',
  summary: 'Download a page as Markdown, or as HTML that holds its images',
  query: z.strictObject({ format: z.enum(['markdown', 'html']).default('markdown') }),
  sendsFile: true,
  async handle(request) {
    const { ctx, query } = request;
    const [page] = await withBodies(request, Page, [await pageOf(request)]);
    const name = page?.name || 'Untitled';
    const title = escapeUTF8(name);
    const body = `<h1>${title}</h1>${await withLinks(request, page?.description_html ?? '')}`;
    const isHtml = query.format === 'html';
    const text = isHtml
      ? htmlFile(title, await withImages(request, body))
      : markdownOf(parseHtml(body));

    await audit(request, {
      kind: 'export',
      event: 'Page exported',
      detail: isHtml ? 'HTML' : 'Markdown',
    });
    ctx.attachment(`${name.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '-')}.${isHtml ? 'html' : 'md'}`);
    ctx.set('Content-Security-Policy', "sandbox; default-src 'none'");
    const ownFiles = new RegExp(String.raw`(?<=\]\(|(?:src|href)=")${TEXT_FILES_PATH}`, 'g');
    ctx.body = text.replaceAll(ownFiles, () => urlOf(request, TEXT_FILES_PATH));
  },
});
