import {
  createPage,
  documentName,
  fields,
  newId,
  Page,
  pagePath,
  PRIVATE_PAGE,
  Project,
  Refusal,
  updatePage,
} from '@slipway/shared-types';
import { z } from 'zod';
import { writableText } from '../pages/page-answers';
import { withoutBlanks } from './issue-summaries';
import { asHtml, markdown, textOf, writeText } from './markdown';
import { choiceOf, oneNamed, projectName, projectNamed } from './names';
import { defineTool, slugOf, urlOf, type Tool, type ToolScope } from './tool';

const MOST_PAGES = 200;

const pageName = z.string().describe('A page’s title or id');
const place = projectName.optional();

/** As in the app, a project that has switched pages off shows none. */
async function pagesIn(scope: ToolScope, project: string | undefined): Promise<Page[]> {
  const where = project ? { project_id: (await projectNamed(scope, project)).id } : {};
  const off = await scope.reader.list(Project, { page_view: false });
  return (await scope.reader.list(Page, where)).filter(
    (page) => !off.some(({ id }) => id === page.project_id),
  );
}

export async function pageNamed(scope: ToolScope, name: string, project?: string): Promise<Page> {
  const pages = (await pagesIn(scope, project)).filter(
    (page) => !page.archived_at || page.id === name,
  );
  return scope.reader.read(Page, oneNamed('page', pages.map(choiceOf), name));
}

export async function briefsOfPages(scope: ToolScope, pages: readonly Page[]): Promise<object[]> {
  const [projects, slug] = await Promise.all([scope.reader.list(Project), slugOf(scope)]);
  return pages.map((page) =>
    withoutBlanks({
      id: page.id,
      title: page.name,
      project: projects.find(({ id }) => id === page.project_id)?.identifier,
      parent: page.parent_id,
      is_private: page.access === PRIVATE_PAGE || null,
      is_locked: page.is_locked || null,
      updated_at: page.updated_at,
      url: urlOf(scope, pagePath(slug, page)),
    }),
  );
}

async function briefOf(scope: ToolScope, id: string): Promise<object> {
  const [brief = {}] = await briefsOfPages(scope, [await scope.reader.read(Page, id)]);
  return brief;
}

const listPages = defineTool({
  name: 'list_pages',
  description: `Lists the ${MOST_PAGES} pages last changed, of one project or of all of them and the workspace’s wiki.`,
  input: z.strictObject({ project: place }),
  writes: false,
  async run(scope, { project }) {
    const pages = (await pagesIn(scope, project)).filter((page) => !page.archived_at);
    const latest = pages
      .toSorted((a, b) => b.updated_at.localeCompare(a.updated_at))
      .slice(0, MOST_PAGES);
    return { total: pages.length, pages: await briefsOfPages(scope, latest) };
  },
});

const readPage = defineTool({
  name: 'read_page',
  description: 'Reads a page as Markdown.',
  input: z.strictObject({ page: pageName, project: place }),
  writes: false,
  async run(scope, { page, project }) {
    const { id } = await pageNamed(scope, page, project);
    return { ...(await briefOf(scope, id)), text: await textOf(scope, documentName(Page, id)) };
  },
});

const create = defineTool({
  name: 'create_page',
  description: 'Creates a page in a project or, without one, in the workspace’s wiki.',
  input: z.strictObject({
    title: fields.name,
    text: markdown.default(''),
    project: place,
    parent: pageName.optional(),
  }),
  writes: true,
  async run(scope, { title, text, project, parent }) {
    const above = parent ? await pageNamed(scope, parent, project) : undefined;
    const project_id = project
      ? (await projectNamed(scope, project)).id
      : (above?.project_id ?? null);
    const id = newId();
    await scope.mutate(createPage, {
      id,
      project_id,
      parent_id: above?.id ?? null,
      name: title,
      description_html: asHtml(text),
    });
    return briefOf(scope, id);
  },
});

function replacedOnce(
  text: string,
  { find, with: replacement }: { find: string; with: string },
): string {
  const pieces = text.split(find);
  if (pieces.length === 2) return pieces.join(replacement);
  const problem =
    pieces.length === 1
      ? 'is not in the page. Read it again'
      : 'is in the page several times. Quote more';
  throw new Refusal('invalid', `“${find.slice(0, 80)}” ${problem}.`);
}

const editPage = defineTool({
  name: 'edit_page',
  description:
    'Edits a page as a co-author would, also while others have it open. Prefer "replace" and "append" to "text". Earlier versions stay in the page’s history.',
  input: z.strictObject({
    page: pageName,
    project: place,
    title: fields.name.optional(),
    text: markdown.optional().describe('The whole new text, in Markdown'),
    replace: z
      .array(z.strictObject({ find: z.string().min(1), with: z.string() }))
      .max(100)
      .default([])
      .describe('Pieces of the Markdown that read_page gives. Each must occur exactly once'),
    append: markdown.optional().describe('Markdown to add at the end'),
  }),
  writes: true,
  async run(scope, { page: named, project, title, text, replace, append }) {
    const page = await pageNamed(scope, named, project);
    const name = await writableText(scope, page);
    if (text !== undefined || append || replace.length > 0) {
      const edited = replace.reduce(replacedOnce, text ?? (await textOf(scope, name)));
      await writeText(scope, name, append ? `${edited}\n\n${append}` : edited);
    }
    if (title) await scope.mutate(updatePage, { id: page.id, patch: { name: title } });
    return briefOf(scope, page.id);
  },
});

export const PAGE_TOOLS: Tool[] = [listPages, readPage, create, editPage];
