import { createIssue, documentName, Issue, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import type { DocumentState, LiveDocument } from '../../../data/documents/live-document';
import { projectPath, request } from '../../../data/http';
import type { WorkspaceSession } from '../../../data/workspace-session';

/** How long the document's socket and this browser's copy get, before the server is asked. */
const PATIENCE_MS = 2000;

const creation = z.object({ id: z.string(), description_html: z.string().default('') });

function hasSettled({ status, hasContent }: DocumentState): boolean {
  return status === 'refused' || (hasContent && status !== 'connecting');
}

function settled(document: LiveDocument): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, PATIENCE_MS);
    const stop = document.changed.listen(() => hasSettled(document.state) && finish());
    function finish(): void {
      clearTimeout(timer);
      stop();
      resolve();
    }
    if (hasSettled(document.state)) finish();
  });
}

async function fromDocument(
  { documents }: WorkspaceSession,
  issue: Issue,
): Promise<{ html: string; isNewest: boolean } | undefined> {
  const lease = documents.open(issue.project_id, documentName(Issue, issue.id));
  try {
    const [document, { htmlOf }] = await Promise.all([lease.opening, import('./document-html')]);
    await settled(document);
    const { hasContent, hasUnsent, status } = document.state;
    const isNewest = hasUnsent || status === 'saved' || status === 'saving';
    return hasContent ? { html: htmlOf(document.doc), isNewest } : undefined;
  } catch (error) {
    console.warn('The description could not be read from its document.', error);
    return undefined;
  } finally {
    lease.release();
  }
}

async function fromServer({ slug }: WorkspaceSession, issue: Issue): Promise<string | undefined> {
  const path = `${projectPath(slug, issue.project_id)}/issues/${issue.id}/`;
  try {
    const { description_html } = await request<{ description_html: string }>('GET', path);
    return description_html === '<p></p>' ? '' : description_html;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The text that an issue was created with is in no document until the server has the issue. */
function fromOutbox({ client }: WorkspaceSession, issue: Issue): string | undefined {
  return client.outbox.unconfirmed
    .flatMap(({ name, args }) => (name === createIssue.name && creation.safeParse(args).data) || [])
    .find(({ id }) => id === issue.id)?.description_html;
}

/** An issue's description as it is now. Undefined if neither this browser nor the server gives it. */
export async function currentDescription(
  session: WorkspaceSession,
  issue: Issue,
): Promise<string | undefined> {
  const first = fromOutbox(session, issue);
  const local = await fromDocument(session, issue);
  if (issue.seq === 0 && first !== undefined) return first + (local?.html ?? '');
  if (issue.seq === 0) return fromServer(session, issue);
  return local?.isNewest ? local.html : ((await fromServer(session, issue)) ?? local?.html);
}
