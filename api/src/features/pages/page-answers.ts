import {
  can,
  documentName,
  frozenReason,
  notFound,
  Page,
  pageSchema,
  Project,
  Refusal,
  switchedOff,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { EitherScope } from '../../core/http/either-route';
import { withBodies } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';

export const pageAnswer = pageSchema.extend({
  workspace: z.string(),
  project_ids: z.array(z.string()),
});
export const wholePageAnswer = pageAnswer.extend({ description_html: z.string() });

export function answerPage(page: Page): z.infer<typeof pageAnswer> {
  const project_ids = page.project_id ? [page.project_id] : [];
  return { ...page, workspace: page.workspace_id, project_ids };
}

function here(page: Page, { projectId }: EitherScope): Page {
  if (page.project_id !== projectId) throw notFound(Page.noun);
  return page;
}

/** Holds a mutation to the project, or the workspace, that the path names. */
export function pageGuard(request: EitherScope, param = 'id'): (tx: Transaction) => void {
  return (tx) => void here(tx.read(Page, request.param(param)), request);
}

export async function pageOf(request: EitherScope, id = request.param('id')): Promise<Page> {
  return here(await request.reader.read(Page, id), request);
}

export async function answerWholePage(request: EitherScope, id: string): Promise<unknown> {
  const page = await request.services.tables.get(Page, request.workspaceId, id);
  if (!page) throw notFound(Page.noun);
  const [whole] = await withBodies(request, Page, [page]);
  return { ...whole, ...answerPage(page) };
}

/** The name of the page's document, if the caller may change its text now. */
export async function writableText(request: WorkspaceScope, page: Page): Promise<string> {
  can.editPage.demand(request.rights, page);
  const project = page.project_id && (await request.reader.read(Project, page.project_id));
  const isOff = project && !project.page_view;
  const reason = isOff ? `${switchedOff('page_view')}.` : frozenReason(page);
  if (reason) throw new Refusal('forbidden', reason);
  return documentName(Page, page.id);
}
