import { documentName, Issue, Refusal } from '@slipway/shared-types';
import type { DocumentState, LiveDocument } from '../../../data/documents/live-document';
import { projectPath, request } from '../../../data/http';
import type { WorkspaceSession } from '../../../data/workspace-session';

/** How long the document's socket and this browser's copy get, before the server is asked. */
const PATIENCE_MS = 2000;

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

/** An issue's description as it is now. Undefined if neither this browser nor the server gives it. */
export async function currentDescription(
  session: WorkspaceSession,
  issue: Issue,
): Promise<string | undefined> {
  const first = session.client.replica.firstTexts.get(documentName(Issue, issue.id));
  const local = await fromDocument(session, issue);
  if (issue.seq === 0 && first !== undefined) return first + (local?.html ?? '');
  if (issue.seq === 0) return fromServer(session, issue);
  return local?.isNewest ? local.html : ((await fromServer(session, issue)) ?? local?.html);
}
